"""While the engine is still on its way, a lesson answers from the replies sent with its page."""

from itertools import cycle

import pytest
from playwright.sync_api import expect

from okey.locales import LANGUAGES
from tests.browser.site.pages import NAMES, PAGES, address
from tests.browser.widgets.learner import Learner

pytestmark = pytest.mark.first_visit

LESSONS = [name for name in NAMES if name.startswith("learn/")]
# The languages take turns, since a lesson has the same positions in all of them.
VISITS = [visit for visit in zip(LESSONS, cycle(LANGUAGES)) if visit in PAGES]


class QuickLearner(Learner):
    """Other tests show that controls can be reached. Here there are too many to scroll to."""

    def push(self, button):
        button.dispatch_event("click")

    def settled(self):
        return self


def begin_exercise(learner):
    posed = learner.posed()
    answer = posed["answer"]
    if posed["kind"] == "play":
        answer = [answer[0] | {"end": None}]
    learner.answer(posed, answer[:1] if posed["kind"] == "arrange" else answer)
    expect(learner.find(".verdict:is(.good, .win)")).to_be_visible()


def begin_table(learner):
    learner.take(learner.find(".okey-rack [data-code]").first.get_attribute("data-code"))
    learner.use('[data-drop="discard"]')
    expect(learner.spoken).not_to_be_empty()


def begin_meld(learner):
    is_compared = learner.widget.get_attribute("compare") is not None
    learner.use(".okey-felt button" if is_compared else ".okey-rack button:not(.faded)")
    expect(learner.spoken).not_to_be_empty()


def begin_indicator(learner):
    learner.use('.choice [aria-pressed="false"]')
    expect(learner.spoken).not_to_be_empty()


def begin_deal(learner):
    learner.use(".stock")
    expect(learner.spoken).not_to_be_empty()


def begin_setup(learner):
    learner.use(".next")
    expect(learner.find(".table")).to_have_attribute("data-stage", "spare")


def begin_odds(learner):
    learner.use(".choices button")
    expect(learner.find(".verdict, .reason")).to_be_visible()


def begin_our_table(learner):
    learner.use("[type=checkbox]:not(:checked)")
    learner.page.wait_for_function("localStorage['okey-school/our-table']")


FIRST_MOVES = {
    "okey-our-table": begin_our_table,
    "okey-deal": begin_deal,
    "okey-setup": begin_setup,
    "okey-odds": begin_odds,
    "okey-exercise": begin_exercise,
    "okey-table": begin_table,
    "okey-meld": begin_meld,
    "okey-indicator": begin_indicator,
}
# Unlike CSS, XPath does not search every shadow root of the page again at each tap.
WITH_MOVES = "//*[@class='okey-block']/*[not(self::div | self::okey-tiles | self::okey-course)]"


@pytest.mark.parametrize(("lesson", "lang"), VISITS)
def test_every_widget_of_a_lesson_answers_its_first_move_without_the_engine(site, lesson, lang):
    page = site.visitor.new_page(width=360, reduced_motion="reduce")
    page.route("**/*.bin", lambda never_answered: None)
    page.goto(site.url + address(lesson, lang) + "?all")
    widgets = [widget for widget in page.locator(WITH_MOVES).all() if widget.is_visible()]
    assert widgets
    expect(page.locator("okey-course .frame")).to_be_visible()
    expect(page.locator("[data-busy]")).to_have_count(0)
    for widget in widgets:
        FIRST_MOVES[widget.evaluate("widget => widget.localName")](QuickLearner(widget))
    expect(page.locator("[data-busy]")).to_have_count(0)
