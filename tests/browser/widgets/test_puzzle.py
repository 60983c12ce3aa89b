from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from build_scripts.measuring import ACTION
from okey.api import handle
from okey.publish.block import as_json
from tests.browser.widgets.learner import Learner
from tests.released.samples import PUZZLE_LINK

PUZZLES = "<okey-puzzle sync-url></okey-puzzle>"
PROGRESS = "JSON.parse(localStorage['okey-school/progress']).data"


def shows(page, **name):
    """Waits for the puzzle of this name, and gives its player."""
    rack = handle({"op": "puzzle", **name})["exercise"]["rack"]
    learner = Learner(page.locator("okey-exercise"))
    expect(learner.widget).to_have_attribute("rack", as_json(rack))
    return learner


def test_the_daily_puzzle_follows_the_readers_calendar_and_counts_a_streak(harness):
    page = harness.open(PUZZLES, reduced_motion="reduce", timezone_id="Europe/Istanbul")
    for hour, day, streak in ((20, "2027-01-31", "1 day"), (22, "2027-02-01", "2 days")):
        page.clock.set_fixed_time(datetime(2027, 1, 31, hour, tzinfo=UTC))
        page.reload()
        shows(page, date=day).solve()
        expect(page.locator(".streak")).to_contain_text(streak)
    link = page.locator(".share").get_attribute("data-link")
    assert link.endswith("&date=2027-02-01&version=1&end")


def test_a_chosen_puzzle_has_a_link_that_opens_it_again_and_counts_it_once(harness):
    page = harness.open(PUZZLES, lang="tr", reduced_motion="reduce")
    page.locator("select").select_option("finish-okey")
    page.get_by_role("button", name="Orta").click()
    page.wait_for_url("**&level=2&**")
    seed = int(page.url.partition("seed=")[2].partition("&")[0])
    page.reload()
    learner = shows(page, theme="finish-okey", level=2, seed=seed)
    learner.solve()
    counted = page.evaluate(PROGRESS)
    assert (counted["puzzles"], counted["rungs"]) == ({"finish-okey/2": 1}, {"finish-okey": 4})
    page.reload()
    shows(page, theme="finish-okey", level=2, seed=seed).solve()
    assert page.evaluate(PROGRESS) | {"recent": {}} == counted | {"recent": {}}
    expect(page.locator(".tally")).to_contain_text("1")
    learner.find(".next").click()
    page.wait_for_url(lambda url: f"seed={seed}&" not in url)
    assert "theme=finish-okey&level=2" in page.url


def test_a_version_1_link_opens_and_a_bad_one_says_what_is_wrong(harness):
    page = harness.open(PUZZLES, query=PUZZLE_LINK)
    shows(page, theme="exchange", level=1, seed=7, version=1)
    for link, complaint in {
        "v=1&theme=exchange&level=1&seed=7": "cut short",
        "v=1&theme=exchange&level=1&seed=7&version=2": "newer version",
        "v=1&date=<img src=x>&version=1": "“<img src=x>” is not a date",
        "v=1&theme=exchange&level=1&seed=7e3&version=1": "seed",
    }.items():
        page.evaluate("link => location.hash = link", link)
        expect(page.get_by_role("alert")).to_contain_text(complaint)
    page.get_by_role("button", name="Daily puzzle").click()
    expect(page.locator("okey-exercise")).to_be_visible()
    assert "#" not in page.url


@pytest.mark.parametrize("theme", ["open", "discard"])
def test_an_embedded_puzzle_is_fixed_by_its_attributes(show, theme):
    page = show("puzzle", puzzle_theme=theme, level=3, seed=7).page
    shows(page, theme=theme, level=3, seed=7).solve()


def at_noon(harness, **options):
    page = harness.open(PUZZLES, reduced_motion="reduce", **options)
    page.clock.set_fixed_time(datetime(2027, 1, 31, 12, tzinfo=UTC))
    page.reload()
    return page


def test_a_better_try_at_the_daily_puzzle_is_kept_and_counted_once(harness):
    page = at_noon(harness)
    learner = shows(page, date="2027-01-31")
    learner.use(".help")
    for stars in ("2", "3"):
        learner.solve()
        expect(page.locator(".today .stars")).to_have_attribute("data-stars", stars)
        learner.use(".again")
    expect(page.locator(".tally")).to_contain_text("1")


def test_tapping_what_is_selected_keeps_the_puzzle_and_back_returns_to_the_one_before(harness):
    page = at_noon(harness)
    shows(page, date="2027-01-31").use(".help")
    for selected in page.locator(".card [aria-pressed=true]").all():
        selected.click()
    # The engine answers in order, so any new puzzle has come by now.
    page.evaluate(ACTION)
    expect(page.locator(".hint")).to_be_visible()
    assert "#" not in page.url

    page.evaluate("location.hash = 'v=1&theme=exchange&level=1&seed=7&version=1'")
    shows(page, theme="exchange", level=1, seed=7)
    page.locator(".skip").click()
    page.wait_for_url(lambda url: "seed=7&" not in url)
    page.go_back()
    shows(page, theme="exchange", level=1, seed=7)
    page.go_back()
    shows(page, date="2027-01-31")
    page.go_forward()
    shows(page, theme="exchange", level=1, seed=7)
