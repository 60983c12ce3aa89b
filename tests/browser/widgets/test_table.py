import pytest
from playwright.sync_api import expect

from okey.api import handle
from tests.browser.widgets.player import EXAMPLE, SIX_STEPS, move, said

SCRIPT = [move(*step) for step in SIX_STEPS]
AFTER_SIX = "R4 R5 R6 R7 | R9 B9 Y9 K9 | B9 B10 B11 B12 B13"


@pytest.mark.parametrize(
    ("way", "lang"), [("tap", "en"), ("drag", "en"), ("keys", "en"), ("drag", "ar"), ("keys", "ar")]
)
def test_the_six_steps(show, way, lang):
    player = show("table", lang, **EXAMPLE)
    heard = player.listen("okey-move")
    player.tile("R5").focus()
    for count, step in enumerate(SIX_STEPS, 1):
        getattr(player, way)(*step)
        sentence = said(op="replay", **EXAMPLE, moves=SCRIPT[:count], lang=lang)
        expect(player.verdict).to_have_text(sentence)
        expect(player.spoken).to_have_text(sentence)
    assert (player.rack, player.table) == ("J J", AFTER_SIX)
    expect(player.find(".penalty")).to_have_text("202")
    expect(player.find(".moves li")).to_have_count(6)
    assert [(event["move"], event["legal"]) for event in heard()] == [(m, True) for m in SCRIPT]


def test_leaving_the_script_to_find_the_win(show):
    player = show("table", **EXAMPLE, moves=SCRIPT, notes=["<b>First</b> note"])
    player.press("Next step")
    expect(player.find(".note")).to_have_text("<b>First</b> note")
    player.tap("K9", 2)
    for _ in range(4):
        player.press("Next step")
    expect(player.button("Next step")).to_have_text("Next step 6/6")
    player.press("Undo")
    player.tap("J", 1)
    player.press("Back to the example")
    assert player.rack == "J J Y2"
    player.tap("J J", 1)
    player.tap("Y2", "discard")
    expect(player.find(".verdict.win")).to_be_visible()
    expect(player.find(".standing")).to_contain_text("Finished!")
    player.press("Start over")
    assert player.rack == EXAMPLE["rack"]


@pytest.mark.parametrize(
    ("position", "tile", "action", "reason"),
    [
        ({"rack": "R7 K2", "table": "R4 R5 R6", "opened": "none"}, "R7", None, "not-opened"),
        ({"rack": "J K2", "table": "K7 K7"}, "J", None, "pair-closed"),
        ({"rack": "K9 K2", "table": "R9 B9 J J"}, "K9", None, "ambiguous-joker"),
        ({"rack": "K9 K2", "table": "R9 B9 J"}, "K9", "exchange", "ambiguous-joker"),
        ({"rack": "R7", "table": "R4 R5 R6"}, "R7", None, "last-tile"),
    ],
)
def test_each_common_mistake_has_its_own_message(show, position, tile, action, reason):
    mistake = move(tile, 1) | ({"action": action} if action else {})
    player = show("table", **position)
    heard = player.listen("okey-move")
    player.tap(tile, 1)
    if action:
        player.press("Take the okey instead")
    expect(player.find(".verdict.bad")).to_have_text(said(op="replay", **position, moves=[mistake]))
    assert [(event["legal"], event["reason"]) for event in heard()][-1] == (False, reason)
    assert player.rack == position["rack"]


def test_an_okey_in_a_short_set_shows_no_colour_until_it_has_one(show):
    exchange = move("K9", 1) | {"action": "exchange"}
    player = show("table", rack="K9 K1", table="R9 B9 J", moves=[exchange])
    assert player.table == "R9 B9 J=9"
    player.tap("K9", 1)
    assert player.table == "R9 B9 J=Y9 K9"
    expect(player.button("Back to the example")).to_be_visible()


def test_the_penalty_explains_itself(show):
    player = show("table", rack="J K1")
    player.press("At risk")
    reply = handle({"op": "replay", "rack": "J K1", "moves": []})
    expect(player.verdict).to_have_text(reply["penalty_message"])


def test_pasted_lines_become_melds(show):
    player = show("table", rack="K1 K2")
    player.press("Edit")
    player.find('input[name="table"]').evaluate(
        """(box, text) => {
            const clipboardData = new DataTransfer();
            clipboardData.setData("text/plain", text);
            box.dispatchEvent(new ClipboardEvent("paste", {clipboardData, cancelable: true}));
        }""",
        "red 4 5 6\r\n\r\nblue 1 2 3\r\n",
    )
    expect(player.find(".meld")).to_have_count(2)
    assert player.table == "R4 R5 R6 | B1 B2 B3"


