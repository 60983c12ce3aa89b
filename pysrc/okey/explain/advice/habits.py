"""Faults of one kind, added up over a deal."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from okey.errors import Note
from okey.explain.advice.model import joined, said
from okey.rules import Rules

_HABITS = {
    "fines": ("fine",),
    "counting": ("failed-opening",),
    "showing": ("missed-show",),
    "finishing": ("missed-win", "missed-finish"),
    "feeding": ("feeds",),
    "wild": ("throws-wild",),
    "passing": ("missed-take",),
    "taking": ("needless-take", "draw", "draw-101"),
    "late": ("missed-opening", "missed-pairs"),
    "early": ("wait", "stay-closed"),
    "way": ("open", "open-pairs"),
    "holding": ("missed-lay", "missed-exchange"),
    "okey": ("hold-okey", "wait-for-okey"),
    "breaking": ("loses-ground", "broken-meld", "broken-pair"),
}
_HABIT_FOR = {reason: habit for habit, reasons in _HABITS.items() for reason in reasons}


class Habit(NamedTuple):
    note: Note
    """Under the reason of its costliest fault."""
    times: int
    loss: float


def costliest_habit(faults: Iterable[tuple[str, float]], rules: Rules) -> Habit | None:
    """From the reason and the loss of each fault, costliest first."""
    kinds = defaultdict(list)
    for reason, loss in faults:
        kinds[_HABIT_FOR.get(reason, "keeping")].append((reason, loss))
    if not kinds:
        return None
    totals = {habit: sum(loss for _, loss in kinds[habit]) for habit in kinds}
    habit = max(totals, key=totals.__getitem__)
    (reason, _), times, loss = kinds[habit][0], len(kinds[habit]), totals[habit]
    cost = said(reason, f"cost-{'101' if rules.is_101 else '14'}", count=times, points=round(loss))
    return Habit(joined(said(reason, f"habit-{habit}"), cost), times, loss)
