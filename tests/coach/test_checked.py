"""The coach in positions that a player can check by counting. The cases are in `checked.jsonl`."""

import json
from pathlib import Path
from statistics import fmean

import pytest

from build_scripts.bench.coherence import any_rules, decisions, draw_gap, faults_in
from okey.api import handle
from okey.api.games import movers_position
from okey.chance import Chance
from okey.game import new_deal, read_record
from okey.odds.colours import Recolouring
from okey.odds.options import Odds
from okey.rules import PRESETS
from okey.tiles import COLOURS

LINES = Path(__file__).with_name("checked.jsonl").read_text("utf-8").splitlines()
REQUESTS = {case["name"]: case["request"] for case in map(json.loads, LINES)}


def plans(name, **changes):
    """The best choice of each plan, best first."""
    best = {}
    for choice in handle(REQUESTS[name] | changes)["choices"]:
        best.setdefault(choice["plan"], choice)
    return best


def test_the_last_draw_is_the_mean_over_the_unseen_tiles():
    draw = plans("the last draw")["draw"]
    assert (draw["points"], draw["grade"]) == (pytest.approx(148.2, abs=0.05), "best")


def test_the_last_draw_in_a_game_is_worth_the_positions_that_it_leads_to():
    deal = read_record(REQUESTS["the last draw, in a game"]["record"]).deal
    assert draw_gap(movers_position(deal)) < 1e-6


def test_a_last_draw_finishes_as_often_as_its_tiles_come():
    assert plans("an overrated finish")["draw"]["finish"] == pytest.approx(17 / 64, abs=0.001)


def test_waiting_is_priced_by_the_same_rules_as_finishing():
    low, usual, high = (
        plans("a lower penalty", rules={"unopened_penalty": penalty}) for penalty in (101, 202, 303)
    )
    assert [each["finish"]["points"] for each in (low, usual, high)] == [202, 303, 404]
    step = usual["wait"]["points"] - low["wait"]["points"]
    assert step > 30
    assert high["wait"]["points"] - usual["wait"]["points"] == pytest.approx(step, abs=0.01)
    assert low["finish"]["grade"] in ("best", "fine")


def test_a_turn_that_almost_never_comes_is_not_waited_for():
    choices = plans("waiting for a turn that never comes")
    assert next(iter(choices)) == "finish"
    assert choices["wait"]["finish"] < 0.02
    assert choices["wait"]["points"] < -50


def test_a_higher_threshold_never_raises_the_chance_of_opening():
    name = "a threshold that nobody reaches"
    discards = [plans(name, rules={"opening_threshold": n})["discard"] for n in (51, 81, 101, 300)]
    chances = [choice["open"] for choice in discards]
    assert chances == sorted(chances, reverse=True)
    assert discards[-1]["points"] < 5


def test_a_wait_at_the_stocks_end_in_traditional_seldom_wins():
    assert 0 < plans("the stock's end in traditional")["wait"]["finish"] < 0.02


@pytest.mark.parametrize("name", ["a hidden win", "a hidden finish"])
def test_a_finish_is_among_a_hints_choices_and_never_marked_down(name):
    assert plans(name)["finish"]["grade"] in ("best", "fine")


def test_of_choices_within_the_error_the_nearest_a_win_is_advised():
    deal = read_record(REQUESTS["advice against itself"]["record"]).deal
    options = Odds(movers_position(deal)).options
    assert options[0].choice.away == min(each.choice.away for each in options)


def test_whoever_finishes_has_opened():
    draw = plans("finishing without opening")["draw"]
    assert 0 < draw["finish"] < draw["open"]


@pytest.mark.parametrize("seed", range(6))
def test_no_chance_contradicts_another_and_no_finish_is_hidden(seed):
    positions = list(decisions(new_deal(any_rules(seed), seed)))
    assert [faults_in(each) for each in positions[-12:]] == [[]] * 12


@pytest.mark.parametrize("preset", PRESETS)
def test_swapping_colours_changes_no_value(preset):
    chance, compared = Chance("colours"), []
    for position in list(decisions(new_deal(PRESETS[preset], 8)))[::3][:12]:
        swap = Recolouring(
            dict(zip(COLOURS, chance.shuffled(COLOURS), strict=True)), position.setting
        )
        first, second = (
            sorted(option.choice.forecast.points for option in Odds(each).options)
            for each in (position, swap(position))
        )
        assert first == pytest.approx(second)
        compared.append(len(first))
    assert fmean(compared) > 2
