"""okey-rack: both games, its help, and its links."""

from itertools import chain
from urllib.parse import parse_qsl, urlsplit

import pytest
from playwright.sync_api import expect

from okey.api import handle
from tests.browser.widgets.player import EXAMPLE, Player, hold_runtime, move, said
from tests.released.samples import POSITION_LINK

NEAR = "R1 B7 R2 K11 Y7 R3 B4 K7 K12 B3 Y9 Y10 K13 R13 Y1"
WINNING = "R12 B7 R13 K11 Y7 R1 B4 K7 K12 B3 B5 B6 K13 K10 Y2"
UNOPENED = "R11 R12 R13 B11 B12 B13 K9 K10 Y1 Y1 Y5"
DISPUTED = "R12 R13 R1 B4 B5 B6 B7 K9 Y9 R9 Y1 Y2 Y3 Y4 K2"
PATIENT = "R1 R2 R3 R4 B5 B6 B7 B8 K10 K11 K12 Y9 Y10 Y11 R7 B7 K7 J Y3 Y4 K1 B13"


def test_hints_come_one_at_a_time_and_go_on_from_the_readers_moves(show):
    player = show("rack", **EXAMPLE)
    hints = handle({"op": "odds", "opened": "melds", **EXAMPLE})["hints"]
    for count in range(1, len(hints) + 2):
        player.press("Hint")
        expect(player.find(".hints li")).to_have_text(hints[:count])
    expect(player.find(".hints")).to_contain_text("No more hints")
    player.tap("R7", 1)
    expect(player.find(".hints")).to_have_count(0)
    player.press("Hint")
    player.press("Hint")
    later = handle({"op": "odds", "opened": "melds", **EXAMPLE, "played": [move("R7", 1)]})["hints"]
    assert later[:2] != hints[:2]
    expect(player.find(".hints li")).to_have_text(later[:2])


def test_a_hint_below_the_screen_is_brought_into_view(show):
    player = show("rack", **EXAMPLE)
    player.button("Hint").evaluate("""button => {
        const widget = button.getRootNode().host;
        widget.style.marginTop = `${innerHeight}px`;
        button.scrollIntoView({block: "end"});
    }""")
    player.press("Hint")
    expect(player.find(".hints li")).to_be_in_viewport(ratio=0.9)


def odds(**position):
    return handle({"op": "odds", **position})


def play_out(player):
    expect(player.find(".stepping")).to_be_visible()
    while player.button("Next step").is_enabled():
        player.press("Next step")
    return player.codes('[data-drop="discard"]')


def test_a_finished_turn_is_graded_and_any_choice_plays_itself(show):
    position = {"rack": "R7 K2 Y12", "table": "R4 R5 R6", "opened": "melds"}
    player = show("rack", **position)
    player.tap("R7", "discard")
    reply = odds(**position, top=3, played=[{"do": "discard", "tile": "R7"}])
    expect(player.find(".comparison .grade")).to_have_text(reply["played"]["grade_label"])
    expect(player.find(".comparison")).not_to_contain_text(reply["played"]["fault"])
    player.press("Answer")
    expect(player.find(".comparison")).to_contain_text(reply["played"]["fault"])
    assert play_out(player) == reply["choices"][0]["moves"][-1]["tile"]
    player.find(".choices button").nth(1).click()
    assert play_out(player.settled()) == reply["choices"][1]["moves"][-1]["tile"]
    player.press("Back to my turn")
    assert player.rack == "K2 Y12"
    player.press("Undo")
    expect(player.find(".comparison")).to_have_count(0)
    player.tap("R7", 1)
    player.press("Answer")
    onward = odds(**position, played=[move("R7", 1)])["choices"][0]
    assert (play_out(player), player.table) == (onward["moves"][-1]["tile"], "R4 R5 R6 R7")


def test_a_rack_that_could_open_is_told_so_and_advised_to_wait(show):
    reply = odds(rack=PATIENT, opened="none")
    opening = handle({"op": "open", "rack": PATIENT})
    [discard] = reply["choices"][0]["moves"]
    assert opening["points"] >= 101
    player = show("rack", rack=PATIENT, opened="none")
    for _ in reply["hints"]:
        player.press("Hint")
    expect(player.find(".hints li")).to_have_text(reply["hints"])
    player.press("Answer")
    expect(player.find(".answer").last).to_contain_text(opening["message"])
    assert (play_out(player), player.table) == (discard["tile"], "")
    player.press("Back to my turn")
    player.tap(discard["tile"], "discard")
    expect(player.find(".comparison")).to_have_attribute("data-grade", "best")


