"""Solvers state facts, and whatever advises asks the odds."""

import pytest

from build_scripts.bench.one_judge import agreements
from okey.api import handle
from okey.rules import PRESETS

TWO_ANSWERS = {"rules": "classic", "indicator": "B11"}
TWO_ANSWERS["rack"] = "R12 R13 R1 B4 B5 B6 B7 K9 Y9 R9 Y1 Y2 Y3 Y4 K2"
OPENS = "R10 R11 R12 R13 B10 B11 B12 B13 K3 K4 K5 Y1 Y5 B7 K9 R1 R4 Y8 Y12 B2 K7 K12"


@pytest.mark.parametrize("preset", PRESETS)
def test_a_hint_the_review_and_the_lab_advise_the_first_choice_of_the_odds(preset):
    found = [each for seed in range(2) for each in agreements(preset, seed)]
    assert len(found) > 10 and all(found)


def test_the_ruling_states_how_far_a_rack_is_and_names_no_discard():
    said = handle({"op": "ruling", **TWO_ANSWERS})["message"]
    assert said == "After the discard, this rack is at least 1 tile from a win."


def test_the_ruling_says_that_a_rack_opens_and_not_that_it_should():
    said = handle({"op": "ruling", "rack": OPENS})["message"]
    assert said.startswith("This rack opens: its runs and sets are worth 104 points")
    assert "If you open" in said and "discard" not in said


def test_best_calls_its_answer_the_cheapest_turn():
    for opened in ("none", "melds"):
        assert (
            "cheapest turn" in handle({"op": "best", "rack": "R1 K9", "opened": opened})["message"]
        )
