"""Released Python calls keep their names, their arguments and the fields of their answers."""

import inspect
from operator import attrgetter
from typing import get_args, get_type_hints

import pytest

import okey
from okey import Discard, Game, Lay, Meld, Place, Rules, Tile, Turn, values
from okey.api import UnknownFieldWarning, handle, handle_json
from tests.released.samples import entries

RACK = "R1 R2 R3 B4 B5 B6 Y7 Y8 K1 K2 K3 K4 K5 B13"
PLAYERS = [{}, {"rack": "R7 J"}, {"left": 15, "opened": "pairs"}, {"fines": {"discards": 1}}]


def described(parameter):
    default = "required" if parameter.default is parameter.empty else repr(parameter.default)
    return default if parameter.kind == parameter.KEYWORD_ONLY else f"{default} positional"


@pytest.mark.parametrize(("name", "released"), entries("functions"))
def test_functions_keep_their_arguments(name, released):
    parameters = inspect.signature(attrgetter(name)(okey)).parameters
    now = {
        key: described(each)
        for key, each in parameters.items()
        if key != "self" and each.kind not in (each.VAR_POSITIONAL, each.VAR_KEYWORD)
    }
    assert {key: now.get(key) for key in released} == released
    by_place = [key for key in released if released[key].endswith("positional")]
    assert list(now)[: len(by_place)] == by_place
    assert not [key for key in now.keys() - released.keys() if now[key].startswith("required")]


@pytest.mark.parametrize(("name", "released"), entries("results"))
def test_result_types_keep_their_fields(name, released):
    result = getattr(values if name == "Verdict" else okey, name)
    fields = {field for kind in get_args(result) or [result] for field in get_type_hints(kind)}
    assert set(released.split()) <= set(fields)


def test_values_keep_their_attributes():
    run, turn, game = Meld.parse("R4 J R6"), Turn.parse("R5 Y2", "R4 J R6"), Game.new(seed=7)
    made = [Tile.parse("R5"), Rules(), run, turn, game, run.place(Tile.parse("R5")), turn.best()]
    made += [game.play(*game.bot_moves("easy")), turn.odds()[0]]
    for (name, released), value in zip(entries("values"), made, strict=True):
        assert isinstance(value, getattr(okey if name in ("Tile", "Rules") else values, name))
        assert [each for each in released.split() if not hasattr(value, each)] == [], name


def test_values_give_their_released_answers():
    tile = Tile("R", 5)
    assert (tile, tile.colour, tile.number, tile.code) == (Tile.parse("red 5"), "R", 5, "R5")
    rules = Rules("101", partners=True).replace(opening_threshold=81)
    assert (rules.preset, rules.partners, rules.escalating) == ("101", True, False)
    assert rules.changes == {"partners": True, "opening_threshold": 81}
    run = Meld.parse("R4 B2 R6", indicator="B1")
    assert (run.kind, run.points, [face.code for face in run.faces]) == (
        "run",
        15,
        ["R4", "R5", "R6"],
    )
    assert (run.place(tile).action, run.place(Tile("B", 7)).reason) == ("exchange", "wrong-colour")
    turn = Turn.parse("R5 B13 Y2", table="R4 J R6 | B10 B11 B12", rules=rules)
    line = turn.play(Place(Tile.parse("B13"), to=2), Discard(tile))
    assert (bool(line), line.reason, line.turn.cost) == (True, "playable-discarded", 103)
    assert (line.turn.rack, turn.best().finished) == ((Tile("Y", 2),), True)
    laid = Meld.parse("K1 K2 K3")
    assert Turn.parse("K1 K2 K3 Y9").play(Lay(laid.pieces)).turn.table == (laid,)
    game = Game.new("101", seed=7)
    assert (game.record, game.player, len(game.rack)) == ("1.101.7.1..3bffca12", 1, 22)
    assert Game.from_record(game.record) == game
    with pytest.raises(okey.BadInput) as raised:
        Meld.parse("R12 R13 R1")
    assert raised.value.code == "no-wrap"


def test_answers_hold_codes_lists_and_moves_as_dicts():
    assert okey.read_tiles("K4 okey K6", lang="tr", indicator="K4") == ["R4", "J", "R6"]
    meld = okey.check_meld(["R12", "R13", "J"], rules=101)
    assert (bool(meld), meld.kind, meld.points) == (True, "run", 36)
    assert meld.tiles == ["J=R11", "R12", "R13"]
    placed = okey.place("R4 R5 R6", "J", end="low")
    assert (placed.action, placed.end, placed.meld) == (
        "lay-off",
        "low",
        ["J=R3", "R4", "R5", "R6"],
    )
    moves = [{"do": "discard", "tile": "R7"}]
    turn = okey.replay("R7 K2", ["R4 R5 R6"], moves)
    assert (turn.moves, turn.rack, turn.table) == (moves, ["K2"], [["R4", "R5", "R6"]])
    assert (turn.cost, turn.steps[0].fine, turn.reason) == (103, 101, "playable-discarded")
    assert okey.best_turn("R5 R7", "R4 J R6").moves[-1] == {"do": "discard", "tile": "J"}
    opening = okey.best_opening("R11 R12 R13 K1", last_opening={"points": 0})
    assert (bool(opening), opening.melds) == (False, [["R11", "R12", "R13"]])
    assert (opening.points, opening.points_short, opening.pairs_short) == (36, 65, 5)
    win = okey.check_win(RACK, seen="Y6")
    assert (bool(win), win.away, win.unseen) == (False, 1, {"Y6": 1, "Y9": 2, "F": 2, "J": 2})
    assert okey.check_win(f"{RACK} Y9").discards[0].tile == "B13"
    score = okey.score(PLAYERS, finisher=1)
    assert (score.scores, score.items[0][0].points) == ([-101, 108, 30, 303], -101)


def test_bad_input_is_a_value_error_with_a_code_and_a_field():
    with pytest.raises(ValueError) as raised:
        okey.check_meld("red 4-6")
    assert isinstance(raised.value, okey.BadInput)
    assert (raised.value.code, raised.value.field) == ("ambiguous-text", "tiles")


def test_the_door_takes_a_dict_or_json_text():
    assert handle({"op": "meld", "tiles": "R1 R2 R3"})["legal"] is True
    assert '"legal": true' in handle_json('{"op": "meld", "tiles": "R1 R2 R3"}')
    with pytest.warns(UnknownFieldWarning):
        handle({"op": "meld", "tiles": "R1 R2 R3", "indicater": "R1"})
