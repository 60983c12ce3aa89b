"""Melds part by themselves as their tiles are entered, and a ruling names what decides it."""

import json
from pathlib import Path

import pytest

from build_scripts.bench._deals import bot_positions
from okey.api import handle
from okey.game import new_deal
from okey.locales import LANGUAGES
from okey.melds import Meld, read_meld
from okey.rules import PRESETS
from okey.tiles import OKEY

CASES = list(map(json.loads, Path(__file__).with_name("keypad.jsonl").read_bytes().splitlines()))
WORKED = "R4 J R6 | R9 B9 Y9 J | B10 B11 B12"


def shown(reply):
    return " | ".join(map(" ".join, reply["groups"])) + " …" * reply["unfinished"]


def parted(**request):
    return shown(handle({"op": "enter", **request}))


def enter(keys, **setting):
    """One tile at a time, which must come to the same as all the keys at once."""
    reply = {"groups": []}
    for tile in keys.split():
        reply = handle({"op": "enter", "table": reply["groups"], "tile": tile, **setting})
    assert shown(reply) == parted(keys=keys, **setting)
    return shown(reply)


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_the_keypad_gives_what_was_keyed(case):
    setting = {"indicator": case["indicator"]} if "indicator" in case else {}
    assert enter(case["keys"], **setting) == case["table"]


@pytest.mark.parametrize(
    ("keys", "table"),
    [
        ("R4", "R4 …"),
        ("R4 R5", "R4 R5 …"),
        ("R4 R5 R6 B9 Y9 K9 R9", "R4 R5 R6 | B9 Y9 K9 R9"),
        ("R4 R5 R6 R7 B7", "R4 R5 R6 R7 | B7 …"),
        ("R4 R5 R6 R7 B7 Y7", "R4 R5 R6 | R7 B7 Y7"),
        ("R4 R8 K13 K11", "R4 R5 R6 R7 R8 | K11 K12 K13"),
        ("R4 R5 R6 R9 B9 Y9", "R4 R5 R6 | R9 B9 Y9"),
        ("R4 J R6 B1 B2 F", "R4 J R6 | B1 B2 F"),
        ("R5 R5 B2 B2 K9 J", "R5 R5 | B2 B2 | K9 J"),
        ("R4 R5 R6 R4 R5 R6", "R4 R5 R6 | R4 R5 R6"),
        ("R4 B9 B10 B11", "R4 | B9 B10 B11"),
        ("R9 J", "R9 J …"),
        ("K4 K5 K6 J R11", "K4 K5 K6 J | R11 …"),
        ("R9 B9 Y9 K9 J", "R9 B9 Y9 K9 | J …"),
        ("R4 J R6 R6", "R4 J R6 | R6 …"),
        ("R4 R5 R6 R7 B7 Y7 K7", "R4 R5 R6 R7 | B7 Y7 K7"),
        ("R1 R2 R3 R4 R8", "R1 R2 R3 R4 | R8 …"),
        ("R4 R6 R7 J", "R4 R5 R6 R7 J"),
    ],
)
def test_melds_part_by_themselves(keys, table):
    assert enter(keys) == table


def test_the_okeys_face_is_wild_and_stays_as_printed():
    assert enter("R4 B2 R6", indicator="B1") == "R4 B2 R6"


def test_a_run_that_is_filled_in_gains_no_okey():
    assert enter("R4 R8", indicator="R5") == "R4 R5 F R7 R8"
    assert enter("R9 R4 R5", indicator="R8") == "R9 R4 R5"


@pytest.mark.parametrize(
    ("asked", "table"),
    [
        ({"table": "R4 | B3 | R6 | K7 K8 K9", "indicator": "B2"}, "R4 B3 R6 | K7 K8 K9"),
        ({"table": "R4 R6"}, "R4 R6 …"),
        ({"table": "R1 R2 R3 | R4 R5 R6", "tile": "R7"}, "R1 R2 R3 | R4 R5 R6 R7"),
        ({"table": "R9 B9 Y9 | J B10 B11 B12", "keys": "K1"}, "R9 B9 Y9 | J B10 B11 B12 | K1 …"),
        ({"table": "R1 R2 R3", "keys": "| R4 R6 | R7 |"}, "R1 R2 R3 | R4 R5 R6 | R7 …"),
        ({"keys": "R1 R2 R3 |", "tile": "R4"}, "R1 R2 R3 | R4 …"),
        ({"text": WORKED.replace(" |", ",")}, WORKED),
        ({"text": "R1 R2 R3, R4 R5 R6"}, "R1 R2 R3 | R4 R5 R6"),
        ({"text": "r1,r2,r3,r4,r5,r6"}, "R1 R2 R3 R4 R5 R6"),
        ({"text": "r4,r5,r6,b9,y9,k9 | K1 K2"}, "R4 R5 R6 | B9 Y9 K9 | K1 K2 …"),
        ({"text": "red 7,8,9, blue 1,2,3"}, "R7 R8 R9 | B1 B2 B3"),
        ({"text": "K4 K5 K6, M1 M2 M3", "lang": "tr"}, "R4 R5 R6 | B1 B2 B3"),
        ({"text": "أحمر ٤ ٥ ٦، أزرق ١ ٢ ٣", "lang": "ar"}, "R4 R5 R6 | B1 B2 B3"),
        ({"text": "R4 B3 R6, K7 K8 K9", "indicator": "B2"}, "R4 B3 R6 | K7 K8 K9"),
    ],
)
def test_given_boundaries_stay_and_missing_ones_are_found(asked, table):
    assert parted(**asked) == table