def test_an_okey_goes_on_either_end(show):
    player = show("table", "ar", rack="J K1", table="R4 R5 R6")
    player.drag("J", 1, across=0.1)
    assert player.table == "J=R3 R4 R5 R6"
    player.find(".other-way").click()
    assert player.settled().table == "R4 R5 R6 J=R7"


def test_a_tile_that_could_be_laid_off_or_exchanged_offers_both(show):
    rules = {"preset": "101", "short_set_exchange": True}
    player = show("table", rack="K9 K1", table="R9 B9 J", rules=rules)
    player.tap("K9", 1)
    assert player.rack == "J K1"
    player.press("Lay it off instead")
    assert player.rack == "K1"


def test_opening_with_new_melds_counts_toward_101(show):
    player = show("table", rack="R11 R12 R13 B11 B12 B13 K11 K12 K13 Y1 Y5", opened="none")
    player.tap("R11 R12 R13", "new")
    expect(player.find(".opening")).to_have_text("36/101")
    player.tap("B11 B12 B13", "new")
    player.tap("K11 K12", "discard")
    expect(player.verdict).to_contain_text("You discard one tile")
    player.tile("K13").tap()
    player.drag("K11", "new")
    player.tile("Y5").press("d")
    expect(player.find(".standing")).to_contain_text("Opened with melds")
    assert player.rack == "Y1"


def test_of_twins_the_one_picked_leaves(show):
    player = show("table", rack="R7 K1 R7 K2", table="R4 R5 R6")
    player.find('[data-code="R7"]').first.press("1")
    assert player.settled().rack == "K1 R7 K2"


@pytest.mark.parametrize(
    ("field", "text", "request_"),
    [
        ("rack", "R5 gren 4", {"op": "parse", "text": "R5 gren 4"}),
        ("rack", "R4 R4", {"op": "position", **EXAMPLE, "rack": "R4 R4"}),
        ("table", "R4 R6 R8", {"op": "position", "table": "R4 R6 R8"}),
        ("rack", "<img src=x>", {"op": "parse", "text": "<img src=x>"}),
    ],
)
def test_bad_input_gets_a_message_at_the_field_and_stays(show, field, text, request_):
    player = show("table", **EXAMPLE)
    player.press("Edit")
    box = player.type(field, text)
    expect(player.error_at(field)).to_have_text(said(**request_))
    expect(box).to_have_value(text)
    expect(box).to_have_attribute("aria-invalid", "true")
    expect(player.find("img")).to_have_count(0)
    assert player.widget.get_attribute("rack") == EXAMPLE["rack"]


def test_a_turkish_reader_edits_in_turkish_letters(show):
    player = show("table", "tr", **EXAMPLE, moves=SCRIPT)
    player.press("Düzenle")
    expect(player.find('input[name="rack"]')).to_have_value(
        handle({"op": "write", "tiles": EXAMPLE["rack"], "lang": "tr"})["text"]
    )
    expect(player.type("rack", "K7 M1")).to_have_value("K7 M1")
    assert player.rack == "R7 B1"
    expect(player.button("Sonraki adım")).to_have_count(0)
    player.find('[data-field="rack"]').get_by_role("button", name="Taş seç").click()
    player.find('.keys [data-code="K3"]').click()
    player.find('.read [data-code="B1"]').click()
    assert player.settled().rack == "R7 K3"


def test_the_cheapest_turn_is_played_beside_ones_own(show):
    player = show("table", **EXAMPLE, played=SCRIPT)
    player.press("Show the cheapest turn")
    expect(player.find(".own")).to_contain_text("costs 202")
    expect(player.find(".best")).to_contain_text("finishes")
    expect(player.find(".moves li")).not_to_have_count(0)
    player.press("Pause")
    while player.button("Next step").is_enabled():
        player.press("Next step")
    assert player.rack == ""
    player.press("Back to my turn")
    assert (player.rack, player.table) == ("J J", AFTER_SIX)


def test_a_finished_turn_is_measured_against_the_cheapest(show):
    position = {"rack": "R7 K2 Y12", "table": "R4 R5 R6"}
    player = show("table", **position)
    player.tap("R7", 1)
    player.tap("K2", "discard")
    player.press("Show the cheapest turn")
    expect(player.find(".comparison")).to_contain_text("costs 10 less than yours")
    expect(player.find(".note")).to_have_text(
        handle({"op": "best", **position})["steps"][-1]["why"]
    )
    player.press("Back to my turn")
    player.press("Undo")
    player.tap("Y12", "discard")
    expect(player.find(".comparison")).to_contain_text("No turn costs less")
