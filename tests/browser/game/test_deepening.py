"""A hint, the lab's answer and a review come at once, and are then deepened."""

import pytest
from playwright.sync_api import expect

from okey.api import handle
from tests.browser.game.seat import PHONE, storing
from tests.browser.game.test_odds import history_of
from tests.browser.widgets.player import Player

DEPTH = 4
# Ends each look after DEPTH guesses, and holds back the second until `release(changes)`, which
# alters the deepest reply. So no test waits long, or depends on the weights to change their mind.
SHALLOW = f"""
    const post = Worker.prototype.postMessage;
    const listen = Object.getOwnPropertyDescriptor(Worker.prototype, "onmessage").set;
    let changes;
    const released = new Promise((resolve) => (window.release = resolve));
    Object.assign(window, {{asked: [], restarts: 0}});
    Worker.prototype.postMessage = async function (message) {{
        const guesses = +/"guesses":(\\d+)/.exec(typeof message === "string" && message)?.[1];
        if (guesses) asked.push(guesses);
        if (guesses === 2) {{
            restarts = 0;
            changes = await released;
        }}
        post.call(this, message);
    }};
    Object.defineProperty(Worker.prototype, "onmessage", {{set(hear) {{
        restarts++;
        listen.call(this, ({{data}}) => {{
            const reply = data.text?.includes("most_guesses") && JSON.parse(data.text);
            if (!reply?.most_guesses) return hear({{data}});
            Object.assign(reply, {{most_guesses: {DEPTH}}}, reply.guesses === {DEPTH} && changes);
            hear({{data: {{text: JSON.stringify(reply)}}}});
        }});
    }}}});"""
DEALT = "1.101.2.1..0c213a20"
RACK = "B11 Y11 K11 R9 B9 J B7 Y7 K7 B3 Y3 K3 R1 R4 R9 B2 Y1 Y6 Y10 K2 K5 B13"


def under_way(player):
    expect(player.find(".deeper progress").last).to_have_js_property("value", 1 / DEPTH)


def release(player, **changes):
    player.page.evaluate("changes => release(changes)", changes)
    player.settled()


def check_arrangement(player, choice):
    shown = [code.partition("=")[0] for code in player.codes(".reason .shown").split()]
    laid = [move["tiles"] for move in choice["moves"] if move["do"] == "meld"]
    groups = (*laid, *choice["groups"], choice["rest"])
    assert shown == [code.partition("=")[0] for group in groups for code in group]


def asked(player):
    assert player.page.evaluate("restarts") == 0
    return player.page.evaluate("asked")


@pytest.fixture
def hinted(sit):
    seat = sit(record=DEALT, script=SHALLOW)
    seat.button("Hint").tap()
    under_way(seat)
    return seat


@pytest.fixture
def lab(harness):
    html = f'<okey-rack rack="{RACK}" opened="none"></okey-rack>'
    player = Player(harness.open(html, init_script=SHALLOW, **PHONE).locator("okey-rack"))
    player.settled().button("Answer").tap()
    under_way(player)
    return player


def test_a_hint_is_swapped_once_and_keeps_the_rack_and_the_readers_pick(hinted):
    first = handle({"op": "hint", "record": DEALT})
    expect(hinted.message).to_contain_text(first["message"])
    hinted.check_looks()
    layout = hinted.layout
    hinted.button("Why?").tap()
    hinted.find(".choices button").last.tap()
    best, second, picked = first["choices"]
    release(hinted, choices=[second, picked, best], message="Deeper.")
    expect(hinted.find(".sheet .deeper")).to_contain_text("changed its mind")
    expect(hinted.message).to_contain_text("Deeper.")
    expect(hinted.find('.choices [aria-pressed="true"] .name')).to_have_text(picked["label"])
    check_arrangement(hinted, picked)
    assert (hinted.layout, asked(hinted)) == (layout, [1, 2, 3, 4])


