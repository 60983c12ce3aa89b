"""A position is what the reader keyed or typed, and holds no tile that they never gave."""

import pytest
from playwright.sync_api import expect

from tests.browser.widgets.player import EXAMPLE, Player

LAB = '<okey-rack sync-url rack="R1 R2" table="Y7 Y8 Y9" indicator="B1" opened="none"></okey-rack>'


def key(player, tab, codes):
    player.find(f'[data-tab="{tab}"]').click()
    for code in codes.split():
        player.find(f'.keys [data-code="{code}"]').click()
    player.settled()


def given(player):
    names = ("rack", "table", "indicator")
    return tuple(player.settled().widget.get_attribute(name) for name in names)


@pytest.fixture
def lab(show):
    player = show("rack", rack="K1", opened="none")
    player.press("Enter tiles")
    return player


def test_the_worked_example_is_keyed_and_a_tap_moves_its_boundary(lab):
    key(lab, "table", EXAMPLE["table"].replace("|", ""))
    assert given(lab)[1] == EXAMPLE["table"]
    expect(lab.find(".shift")).to_have_count(1)
    lab.press("Move the boundary after meld 2")
    moved = "R4 J R6 | R9 B9 Y9 | J B10 B11 B12"
    assert given(lab)[1] == moved
    key(lab, "table", "B13 K2 K4 Y1")
    lab.press("Remove the last tile")
    key(lab, "indicator", "Y5")
    assert given(lab)[1] == f"{moved} B13 | K2 K3 K4"


@pytest.mark.parametrize(("wild", "indicator"), [("B3", "B2"), ("R9", "R8")])
def test_a_table_is_parted_again_when_its_indicator_comes(lab, wild, indicator):
    key(lab, "table", f"R4 {wild} R6 K7 K8 K9")
    key(lab, "indicator", indicator)
    assert given(lab) == ("K1", f"R4 {wild} R6 | K7 K8 K9", indicator)
    expect(lab.find('[aria-invalid="true"]')).to_have_count(0)


def test_the_keypad_asks_whether_the_player_has_opened(lab):
    key(lab, "table", "K2 K3 K4")
    key(lab, "rack", "Y9")
    lab.find(".keypad").get_by_role("button", name="Opened with melds").click()
    lab.find(".keypad .done").click()
    expect(lab.find(".ruling .verdict.good")).to_be_visible()
    assert lab.widget.get_attribute("opened") == "melds"


@pytest.mark.parametrize(("widget", "form"), [("rack", "Enter tiles"), ("table", "Edit")])
def test_commas_part_the_melds_of_a_typed_table(show, widget, form):
    player = show(widget, rack="K1")
    player.press(form)
    player.type("table", EXAMPLE["table"].replace(" |", ","))
    assert given(player)[1] == EXAMPLE["table"]
    player.type("table", "r4,r5,r6,okey,b2,b3,b4")
    expect(player.error_at("table")).to_contain_text("more than one way")
    player.type("table", "r4,b3,r6,k7,k8,k9")
    player.type("indicator", "blue 2")
    assert given(player)[1:] == ("R4 B3 R6 | K7 K8 K9", "B2")


def test_the_lab_keeps_no_dealt_tile_and_deals_none_on_a_reload(harness):
    page = harness.open(LAB)
    lab = Player(page.locator("okey-rack")).settled()
    for reloads in (False, True):
        lab.press("Random deal" if reloads else "Classic")
        assert given(lab)[2] is not None
        if reloads:
            page.reload()
        lab.settled().press("Enter tiles")
        lab.find(".keypad").get_by_role("button", name="Clear").click()
        assert given(lab) == (None, None, None)
    lab.press("101")
    lab.type("table", "red 4 5 6")
    page.reload()
    assert given(lab) == (None, "R4 R5 R6", None)


def test_clear_all_clears_the_table_that_classic_hides(show):
    player = show("rack", **EXAMPLE)
    player.press("Enter tiles")
    player.type("rack", "red 1")
    for button in ("Classic", "Clear all", "101"):
        player.press(button)
    assert given(player) == (None, None, None)


def test_a_new_rack_has_taken_no_discard(show):
    player = show("table", rack="R7 K2", table="R4 R5 R6", taken="R7")
    player.press("Edit")
    player.type("rack", "red 7, blue 1")
    assert player.widget.get_attribute("taken") is None


def test_the_lay_off_tables_drop_an_indicator_that_is_cleared(show):
    player = show("layoff", table="R4 R5 R6", rack="B2", indicator="B1")
    player.type("indicator", "")
    assert player.codes(".detail .okey-rack") == "B2"
    assert "indicator" not in player.find(".foot a").get_attribute("href")
