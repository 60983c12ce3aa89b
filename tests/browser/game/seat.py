"""A player at `<okey-game>`, who uses only what is on the screen."""

import json

from okey.api import handle
from tests.browser.site.axe import violations
from tests.browser.widgets.player import Player

PHONE = {"width": 360, "height": 640, "has_touch": True, "reduced_motion": "reduce"}
QUICK = {"guide": False, "speed": "instant"}
OUT_OF_SIGHT = """(stage) => [...stage.querySelectorAll(".room button, .sheet, .message, .count")]
    .filter((part) => !part.closest(".melds"))
    .filter((part) => {
        const {left, top, right, bottom} = part.getBoundingClientRect();
        const outside = left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
        const cramped = part.matches(".actions > *, .count") && part.scrollWidth > part.clientWidth;
        return outside || cramped || (part.matches("button") && right - left < 24);
    })
    .map((part) => part.outerHTML.slice(0, 120))"""


def packed(name, data, version=1):
    stored = {"format": f"okey-school/{name}", "version": version, "data": data}
    return json.dumps(stored, ensure_ascii=False)


def storing(name, data):
    """A script that puts a value in storage, unless an earlier visit has left one."""
    text = json.dumps(packed(name, data))
    return f"if (location.host) localStorage['okey-school/{name}'] ??= {text};"


class Seat(Player):
    def __init__(self, page):
        super().__init__(page.locator("okey-game"))
        self.message = self.find(".message .now")
        self.spoken = self.find(".unseen[role=status]")

    def button(self, name):
        """The last, as the buttons under the rack repeat some names of the piles."""
        return self.widget.get_by_role("button", name=name, exact=True).last

    def settled(self):
        """Waits until the next move is the reader's, or a panel is open."""
        waiting = ".stage[data-turn], .sheet, .replay, .lobby"
        self.find(f".body:not([data-busy]):has({waiting})").wait_for()
        return self

    def at_table(self):
        self.find(".stage").wait_for()
        return self.settled()

    def start(self):
        self.find(".lobby .primary").click()
        self.at_table()

    @property
    def saved(self):
        return json.loads(self.page.evaluate("localStorage['okey-school/game']"))["data"]

    @property
    def layout(self):
        """Both shelves, with a dot for each gap."""
        places = self.find(".rack button")
        return places.evaluate_all("places => places.map(place => place.dataset.code ?? '.')")

    def tile(self, code):
        return self.find(f'.rack :is([data-code="{code}"], [data-code^="{code}="])').first

    def select(self, code):
        tiles = f'.rack :is([data-code="{code}"], [data-code^="{code}="])[aria-pressed="false"]'
        self.find(tiles).first.tap()

    def advice(self):
        return handle({"op": "hint", "record": self.saved["record"]})["moves"][0]

    def make(self, move):
        """One move, by taps."""
        for code in move.get("tiles") or filter(None, [move.get("tile")]):
            self.select(code.partition("=")[0])
        targets = {
            "draw": ".stock",
            "take": '[data-pile="4"]',
            "discard": '[data-pile="1"]',
            "win": '.actions [data-drop="win"]',
            "meld": '.actions [data-drop="new"]',
            "place": f'[data-drop="meld:{move.get("to")}"]',
            "show": ".actions .primary >> nth=0",
        }
        self.find(targets[move["do"]]).tap()
        if self.settled().find(".warning").count():
            self.find(".warning button").last.tap()
            self.settled()

    def check_looks(self):
        hidden = self.find(".stage").evaluate(OUT_OF_SIGHT)
        assert not hidden, hidden
        self.check_access()

    def check_access(self):
        found = violations(self.page)
        assert not found, found