def test_hint_answer_and_grade_name_one_best_discard(show):
    position = {"rules": "classic", "indicator": "B11", "rack": DISPUTED}
    reply = odds(**position)
    best = reply["choices"][0]
    player = show("rack", **position)
    for _ in reply["hints"]:
        player.press("Hint")
    expect(player.find(".hints li").last).to_contain_text(best["message"])
    player.press("Answer")
    tile = best["moves"][-1]["tile"]
    assert player.codes('[data-drop="discard"]') == player.codes(".ranking").split()[0] == tile
    expect(player.find('[data-grade="best"] .name')).to_have_text([best["label"]])
    player.press("Back to my turn")
    player.tap(tile, "discard")
    expect(player.find(".comparison")).to_have_attribute("data-grade", "best")


def test_a_player_who_has_yet_to_draw_is_advised_on_the_draw(show):
    position = {"rack": "R7 K2 Y12", "table": "R4 R5 R6", "opened": "melds", "offer": "R8"}
    player = show("rack", **position)
    player.tap("K2", "discard")
    player.press("Answer")
    expect(player.find(".reason")).to_contain_text(odds(**position)["choices"][0]["message"])
    expect(player.find(".stepping, .comparison")).to_have_count(0)


def test_a_rack_that_cannot_open_shows_how_far_short_and_which_draws_would_do(show):
    player = show("rack", "tr", rack=UNOPENED, opened="none")
    player.press("Cevap")
    opening = handle({"op": "open", "rack": UNOPENED, "lang": "tr"})
    expect(player.find(".answer").last).to_contain_text(opening["message"])
    expect(player.find(".answer .chip")).to_have_text(["72/101", "1/5"])
    best = handle({"op": "odds", "rack": UNOPENED, "opened": "none", "lang": "tr"})["choices"][0]
    expect(player.find(".reason")).to_contain_text(best["message"])
    assert player.codes(".draws").split() == best["helpful"] != []


def test_every_discard_is_ranked_and_ones_own_is_set_beside_the_best(show):
    player = show("rack", rules="classic", rack=NEAR)
    win = handle({"op": "win", "rack": NEAR})
    options = {option["tile"]: option for option in win["discards"]}
    player.tap("R2", "discard")
    expect(player.verdict).to_have_text(options["R2"]["message"])
    choices = odds(rules="classic", rack=NEAR)["choices"]
    ranked = [choice["moves"][-1]["tile"] for choice in choices]
    expect(player.find(".comparison .grade")).to_have_text(
        choices[ranked.index("R2")]["grade_label"]
    )
    player.press("Answer")
    expect(player.verdict).to_have_text(options[ranked[0]]["message"])
    assert player.codes(".ranking").split() == ranked
    assert player.codes(".draws").split() == choices[0]["helpful"]
    assert player.rack.startswith(" ".join(choices[0]["groups"][0]))
    player.find('.ranking [data-code="B4"]').click()
    assert player.settled().codes(".draws").split() == options["B4"]["helpful"]
    player.press("Back to my turn")
    assert player.rack == NEAR.replace("R2 ", "")
    player.press("Undo")
    assert player.rack == NEAR


def test_the_preset_and_its_switches_change_the_answer(show):
    player = show("rack", rules="traditional", rack=WINNING)
    player.press("Answer")
    expect(player.find(".verdict.win")).to_be_visible()
    player.press("Classic")
    player.press("Answer")
    expect(player.verdict).to_contain_text("1 tile from a win")
    player.press("House rules")
    player.find('[name="one_after_thirteen"]').check()
    player.settled().press("Answer")
    expect(player.find(".verdict.win")).to_be_visible()
    expect(player.button("House rules")).to_have_text("House rules (1)")


@pytest.mark.parametrize("rules", ["classic", "101"])
def test_sorting_and_rearranging(show, rules):
    player = show("rack", "ar", rules=rules, rack="K1 R5 B2 R4 K1 Y9")
    for button, by in (("رتّب أزواجًا", "pairs"), ("رتّب متتاليات", "runs")):
        player.press(button)
        sort = handle({"op": "sort", "rules": rules, "rack": player.rack, "by": by})
        assert player.rack.split() == list(chain(*sort["groups"], sort["rest"]))
    player.drag_onto(player.tile("R4"), player.tile("B2"))
    assert player.rack == "R5 B2 R4 Y9 K1 K1"
    player.tile("Y9").press("Shift+ArrowLeft")
    expect(player.tile("Y9")).to_be_focused()
    player.tile("R4").tap()
    player.press("حرّك يمينًا")
    assert player.rack == "R5 B2 Y9 K1 R4 K1"
    player.tile("R5").tap()
    player.press("ضعها معًا")
    assert player.rack == "R4 R5 B2 Y9 K1 K1"
    player.drag_onto(player.tile("R4"), player.find(".okey-shelf"), across=0.98)
    assert player.rack == "R5 B2 Y9 K1 K1 R4"


