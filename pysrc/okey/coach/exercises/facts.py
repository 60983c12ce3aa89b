"""What a learner must be told that the tiles do not show."""

from collections.abc import Iterator

from okey.coach.exercises.model import Exercise, words
from okey.errors import Note

_AFTER_OPENING = ("can-place", "is-legal", "pick-fits", "count-penalty")


def facts_of(exercise: Exercise) -> Iterator[Note]:
    rules = exercise.setting.rules
    scores_rack = exercise.task == "count-score" and rules.is_101 and exercise.role != "finisher"
    if scores_rack or exercise.task in _AFTER_OPENING:
        yield words(f"fact.opened-{exercise.opened}")
    if exercise.taken:
        yield words("fact.taken", tile=exercise.taken)
    if exercise.fines:
        yield words("fact.fines", count=exercise.fines)
    for switch in rules.changes:
        yield words("fact.house-rule", rule=(switch))