def test_a_cancelled_hint_stays_and_is_deepened_when_asked_again(hinted):
    hinted.button("Cancel").tap()
    release(hinted, message="Deeper.")
    expect(hinted.find(".deeper")).to_contain_text("first look")
    assert asked(hinted) == [1, 2]
    expect(hinted.message).to_contain_text(handle({"op": "hint", "record": DEALT})["message"])
    hinted.press("Hint")
    expect(hinted.message).to_contain_text("Deeper.")


def test_a_move_ends_the_look(hinted):
    hinted.button("Do it").tap()
    release(hinted)
    expect(hinted.find('[data-turn="draw"]')).to_be_visible()
    expect(hinted.find(".deeper, .advised")).to_have_count(0)
    assert asked(hinted) == [1, 2]


@pytest.mark.parametrize("is_advised", [True, False])
def test_no_warning_faults_the_move_of_a_deeper_hint(hinted, is_advised):
    moves = [{"do": "discard", "tile": "J"}]
    thrown = handle({"op": "odds", "record": DEALT, "played": moves})["played"] | {"grade": "best"}
    release(hinted, **({"choices": [thrown], "moves": moves} if is_advised else {}))
    hinted.select("J")
    hinted.press("Discard")
    expect(hinted.find(".warning")).to_have_count(0 if is_advised else 1)
    assert (hinted.saved["record"] != DEALT) == is_advised


def test_the_lab_shows_the_deepest_reply_and_the_melds_that_it_counts(lab):
    deep = handle({"op": "odds", "rack": RACK, "opened": "none", "top": 3, "guesses": DEPTH})
    labels = [choice["label"] for choice in deep["choices"]]
    picked = lab.find('.choices [aria-pressed="true"] .name')
    before = picked.inner_text()
    release(lab)
    expect(lab.find(".deeper")).to_contain_text("looked further")
    expect(lab.find(".choices .name")).to_have_text(labels)
    chosen = deep["choices"][labels.index(before) if before in labels else 0]
    expect(picked).to_have_text(chosen["label"])
    check_arrangement(lab, chosen)


def test_a_move_in_the_lab_drops_the_look_at_the_position_before(lab):
    lab.button("Back to my turn").tap()
    lab.tile("B13").tap()
    lab.place("discard").tap()
    release(lab)
    expect(lab.find(".comparison")).to_be_visible()
    assert (asked(lab).count(1), asked(lab).count(DEPTH)) == (2, 1)


def reviewed_deal():
    """The first with a habit, a decision to praise and a doubtful one."""
    for seed in range(1, 20):
        game = handle({"op": "game", "rules": "101", "seed": seed})
        while not game["position"]["result"]:
            game = handle({"op": "game", "record": game["record"], "bot": "easy"})
        review = handle({"op": "review", "record": game["record"]})
        if review["habit"] and review["praise"] and review["most_guesses"]:
            return game["record"], review
    raise AssertionError("no such deal")


def test_a_review_leads_with_its_habit_and_corrects_the_history_once_deepened(sit):
    record, review = reviewed_deal()
    past = {"ended": 1e12, "record": record, "deal": 1, "preset": "101", "level": "easy"}
    seat = sit(script=storing("game-history", [past]) + SHALLOW)
    seat.press("Your deals and mistakes")
    seat.button("Review the deal").tap()
    under_way(seat)
    expect(seat.find(".habit")).to_contain_text(review["habit"]["message"])
    assert seat.find(".habit a").get_attribute("href").endswith(review["habit"]["lesson"])
    expect(seat.find(".praise")).to_contain_text(review["praise"]["message"])
    assert history_of(seat)[0]["graded"]["mistakes"]
    release(seat, moments=[], given_away=0)
    expect(seat.find(".deeper")).to_contain_text("looked further")
    expect(seat.find(".moment")).to_have_count(0)
    assert history_of(seat)[0]["graded"] == {
        "result": review["result"],
        "givenAway": 0,
        "mistakes": [],
    }
