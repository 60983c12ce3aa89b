import random
from collections import Counter

import pytest

from okey.api import handle
from okey.melds import Meld, read_meld
from okey.moves import Discard, Lay, Place, Turn, play
from okey.rules import OPENED, PRESETS
from okey.setting import Setting
from okey.tiles import FACES, OKEY, Piece

OPENING = "R10 R11 R12 R13 | B10 B11 B12 B13 | Y3 K3 B3"
FIVE_PAIRS = "R1 R1 | R2 R2 | B5 B5 | K8 K8 | Y9 Y9"


def move(text):
    """`R5>1` places, `J>1 low` chooses an end, `-Y2` discards, and anything else is a meld."""
    if text.startswith("-"):
        return {"do": "discard", "tile": text[1:]}
    if ">" not in text:
        return {"do": "meld", "tiles": text}
    tile, where = text.split(">")
    to, _, choice = where.partition(" ")
    chosen = {"end" if choice in ("low", "high") else "action": choice} if choice else {}
    return {"do": "place", "tile": tile, "to": int(to), **chosen}


def replay(rack, table, moves, opened="melds", last=None, taken=None, **switches):
    reply = handle(
        {
            "op": "replay",
            "rack": rack.replace("|", ""),
            "table": table,
            "moves": [move(text.strip()) for text in moves.split("|")],
            "opened": opened,
            "last_opening": last,
            "taken": taken,
            "rules": {"preset": "101", **switches},
        }
    )
    assert reply["ok"], reply
    return reply


@pytest.mark.parametrize(
    ("switch", "position", "usual", "switched"),
    [
        (
            {"opening_threshold": "any"},
            ("R1 R2 R3 K9 K1", "", "R1 R2 R3 | -K9", "none"),
            "below-threshold",
            "discard",
        ),
        (
            {"escalating": True},
            (f"{OPENING} K1 K2", "", f"{OPENING} | -K1", "none", {"points": 101}),
            "discard",
            "below-threshold",
        ),
        (
            {"escalating": True},
            (f"{FIVE_PAIRS} K1 K2", "", f"{FIVE_PAIRS} | -K1", "none", {"pairs": 5}),
            "discard",
            "below-threshold",
        ),
        (
            {"lay_off_on_opening": False},
            (f"{OPENING} K7 K1", "K4 K5 K6", f"{OPENING} | K7>1", "none"),
            "lay-off",
            "opening-turn",
        ),
        (
            {"lay_offs_per_end": 2},
            ("R3 R7 R8 R9 K1", "R4 R5 R6", "R3>1 | R7>1 | R8>1 | R9>1"),
            "lay-off",
            "end-limit",
        ),
        (
            {"short_set_exchange": True},
            ("K9 K1", "R9 B9 J", "K9>1 exchange"),
            "ambiguous-joker",
            "exchange",
        ),
        (
            {"pair_opener_takes_discard": True},
            ("R7 K1", "R4 R5 R6", "R7>1", "pairs", None, "R7"),
            "pair-opener",
            "lay-off",
        ),
        ({"discard_fines": False}, ("R7 K1", "R4 R5 R6", "-R7"), "playable-discarded", "discard"),
        ({"discard_fines": False}, ("J K1", "R4 R5 R6", "-J"), "okey-discarded", "discard"),
    ],
)
def test_each_switch_changes_its_verdict(switch, position, usual, switched):
    assert replay(*position)["reason"] == usual
    assert replay(*position, **switch)["reason"] == switched


@pytest.mark.parametrize(("last_move", "said"), [("K7>1", True), ("-K7", False)])
def test_a_short_opening_speaks_of_lay_offs_only_to_one_who_tries_one(last_move, said):
    reply = replay("R1 R2 R3 K7 K1", "K4 K5 K6", f"R1 R2 R3 | {last_move}", "none")
    assert (reply["reason"], "Lay-offs" in reply["message"]) == ("below-threshold", said)


def test_a_failed_opening_is_fined_only_by_its_switch():
    position = ("R1 R2 R3 K9 K1", "", "R1 R2 R3 | -K9", "none")
    assert replay(*position)["fine"] == 0
    assert replay(*position, failed_opening_fine=True)["fine"] == 101


