"""Each theme is checked by the exhaustive searches, which share no code with the solvers."""

import json
import os
from datetime import date, timedelta

import pytest

from okey.api import handle
from okey.exercises import pose
from okey.exercises.puzzles import LEVELS, THEMES, daily, puzzle
from okey.moves import replay
from okey.tiles import without
from tests.released.samples import PUZZLES
from tests.solver import turn_oracle, win_oracle

KINDS = [(theme, level) for theme in THEMES for level in range(1, LEVELS + 1)]
SEEDS = int(os.environ.get("OKEY_PUZZLE_SEEDS", "2"))


def solved(exercise):
    """Where the solution leads, by the rules code."""
    verdicts = replay(exercise.position.turn, pose(exercise).solution().answer)
    assert all(verdict.legal for verdict in verdicts) and verdicts[-1].turn.discarded
    return verdicts[-1].turn


def best_without(exercise, kind):
    return turn_oracle.best_rank(exercise.position.turn, [kind])


def needs_opening(exercise):
    rack, setting = exercise.rack, exercise.setting
    points, pairs = turn_oracle.most_points(rack, setting), turn_oracle.most_pairs(rack, setting)
    return 101 <= points <= 121 and pairs < 5


def has_one_best_discard(exercise):
    rack, setting = exercise.rack, exercise.setting
    unseen = setting.in_play()
    unseen.subtract([*rack, *exercise.position.seen])

    def rank(tile):
        away, helpful = win_oracle.search(without(rack, [tile]), setting)
        return away, -sum(unseen[each] for each in helpful)

    (best, tile), (second, _) = sorted((rank(tile), tile) for tile in set(rack))[:2]
    codes = {"rack": [t.code for t in rack], "seen": [t.code for t in exercise.position.seen]}
    task = {"task": exercise.task, "indicator": setting.indicator.code, **codes}
    return best < second and handle({"op": "exercise", **task})["answer"] == [tile.code]


def finishes_only_with(kind):
    return lambda each: solved(each).finished and best_without(each, kind)[:2] == (True, True)


def needs_a_lay_off(exercise):
    return turn_oracle.rank(solved(exercise))[:3] < best_without(exercise, "lay-off")[:3]


NEEDS_ITS_THEME = {
    "open": needs_opening,
    "lay-off": needs_a_lay_off,
    "exchange": finishes_only_with("exchange"),
    "lay-off-then-exchange": finishes_only_with("lay-off-then-exchange"),
    "finish": lambda each: len(each.rack) > 1 and solved(each).finished,
    "finish-okey": lambda each: len(each.rack) > 1 and solved(each).with_okey,
    "discard": has_one_best_discard,
}


@pytest.mark.parametrize(("theme", "level"), KINDS)
def test_a_puzzle_needs_its_theme(theme, level):
    for seed in range(SEEDS * (1 if level == LEVELS or theme == "discard" else 3)):
        assert NEEDS_ITS_THEME[theme](puzzle(theme, level, seed)), seed


@pytest.mark.parametrize(("theme", "level"), KINDS)
def test_puzzles_differ_and_their_solutions_pass(theme, level):
    asked = {"op": "puzzle", "theme": theme, "level": level}
    tasks = [handle({**asked, "seed": seed})["exercise"] for seed in range(100, 106)]
    assert len({json.dumps(task) for task in tasks}) == len(tasks)
    for task in tasks:
        answer = handle({"op": "exercise", **task})["answer"]
        assert handle({"op": "judge", **task, "answer": answer})["status"] == "right"


def test_every_kind_of_puzzle_has_a_frozen_link():
    assert {(name.get("theme"), name.get("level")) for name, _ in PUZZLES} >= set(KINDS)


def test_a_year_of_daily_puzzles_has_every_kind_and_no_repeat():
    days = [date(2027, 1, 1) + timedelta(days) for days in range(365)]
    names = [daily(day.year, day.month, day.day) for day in days]
    assert len(set(names)) == len(days)
    assert {name[:2] for name in names} == set(KINDS)


@pytest.mark.parametrize(
    ("name", "field"),
    [
        ({"date": "2027-02-29"}, "date"),
        ({"date": "31.12.2026"}, "date"),
        ({"theme": "mate", "seed": 1}, "theme"),
        ({"theme": "open", "seed": 1, "level": 4}, "level"),
        ({"theme": "open", "seed": -1}, "seed"),
        ({"theme": "open", "seed": 1, "version": 2}, "version"),
    ],
)
def test_a_bad_puzzle_name_points_at_its_field(name, field):
    assert handle({"op": "puzzle", **name})["error"]["field"] == field
