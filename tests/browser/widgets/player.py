"""A reader's hands and eyes on one widget."""

from build_scripts.hosting import bare_page
from okey.api import handle

EXAMPLE = {"rack": "R5 K9 B13 R7 Y2 B9", "table": "R4 J R6 | R9 B9 Y9 J | B10 B11 B12"}
SIX_STEPS = [("R5", 1), ("K9", 2), ("B13", 3), ("R7", 1), ("B9", 3), ("Y2", "discard")]


def move(tile, to):
    if to == "discard":
        return {"do": "discard", "tile": tile}
    return {"do": "place", "tile": tile, "to": to}


def said(**request):
    """The engine's own sentence, which a widget must show as it is."""
    reply = handle(request)
    return reply["message"] if reply["ok"] else reply["error"]["message"]


def hold_runtime(harness, html, **options):
    """A page whose runtime does not arrive until the requests in the list are let through."""
    harness.visitor.is_returning = False
    page = harness.visitor.new_page(has_touch=True, **options)
    held = []
    page.route("**/engine-code-*", lambda route: held.append(route))
    page.goto(harness.host.add("held.html", bare_page(html, "embed.js")))
    return page, held


class Player:
    def __init__(self, widget):
        self.widget = widget
        self.page = widget.page
        self.verdict = widget.locator(".verdict").first
        self.spoken = widget.get_by_role("status")

    def settled(self):
        # A puzzle holds a second widget, which must be idle too.
        self.find(":scope > .frame > .body:not([data-busy], :has([data-busy]))").wait_for()
        return self

    def find(self, selector):
        return self.widget.locator(selector)

    def button(self, name):
        return self.widget.get_by_role("button", name=name)

    def press(self, name):
        self.button(name).click()
        self.settled()

    def codes(self, selector):
        tiles = self.find(f"{selector} .okey-tile:visible")
        return " ".join(tiles.evaluate_all("tiles => tiles.map(tile => tile.dataset.tile)"))

    @property
    def rack(self):
        return self.codes(".okey-rack")

    @property
    def table(self):
        melds = range(1, self.find(".meld").count() + 1)
        return " | ".join(self.codes(f'[data-drop="meld:{number}"]') for number in melds)

    def tile(self, code):
        return self.find(f'.okey-rack [data-code="{code}"]').first

    def place(self, to):
        key = f"meld:{to}" if isinstance(to, int) else to
        return self.find(f'[data-drop="{key}"]')

    def tap(self, codes, to):
        for code in codes.split():
            self.find(f'.okey-rack [data-code="{code}"][aria-pressed="false"]').first.tap()
        self.place(to).tap()
        self.settled()

    def drag(self, code, to, across=0.5):
        self.drag_onto(self.tile(code), self.place(to), across)

    def drag_onto(self, tile, place, across=0.5):
        tile.hover()
        box = place.bounding_box()
        self.page.mouse.down()
        x, y = box["x"] + box["width"] * across, box["y"] + box["height"] / 2
        self.page.mouse.move(x, y, steps=3)
        self.page.mouse.up()
        self.settled()

    def keys(self, code, to):
        """From anywhere on the rack, with arrows, Enter and Tab alone."""
        self.page.keyboard.press("Home")
        self._press_until("ArrowRight", self.tile(code))
        self.page.keyboard.press("Enter")
        self._press_until("Shift+Tab", self.place(to))
        self.page.keyboard.press("Enter")
        self.settled()

    def _press_until(self, key, target):
        for _ in range(25):
            if target.evaluate("element => element.matches(':focus')"):
                return
            self.page.keyboard.press(key)
        raise AssertionError(f"{key} never reached {target}")

    def type(self, field, text):
        box = self.find(f'input[name="{field}"]')
        box.fill(text)
        box.press("Enter")
        self.settled()
        return box

    def error_at(self, field):
        return self.find(f"#error-{field}")

    def listen(self, event):
        """Gives a function that returns the details of the events raised since."""
        self.widget.evaluate(
            """(widget, event) => {
                widget.heard = [];
                widget.parentNode.addEventListener(event, ({detail}) => widget.heard.push(detail));
            }""",
            event,
        )
        return lambda: self.widget.evaluate("widget => widget.heard")

    def set(self, name, value):
        self.widget.evaluate("(widget, pair) => widget.setAttribute(...pair)", [name, value])
        self.settled()