@pytest.mark.parametrize(
    ("position", "reason"),
    [
        (("R1 R1 B1 B2 B3 K1", "", "R1 R1 | B1 B2 B3", "none"), "mixed-opening"),
        (("R1 R1 K1", "R4 R5 R6", "R1 R1"), "no-pair-opener"),
        (("R1 R1 K1", "Y4 Y4", "R1 R1"), "pair"),
        (("R1 R2 R3 K1", "Y4 Y4", "R1 R2 R3", "pairs"), "pair-opener"),
        (("R1 R2 R3", "", "R1 R2 R3"), "last-tile"),
        (("R5", "R4 J R6", "R5>1 | -J"), "finished"),
        (("R7 K1", "R4 R5 R6", "-K1", "melds", None, "R7"), "taken-unused"),
        (("R7 K1 K2", "R4 R5 R6", "-K1 | R7>1"), "turn-over"),
        (("J K1", "R11 R12 R13", "J>1 high"), "no-wrap"),
        (("R7 K1", "R4 R5 R6", "R7>1 exchange"), "no-joker"),
        (("K1", "Y4 Y4", "Y5>1", "none"), "not-opened"),
        (("K1", "Y4 Y4", "Y5>1"), "not-in-rack"),
        (("Y5", "Y4 Y4", "Y5>1"), "pair-closed"),
    ],
)
def test_reasons(position, reason):
    assert replay(*position)["reason"] == reason


def test_an_okey_that_is_also_playable_is_fined_once_and_a_finish_never():
    assert replay("J K1", "R4 R5 R6", "-J")["fine"] == 101
    assert replay("J", "R4 R5 R6", "-J")["fine"] == 0
    assert replay("R5 K1", "R4 J R6", "-R5")["fine"] == 101


def random_turn(chance):
    rules = PRESETS["101"]
    switches = {key: chance.choice(switch.options) for key, switch in rules.switches.items()}
    setting = Setting(rules._replace(**switches), chance.choice(FACES[2:6]))
    # Few numbers, so that most tiles fit somewhere.
    stock = [tile for tile in setting.in_play().elements() if tile.number <= 7]
    table = []
    for _ in range(300):
        tiles = chance.sample(stock, chance.choice([2, 3, 3, 3, 4]))
        if len(table) < 5 and isinstance(meld := read_meld(tiles, setting), Meld):
            table.append(meld)
            for tile in tiles:
                stock.remove(tile)
    rack = chance.sample(stock, chance.randint(1, 14))
    return Turn(setting, tuple(rack), tuple(table), chance.choice([*OPENED, "melds"]))


def random_move(chance, turn):
    held = [*turn.rack, OKEY, chance.choice(FACES)]
    kind = chance.random()
    if kind < 0.01:
        return Discard(chance.choice(held))
    if kind < 0.4 or not turn.table:
        return Lay(tuple(map(Piece, chance.sample(held, min(len(held), chance.randint(2, 3))))))
    end, action = chance.choice([None, "low", "high"]), chance.choice([None, "exchange", "lay-off"])
    return Place(chance.choice(held), chance.randint(1, len(turn.table)), end, action)


def everything(turn):
    laid = [tile for meld in turn.table for tile in meld.tiles]
    return Counter([*turn.rack, *laid, *filter(None, [turn.discarded])])


def test_no_sequence_of_moves_creates_or_loses_a_tile_or_leaves_an_illegal_meld():
    chance, made = random.Random(2), Counter()
    for _ in range(400):
        turn = start = random_turn(chance)
        for _ in range(80):
            verdict = play(turn, random_move(chance, turn))
            if not verdict.legal:
                assert verdict.turn == turn
                continue
            turn = verdict.turn
            made[verdict.note.reason] += 1
            assert everything(turn) == everything(start)
            assert all(read_meld(meld.pieces, turn.setting) == meld for meld in turn.table)
            assert turn.rack or turn.discarded
    assert min(made[kind] for kind in ("lay-off", "exchange", "run", "set", "pair", "discard")) > 5