def test_each_game_is_dealt_its_own_rack_and_keeps_it(show):
    player = show("rack", seed="7")
    dealt = handle({"op": "deal", "seed": 7})
    assert (player.rack.split(), player.codes(".chip")) == (dealt["rack"], dealt["indicator"])
    expect(player.find(".standing")).to_contain_text("Not opened")
    player.press("Traditional")
    first = player.rack
    player.press("Random deal")
    assert player.rack != first
    assert len(player.rack.split()) == len(first.split()) == 15
    player.press("101")
    assert player.rack.split() == dealt["rack"]


def test_entered_tiles_are_never_replaced(show):
    player = show("rack", rules="classic", rack=NEAR)
    player.press("Enter tiles")
    player.press("Clear all")
    assert player.rack == ""
    player.type("rack", "red 6, false joker")
    player.find('[data-field="rack"]').get_by_role("button", name="Pick tiles").click()
    player.find('.keys [data-code="K3"]').click()
    expect(player.verdict).to_have_text(said(op="win", rack="R6 F K3"))
    player.press("101")
    missing = said(op="replay", rack="F", moves=[])
    expect(player.widget.get_by_role("alert")).to_have_text(missing)
    player.type("indicator", "red 5")
    player.type("table", "blue 1 2 3")
    assert (player.rack, player.table) == ("J F K3", "B1 B2 B3")


def test_an_emptied_rack_has_no_answer(show):
    player = show("rack", **EXAMPLE)
    player.press("Enter tiles")
    player.page.keyboard.press("Escape")
    player.press("Clear all")
    player.press("Answer")
    expect(player.widget.get_by_role("alert")).to_have_text(said(op="best", rack=""))


def test_a_search_can_be_cancelled_and_asked_again(harness):
    lab = f'<okey-rack rack="{EXAMPLE["rack"]}" table="{EXAMPLE["table"]}"></okey-rack>'
    page, held = hold_runtime(harness, lab)
    player = Player(page.locator("okey-rack"))
    player.button("Answer").click()
    player.button("Cancel").click()
    expect(player.spoken).to_have_text("The search was cancelled.")
    held[0].continue_()
    player.settled().press("Hint")
    expect(player.find(".hints li")).to_have_count(1)
    expect(player.find(".comparison")).to_have_count(0)


def test_the_address_holds_the_position(site):
    page = site.open(
        f"tools/rack-lab/{POSITION_LINK}", permissions=["clipboard-read", "clipboard-write"]
    )
    player = Player(page.locator("okey-rack")).settled()
    assert player.rack == "R5 K9 R7 Y2 B9"
    expect(player.button("House rules")).to_have_text("House rules (1)")
    player.tile("R7").press("1")
    player.settled().press("Copy link")
    expect(player.button("Link copied")).to_be_visible()
    assert page.evaluate("navigator.clipboard.readText()") == page.url
    before = page.url

    player.press("Random deal")
    fields = dict(parse_qsl(urlsplit(page.url).fragment))
    assert (fields["v"], "table" in fields) == ("2", False)
    dealt = handle({"op": "position", **fields, "rules": "101"})
    assert (dealt["rack"], "J" in dealt["printed"]) == (player.rack.split(), False)
    page.go_back()
    expect(player.find(".moves li")).to_have_count(2)
    assert (player.rack, page.url) == ("R5 K9 Y2 B9", before)

    for hash_, message in (
        (POSITION_LINK[:19], "damaged or cut short"),
        ("#rack=R1&v=3", "newer version"),
        ("#rack=Q7&v=1", "The position in this link cannot be used."),
        ("#rack=%3Cimg+src%3Dx%3E&v=1", said(op="position", rack="<img src=x>")),
        ("#rack=R1&rules=%7B&v=1", "not valid JSON"),
        ("#rack=R1&played=%5B7%5D&v=1", said(op="replay", rack="R1", moves=[7])),
    ):
        page.evaluate("hash => location.hash = hash", hash_)
        expect(player.widget.get_by_role("alert").last).to_contain_text(message)
    player.press("Random deal")
    expect(player.widget.get_by_role("alert")).to_have_count(0)
    assert len(player.rack.split()) == 22
