"""Answers any exercise through its visible controls, by tapping or by keyboard alone."""

from playwright.sync_api import expect

from okey.api import handle
from okey.exercises import FIELDS
from tests.browser.widgets.player import Player

ASKED = """(widget, names) => Object.fromEntries(
    names.map((name) => [name, widget.field(name)]).filter(([, value]) => value !== undefined))"""


def bare(code):
    return code.partition("=")[0]


class Learner(Player):
    def posed(self):
        task = self.settled().widget.evaluate(ASKED, ["task", "rules", "indicator", *FIELDS])
        numbers = {name: int(task[name]) for name in ("count", "fines") if name in task}
        return handle({"op": "exercise", "mistakes": True, **task, **numbers})

    def solve(self):
        posed = self.posed()
        self.answer(posed, posed["answer"])
        expect(self.find(".verdict.win")).to_be_visible()

    def master(self):
        """Earns all three stars, for which following the glow is not enough."""
        is_guided = self.settled().widget.evaluate("widget => widget.guiding")
        self.solve()
        if is_guided:
            self.use(".again")
            self.solve()

    def answer(self, posed, answer):
        self.widget.scroll_into_view_if_needed()
        self.settled()
        if posed["kind"] == "yes-no":
            self.use(f'[data-answer="{str(answer).lower()}"]')
        elif posed["kind"] == "count":
            self.enter(str(answer))
        elif posed["kind"] == "pick":
            for code in answer:
                for _ in range(1 if posed["single"] else posed["choices"].count(code)):
                    self.take(code)
            if self.find('[data-drop="discard"]').count():
                self.use('[data-drop="discard"]')
            elif not posed["single"]:
                self.use(".check" if answer else ".none")
        else:
            for move in answer:
                self.move({"do": "meld", "tiles": move} if isinstance(move, list) else move)
        self.settled()

    def move(self, move):
        for code in move.get("tiles") or [move["tile"]]:
            self.take(bare(code))
        place = {"meld": "new", "discard": "discard"}.get(move["do"]) or f"meld:{move['to']}"
        self.use(f'[data-drop="{place}"]')
        if move.get("end") == "low" and self.find(".other-way").count() and self.is_high(place):
            self.use(".other-way")

    def is_high(self, place):
        okey = self.widget.evaluate("widget => widget.faces.J ?? 'J'")
        return bare(self.codes(f'[data-drop="{place}"]').split()[0]) != okey

    def take(self, code):
        code = self.widget.evaluate("(widget, code) => widget.faces?.[code] ?? code", code)
        self.push(self.find(f'button[data-code="{code}"][aria-pressed="false"]').first)

    def use(self, selector):
        self.push(self.find(selector).first)
        self.settled()

    def push(self, button):
        button.click()

    def enter(self, text):
        self.find("input").fill(text)
        self.use(".check")

    def expect_stars(self, count):
        expect(self.find(".head .stars")).to_have_attribute("data-stars", str(count))

    def expect_said(self, text):
        expect(self.verdict).to_contain_text(text)


class Typist(Learner):
    """Never points at anything, and never sets the focus itself."""

    def reach(self, target):
        """Tab toward the target, or toward its rack and then along it."""
        way = """(target) => {
            const goal = target.closest("[data-roving]") ?? target;
            let at = document.activeElement;
            while (at.shadowRoot?.activeElement) at = at.shadowRoot.activeElement;
            if (at === target) return "";
            const inRack = goal.contains(at);
            if (at.getRootNode() !== target.getRootNode()) {
                [at, target] = [document.activeElement, target.getRootNode().host];
            }
            const ahead = at.compareDocumentPosition(target) & Node.DOCUMENT_POSITION_FOLLOWING;
            return inRack ? (ahead ? "ArrowRight" : "ArrowLeft") : ahead ? "Tab" : "Shift+Tab";
        }"""
        for _ in range(80):
            if not (key := target.evaluate(way)):
                return
            self.page.keyboard.press(key)
        raise AssertionError(f"the keyboard never reached {target}")

    def push(self, button):
        self.reach(button)
        self.page.keyboard.press("Enter")

    def enter(self, text):
        self.reach(self.find("input"))
        self.page.keyboard.type(text)
        self.page.keyboard.press("Enter")
