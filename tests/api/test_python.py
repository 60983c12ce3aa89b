import doctest
import subprocess
import sys

import pytest

import okey
from okey import functions, rules, tiles
from okey.api import handle
from okey.values import game, meld, turn


@pytest.mark.parametrize("module", [okey, functions, game, meld, rules, tiles, turn])
def test_doctests(module):
    results = doctest.testmod(module)
    assert results.attempted > 0
    assert results.failed == 0


def test_a_refusal_is_a_false_verdict():
    verdict = okey.place(["R4", "R5", "R6"], "R7", opened="none", lang="tr")
    assert not verdict
    assert (verdict.reason, verdict.action, verdict.meld) == (
        "not-opened",
        None,
        ["R4", "R5", "R6"],
    )


@pytest.mark.parametrize("function", [okey.check_meld, okey.best_opening, okey.best_turn])
def test_bad_input_raises_with_its_code_and_sentence(function):
    with pytest.raises(okey.BadInput, match="Kırmızı 1") as raised:
        function("R1 R1 R1", lang="tr")
    assert raised.value.code == "too-many-copies"
    assert raised.value.field in ("tiles", "rack")


def test_the_best_turn_replays():
    position = ("R5 K9 B13 R7 Y2 B9", ["R4 J R6", "R9 B9 Y9 J", "B10 B11 B12"])
    best = okey.best_turn(*position)
    assert okey.replay(*position, best.moves).finished


@pytest.mark.parametrize("seed", range(10))
def test_best_opening_agrees_with_the_open_op(seed):
    dealt = handle({"op": "deal", "seed": seed})
    reply = handle({"op": "open", "rack": dealt["rack"], "indicator": dealt["indicator"]})
    best = okey.best_opening(dealt["rack"], indicator=dealt["indicator"])
    for name in ("opens", "points", "melds", "pair_count", "pairs"):
        assert getattr(best, name) == reply[name]
    assert {"points": best.points_short, "pairs": best.pairs_short} == reply["short"]


def test_the_door_loads_no_solver_until_one_is_asked_for():
    script = (
        "import okey.api, sys; print([m for m in sys.modules if 'solver' in m or 'values' in m])"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "[]"


def test_a_turn_is_true_when_legal_and_an_opening_when_it_opens():
    assert okey.replay("R7 K2", "R4 R5 R6", [{"do": "place", "tile": "R7", "to": 1}])
    assert not okey.replay("R7 K2", "R4 R5 R6", [{"do": "place", "tile": "K2", "to": 1}])
    assert okey.best_opening("R11 R12 R13 B11 B12 B13 Y11 Y12 Y13")
    assert not okey.best_opening("R1 R2 R3")
