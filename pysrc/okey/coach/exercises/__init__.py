"""Exercises: a task and a position, whose answer the engine works out and judges."""

from collections.abc import Callable
from typing import Any, Literal, NamedTuple

from okey.coach.exercises import counting, picking, scores, yes_no
from okey.coach.exercises.arranging import Arrange
from okey.coach.exercises.discarding import PickDiscard
from okey.coach.exercises.goals import play_to_goal
from okey.coach.exercises.model import Exercise, Question


class Task(NamedTuple):
    """How a task is asked, the fields that it needs and may have, and the game that has it."""

    pose: Callable[[Exercise], Question[Any]]
    needs: tuple[str, ...]
    takes: tuple[str, ...] = ()
    game: Literal["101", "14"] | None = None


_TURN = ("table", "opened", "taken")

TASKS = {
    "is-meld": Task(yes_no.is_meld, ("tiles",)),
    "can-place": Task(
        yes_no.can_place, ("meld", "tile"), ("rack", "opened", "action", "end"), "101"
    ),
    "is-legal": Task(yes_no.is_legal, ("rack", "moves"), _TURN, "101"),
    "is-win": Task(yes_no.is_win, ("rack",), (), "14"),
    "can-open": Task(yes_no.can_open, ("rack",), (), "101"),
    "pick-okey": Task(picking.pick_okey, (), ("choices",)),
    "pick-wild": Task(picking.pick_wild, ("rack",)),
    "pick-meld": Task(picking.pick_meld, ("tiles", "choices")),
    "pick-fits": Task(picking.pick_fits, ("table", "rack"), ("action",), "101"),
    "pick-helpful": Task(picking.pick_helpful, ("rack", "choices"), (), "14"),
    "pick-fined": Task(picking.pick_fined, ("rack",), ("table",), "101"),
    "pick-discard": Task(PickDiscard, ("rack",), ("seen", "picked"), "14"),
    "count-tiles": Task(counting.count_tiles, ("of",)),
    "count-points": Task(counting.count_points, ("tiles",)),
    "count-opening": Task(counting.count_opening, ("rack",), (), "101"),
    "count-pairs": Task(counting.count_pairs, ("rack",), (), "101"),
    "count-away": Task(counting.count_away, ("rack",), (), "14"),
    "count-penalty": Task(scores.count_score, ("rack",), ("opened",), "101"),
    "count-score": Task(scores.count_score, ("ending",), ("role", "rack", "opened", "fines")),
    "arrange": Task(Arrange, ("rack", "goal")),
    "play": Task(play_to_goal, ("rack", "goal"), (*_TURN, "count"), "101"),
}

FIELDS = frozenset(name for task in TASKS.values() for name in (*task.needs, *task.takes))


def pose(exercise: Exercise) -> Question[Any]:
    return TASKS[exercise.task].pose(exercise)
