"""Typed tiles: kept as printed, asked about when doubtful, and never answered for too early."""

from itertools import permutations
from urllib.parse import parse_qsl, urlsplit

import pytest
from playwright.sync_api import expect

from okey.api import handle

TYPED = (
    "kırmızı 10 11 12 13, mavi 9, sarı 9, siyah 9, siyah 5 6 7, mavi 2 4 7 13, sarı 1 5 12, "
    "siyah 1 3, kırmızı 2 8"
)
PRINTED = " ".join(handle({"op": "parse", "text": TYPED, "lang": "tr"})["tiles"])
SAMPLE = {"rack": "R1 R2", "table": "Y7 Y8 Y9", "indicator": "B1", "opened": "none"}


def linked(player):
    address = player.find(".foot a").first.get_attribute("href")
    return dict(parse_qsl(urlsplit(address).fragment))


@pytest.mark.parametrize(("widget", "button"), [("rack", "Taşları gir"), ("table", "Düzenle")])
def test_the_order_of_filling_the_form_does_not_matter(show, widget, button):
    for steps in permutations([("rack", TYPED), ("table", ""), ("indicator", "sarı 2")]):
        player = show(widget, "tr", **SAMPLE)
        player.press(button)
        for field, text in steps:
            player.type(field, text)
        assert player.rack == PRINTED
        assert (linked(player)["rack"], linked(player)["indicator"]) == (PRINTED, "Y2")


def test_a_widget_is_busy_from_a_keystroke_until_its_answer(show):
    player = show("rack", rack="R1")
    player.press("Enter tiles")
    player.find("[name=rack]").fill("blue 7 8")
    assert player.settled().rack == "B7 B8"


def test_a_linked_tile_is_wild_only_under_its_indicator(show):
    player = show("rack", rack="B2 okey red 5 | Y3", indicator="B1")
    assert player.rack == "J J R5 Y3"
    assert linked(player)["rack"].replace("| ", "") == "B2 J R5 Y3"
    player.press("Enter tiles")
    player.type("indicator", "yellow 2")
    assert player.rack == "B2 J R5 J"


def test_a_dealt_okey_keeps_its_face(show):
    seed = next(s for s in range(99) if "J" in handle({"op": "deal", "seed": s})["rack"])
    indicator = handle({"op": "deal", "seed": seed})["indicator"]
    okey = handle({"op": "indicator", "indicator": indicator})["okey"]
    player = show("rack", seed=seed)
    assert "J" in player.rack and okey not in player.rack.split()
    printed = linked(player)["rack"].split()
    assert "J" not in printed and okey in printed


def test_the_lay_off_rack_follows_its_indicator(show):
    player = show("layoff", table="R4 R5 R6", rack="R7", indicator="B1")
    player.type("rack", "blue 2, red 3")
    assert (player.codes(".detail .okey-rack"), linked(player)["rack"]) == ("J R3", "B2 R3")


def test_the_readings_of_a_doubtful_number_are_buttons(show):
    player = show("rack", rack="R1")
    player.press("Enter tiles")
    player.type("rack", "blue 1, black 10 11 12 2 okey")
    expect(player.error_at("rack")).to_contain_text("“2 okey”")
    readings = player.find(".readings button")
    expect(readings).to_have_count(2)
    player.press("black 12, okey, okey")
    assert player.rack == "B1 K10 K11 K12 J J"
    expect(player.find("[name=rack]")).to_have_value("B1 K10 K11 K12 J J")
    expect(readings).to_have_count(0)


def test_the_readings_of_a_range_are_buttons(show):
    player = show("layoff", table="R4 R5 R6")
    player.type("rack", "blue 4-7")
    expect(player.find(".readings button")).to_have_count(2)
    player.press("blue 4, blue 5, blue 6, blue 7")
    assert player.codes(".detail .okey-rack") == "B4 B5 B6 B7"


@pytest.mark.parametrize(
    ("widget", "form", "answer"), [("rack", "Enter tiles", "Answer"), ("table", "Edit", "cheapest")]
)
@pytest.mark.parametrize("text", ["red 4 5 purple", "R1 R1 R1"])
def test_nothing_is_answered_while_a_box_has_an_error(show, widget, form, answer, text):
    player = show(widget, rack="R7 K2 Y12", table="R4 R5 R6")
    player.press(form)
    player.page.keyboard.press("Escape")
    expect(player.button(answer)).to_be_visible()
    player.type("rack", text)
    expect(player.button(answer)).to_have_count(0)
    expect(player.find(".okey-rack").first).to_be_hidden()
    player.type("rack", "red 3, black 2")
    expect(player.button(answer)).to_be_visible()
    assert player.rack == "R3 K2"


def test_tiles_refused_by_one_game_are_taken_once_another_is_chosen(show):
    player = show("rack", rack="R1")
    player.press("Enter tiles")
    player.type("rack", "false joker, red 2")
    expect(player.error_at("rack")).not_to_be_empty()
    player.press("Classic")
    expect(player.error_at("rack")).to_be_empty()
    assert player.settled().rack == "F R2"
