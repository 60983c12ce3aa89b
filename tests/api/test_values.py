"""The public values: what they accept, what they refuse, and that the door agrees with them."""

import copy
import pickle
import re
from pathlib import Path
from xml.etree import ElementTree

import pytest

import okey
from okey import BadInput, Discard, Draw, Game, Lay, Meld, Place, Rules, Take, Tile, Turn
from okey.api import handle
from okey.reading.moves import move_fields
from okey.solver.best import cheapest_turn

R5, B13 = Tile("R", 5), Tile("B", 13)
TURN = Turn.parse("R5 B13 Y2", "R4 J R6 | B10 B11 B12")
RUN = Meld.parse("R4 J R6")
GAME = Game.new(Rules(partners=True), seed=7)
VALUES = [R5, Rules("classic", seven_pairs=True), RUN, TURN, GAME]


@pytest.mark.parametrize("value", VALUES, ids=repr)
def test_a_value_is_immutable_hashable_and_can_be_copied(value):
    for twin in (copy.deepcopy(value), pickle.loads(pickle.dumps(value))):
        assert (twin, hash(twin), type(twin)) == (value, hash(value), type(value))
    with pytest.raises(AttributeError):
        value.anything = 1


@pytest.mark.parametrize("value", [RUN, TURN, GAME], ids=repr)
def test_the_reference_lists_every_member(value):
    members = {name for name in dir(value) if not name.startswith("_")}
    for page in Path(__file__).parents[2].glob("docs/reference/python*.md"):
        entry = re.search(rf"^`{type(value).__name__}\..*\n:.*", page.read_text("utf-8"), re.M)
        assert set(re.findall(r"`(?:\w+\.)?(\w+)", entry[0])) == members


def test_rules_start_from_their_preset():
    rules = Rules("classic").replace(turn_limit=None)
    assert (rules.false_joker_wild, rules.turn_limit) == (True, None)
    assert repr(rules) == "Rules('classic', turn_limit=None)"
    assert Meld.parse("R12 R13 R1", rules=Rules("traditional")).kind == "run"


@pytest.mark.parametrize(
    ("call", "code", "field"),
    [
        (lambda: Tile("R", 14), "bad-request", "tile"),
        (lambda: Tile("R", True), "bad-request", "tile"),
        (lambda: Tile.parse("R4 R5"), "bad-request", "tile"),
        (lambda: Tile.parse(5), "bad-request", "tile"),
        (lambda: Tile.parse("R5", lang="de"), "bad-request", "lang"),
        (lambda: Rules(partner=True), "bad-request", "rules"),
        (lambda: Rules("classic", escalating=True), "bad-request", "rules"),
        (lambda: Meld.parse("R12 R13 R1"), "no-wrap", "tiles"),
        (lambda: Meld.parse("red 4-6"), "ambiguous-text", "tiles"),
        (lambda: Meld.parse("R1 R2 R3", rules="classic").place(R5), "bad-request", "rules"),
        (lambda: Meld.parse("R5 R5").place(R5), "too-many-copies", "tile"),
        (lambda: RUN.place(Tile("F")), "needs-indicator", "tile"),
        (lambda: RUN.place(Tile("J"), end="top"), "bad-request", "end"),
        (lambda: Turn.parse(""), "bad-request", "rack"),
        (lambda: Turn.parse("R5 R5", "R4 R5 R6"), "too-many-copies", "rack"),
        (lambda: Turn.parse("R5", opened="yes"), "bad-request", "opened"),
        (lambda: TURN.play(Place(R5, 0)), "bad-request", "to"),
        (lambda: TURN.play(Place(R5, 9)), "bad-request", None),
        (lambda: Game.new(seed=-1), "bad-request", "seed"),
        (lambda: Game.from_record(GAME.record[:-1]), "bad-record", "record"),
        (lambda: GAME.bot_moves("master"), "bad-request", "level"),
        (GAME.next_deal, "bad-request", None),
    ],
)
def test_bad_input_names_its_cause(call, code, field):
    with pytest.raises(BadInput) as raised:
        call()
    assert (raised.value.code, raised.value.field) == (code, field)