@pytest.mark.parametrize("lang", LANGUAGES)
def test_typed_tiles_that_part_in_two_ways_are_refused(lang):
    text = "red 4, red 5, red 6, okey, blue 2, blue 3, blue 4"
    error = handle({"op": "enter", "text": text, "lang": lang})["error"]
    assert (error["code"], error["field"]) == ("ambiguous-text", "text")
    assert "|" in error["message"]


def test_a_boundary_can_move_only_to_part_two_melds():
    assert handle({"op": "enter", "table": WORKED})["shifts"] == [0, -1]
    assert handle({"op": "enter", "table": "R9 B9 Y9 | J B10 B11 B12"})["shifts"] == [1]


def count_partings(tiles, setting):
    ways = [1]
    for end in range(1, len(tiles) + 1):
        starts = range(max(0, end - 13), end - 1)
        melds = (at for at in starts if isinstance(read_meld(tiles[at:end], setting), Meld))
        ways.append(sum(ways[at] for at in melds))
    return ways[-1]


def real_tables():
    """The table at the start of each turn that follows a change to it."""
    for seed in range(30):
        deals = bot_positions(new_deal(PRESETS["101"], seed), ["medium"] * 4)
        yield from {deal.table: deal for deal in deals if deal.table and not deal.turn}.values()


def test_the_tables_of_real_deals_come_back_wherever_one_parting_makes_melds():
    certain = []
    for deal in real_tables():
        setting, indicator = deal.setting, deal.setting.indicator.code
        rows = [[setting.okey if t == OKEY else t for t in meld.tiles] for meld in deal.table]
        table = " | ".join(" ".join(tile.code for tile in row) for row in rows)
        keys = table.replace(" | ", " ")
        assert parted(keys=keys, indicator=indicator).replace(" | ", " ") == keys
        if count_partings(sum((meld.tiles for meld in deal.table), ()), setting) == 1:
            assert enter(keys, indicator=indicator) == table
            assert parted(text=keys.replace(" ", ","), indicator=indicator) == table
            certain.append(deal.table)
    assert len(certain) >= 50
    kinds = {meld.kind for table in certain for meld in table if any(meld.wild)}
    assert kinds == {"run", "set", "pair"}


HIGH = "R11 R12 R13 K11 K12 K13 Y10 B10 K10 B1"
EXCHANGE = {"table": "R4 J R6", "rack": "R5 Y2", "played": [{"do": "place", "tile": "R5", "to": 1}]}
CLOSED = {"rack": HIGH, "opened": "none"}
OFFER = {"table": "R4 R5 R6", "rack": "K1 Y2"}
WRAPPED = {"rack": "R12 R13 R1 B7 Y7 K7 K10 K11 K12 K13 B3 B4 B5 B6"}


@pytest.mark.parametrize(
    ("asked", "allowed", "deciding"),
    [
        (EXCHANGE, True, []),
        (EXCHANGE | {"rules": {"exchange": False, "partners": True}}, False, ["exchange"]),
        (OFFER | {"rack": "R7 Y2", "played": [{"do": "discard", "tile": "R7"}]}, False, []),
        (CLOSED | {"last_opening": {"points": 110}}, True, []),
        (
            CLOSED | {"last_opening": {"points": 110}, "rules": {"escalating": True}},
            False,
            ["escalating"],
        ),
        (OFFER | {"offer": "R7"}, True, []),
        (OFFER | {"offer": "R8"}, False, []),
        (OFFER | {"offer": "R7", "opened": "pairs"}, False, []),
        (
            OFFER
            | {"offer": "R7", "opened": "pairs", "rules": {"pair_opener_takes_discard": True}},
            True,
            ["pair_opener_takes_discard"],
        ),
        (WRAPPED | {"rules": "classic"}, False, []),
        (
            WRAPPED | {"rules": {"preset": "classic", "one_after_thirteen": True}},
            True,
            ["one_after_thirteen"],
        ),
    ],
)
def test_a_ruling_names_the_house_rules_that_decide_it(asked, allowed, deciding):
    for lang in LANGUAGES:
        reply = handle({"op": "ruling", "lang": lang, **asked})
        assert (reply["allowed"], reply["deciding"]) == (allowed, deciding), reply
        switches = handle({"op": "rules", "rules": asked.get("rules", "101"), "lang": lang})
        named = [each["key"] for each in switches["switches"] if each["about"] in reply["rule"]]
        assert named == deciding
