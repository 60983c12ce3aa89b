"""Exercises: a task and a position, whose answer the engine works out and judges.

Each module ends with the `TASKS` that it asks.
"""

from typing import Any

from okey.exercises import arranging, counting, goals, picking, scores, yes_no
from okey.exercises.model import Exercise, Question, Task

TASKS: dict[str, Task] = {
    name: task
    for module in (yes_no, picking, counting, scores, arranging, goals)
    for name, task in module.TASKS.items()
}
FIELDS = frozenset(name for task in TASKS.values() for name in (*task.needs, *task.takes))


def task_of(exercise: Exercise) -> Task:
    task = TASKS[exercise.task]
    return task.goals.get(exercise.goal, task)


def pose(exercise: Exercise) -> Question[Any]:
    return task_of(exercise).pose(exercise)