@pytest.mark.parametrize("move", [{"do": "draw"}, Draw(), Discard("R5"), Lay("R4 R5 R6")])
def test_what_is_not_a_move_of_tiles_is_a_type_error(move):
    with pytest.raises(TypeError):
        TURN.play(move)


def test_a_bug_raises_itself_everywhere_but_at_the_door(monkeypatch):
    monkeypatch.setattr("okey.solver.best.plans_for", lambda *_: 1 / 0)
    cheapest_turn.cache_clear()
    for call in (TURN.best, lambda: okey.best_turn("R5 R7")):
        with pytest.raises(ZeroDivisionError):
            call()
    assert handle({"op": "best", "rack": "R5 R7"})["error"]["code"] == "internal-error"


def test_a_refusal_is_a_false_verdict_in_the_values_language():
    turn = Turn.parse(TURN.rack, TURN.table, lang="tr")
    line = turn.play(Place(B13, 2), Place(R5, 2), Discard(R5))
    assert (bool(line), line.reason, line.moves) == (False, "wrong-colour", (Place(B13, 2),))
    assert "Kırmızı 5" in line.message
    assert (turn, line.turn.rack) == (TURN, (R5, Tile("Y", 2)))
    assert not Turn.parse("K1 Y5", "R4 R5 R6", taken="K1").best()


def test_a_failed_opening_is_refused_and_fined():
    turn = Turn.parse("R1 R2 R3 R5", opened="none", rules=Rules(failed_opening_fine=True))
    line = turn.play(Lay(turn.rack[:3]), Discard(R5))
    assert (line.legal, line.turn.fine) == (False, 101)


def test_a_tile_is_played_as_the_indicator_makes_it():
    turn = Turn.parse("R5 K2", "B1 B2 B3", indicator="R4")
    assert turn.rack[0] == Tile("J")
    assert str(turn.play(Place(R5, 1)).turn.table[0]) == "B1 B2 B3 J=B4"


@pytest.mark.parametrize("seed", range(5))
def test_the_best_line_is_the_doors_and_replays(seed):
    turn = Game.new(Rules(opening_threshold=51), seed=seed).turn
    best = turn.best()
    asked = okey.best_turn(turn.rack, opened="none", rules=turn.rules, indicator=turn.indicator)
    assert (list(map(move_fields, best.moves)), best.message) == (asked.moves, asked.message)
    assert turn.play(*best.moves).turn == best.turn


@pytest.mark.parametrize("preset", ["101", "classic", "traditional"])
def test_a_match_is_played_out_and_the_door_opens_its_record(preset):
    game = Game.new(preset, seed=3, deals=2)
    assert game.play(Take()).game == game
    wins = 0
    while not game.is_over:
        if game.phase == "over":
            game = game.next_deal()
        win = game.winning_move()
        played = game.play(win) if win else game.play(*game.bot_moves("medium"))
        assert played, played.message
        game, wins = played.game, wins + bool(win)
    assert wins == (0 if preset == "101" else 2)
    result = handle({"op": "game", "record": game.record})["position"]["result"]
    assert tuple(seat["points"] for seat in result["seats"]) == game.scores[-1]


@pytest.mark.parametrize(
    ("value", "codes"),
    [
        (Tile("F"), "F"),
        (TURN.rack[0], "R5"),
        (TURN.best().moves[-1].tile, "Y2"),
        (RUN, "R4 J=R5 R6"),
        (Turn.parse("F", [RUN], indicator="K1"), "K1 R4 J=R5 R6 F"),
    ],
)
def test_a_value_draws_its_tiles(value, codes):
    drawn = (part.get("data-tile") for part in ElementTree.fromstring(value._repr_svg_()).iter())
    assert list(filter(None, drawn)) == codes.split()
