"""The task of picking a discard in the 14-tile game."""

from okey.exercises.model import HELD, Exercise, Task
from okey.exercises.picking import PickOne


def _pick_discard(exercise: Exercise) -> PickOne:
    # Imported only now, so that other exercises do not make a browser fetch the whole coach.
    from okey.exercises.best_discard import PickDiscard

    return PickDiscard(exercise)


TASKS = {
    "pick-discard": Task(
        _pick_discard, ("rack",), ("seen", "picked"), "14", rack_sizes=(HELD + 1, HELD + 1)
    ),
}
