"""Another exercise on the same point, with an answer of its own."""

from typing import TypedDict

from okey.api.exercises import TaskRequest, WrittenTask, read_exercise, task_fields
from okey.chance import Chance
from okey.exercises.variants import variant
from okey.reading.fields import Seed


class VariantRequest(TaskRequest):
    seed: Seed


class VariantReply(TypedDict):
    exercise: WrittenTask | None
    """The fields to send to `exercise` and `judge`. None where the answer cannot change."""


def answer(request: VariantRequest, lang: str) -> VariantReply:
    other = variant(read_exercise(request), Chance("variant", request["seed"]))
    return {"exercise": other and task_fields(other)}
