"""The odds at the table: behind a hint, in the review, and in the history."""

import json

from playwright.sync_api import expect

from okey.api import handle
from tests.browser.game.seat import storing
from tests.game.test_game_ops import CAN_OPEN, WIN_IN_HAND


def history_of(seat):
    return json.loads(seat.page.evaluate("localStorage['okey-school/game-history']"))["data"]


def lost_by_a_missed_win():
    game = handle({"op": "game", "record": WIN_IN_HAND, "moves": [{"do": "discard", "tile": "B9"}]})
    while not game["position"]["result"]:
        game = handle({"op": "game", "record": game["record"], "bot": "easy"})
    return {
        "ended": 1e12,
        "record": game["record"],
        "deal": 1,
        "preset": "classic",
        "level": "easy",
    }


def test_a_hint_to_win_arranges_the_rack_that_wins(sit):
    seat = sit(record=WIN_IN_HAND)
    seat.find(".rack [data-pick]").first.tap()
    seat.find(".rack .slot").last.tap()
    expect(seat.find(".count b").first).not_to_have_text("14/14")
    seat.press("Hint")
    expect(seat.find(".count b").first).to_have_text("14/14")


def test_the_choices_behind_a_hint_stand_side_by_side_and_any_can_be_played(sit):
    seat = sit(record=CAN_OPEN)
    choices = handle({"op": "hint", "record": CAN_OPEN})["choices"]
    seat.button("Hint").tap()
    seat.press("Cancel")
    seat.check_looks()
    seat.press("Why?")
    expect(seat.find(".choices .name")).to_have_text([choice["label"] for choice in choices])
    seat.find(".choices button").last.tap()
    expect(seat.find(".reason")).to_contain_text(choices[-1]["message"])
    seat.check_looks()
    seat.press("Do it")
    played = handle({"op": "game", "record": CAN_OPEN, "moves": choices[-1]["moves"]})["record"]
    assert seat.settled().saved["record"].startswith(played.rpartition(".")[0])


def test_a_past_deal_is_graded_and_its_mistakes_come_back_until_solved(sit):
    past = lost_by_a_missed_win()
    review = handle({"op": "review", "record": past["record"]})
    seat = sit(script=storing("game-history", [past]))
    seat.press("Your deals and mistakes")
    expect(seat.find(".past")).to_contain_text("Not reviewed yet")
    seat.press("Review the deal")
    expect(seat.find(".ledger")).to_be_visible()
    expect(seat.find(".decision")).to_have_count(len(review["decisions"]))
    graded = history_of(seat)[0]["graded"]
    assert graded["givenAway"] == review["given_away"] > 0
    assert graded["mistakes"][0]["at"] == review["moments"][0]["at"]

    seat.page.reload()
    seat.press("Your deals and mistakes")
    best = handle({"op": "odds", "record": past["record"], "at": graded["mistakes"][0]["at"]})
    seat.find("okey-odds").get_by_role("button", name=best["choices"][0]["label"]).tap()
    expect(seat.find("okey-odds .verdict")).to_contain_class("good")
    assert history_of(seat)[0]["graded"]["mistakes"] == graded["mistakes"][1:]
    seat.check_access()


def test_a_review_is_stopped_and_taken_up_again(sit):
    hold_reviews = """const post = Worker.prototype.postMessage;
        window.held = [];
        Worker.prototype.postMessage = function (...sent) {
            const send = () => post.apply(this, sent);
            const second = /review.*turns\\D+2/.test(JSON.stringify(sent));
            return window.held && second ? held.push(send) : send();
        };"""
    seat = sit(script=storing("game-history", [lost_by_a_missed_win()]) + hold_reviews)
    seat.press("Your deals and mistakes")
    seat.button("Review the deal").tap()
    expect(seat.find(".sheet progress")).to_have_attribute("value", "1")
    seat.button("Cancel").tap()
    seat.page.evaluate("const [send] = held; held = null; send()")
    expect(seat.settled().find(".chart svg > circle")).to_have_count(2)
    assert "graded" not in history_of(seat)[0]
    seat.press("Go on with the review")
    expect(seat.find(".ledger")).to_be_visible()
