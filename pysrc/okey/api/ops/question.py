"""A short question on a fresh position, for a drill or a test."""

from typing import Annotated, TypedDict

from okey.api.exercises import WrittenTask, task_fields
from okey.exercises.puzzles.skills import SKILLS, lesson_for, question
from okey.locales import language
from okey.reading.decoding import CHECKED_LATER, one_of
from okey.reading.fields import Request, Seed
from okey.rules import read_rules


class QuestionRequest(Request):
    skill: Annotated[str, CHECKED_LATER]
    seed: Seed


class QuestionReply(TypedDict):
    exercise: WrittenTask
    """The fields to send to `exercise` and `judge`."""
    lesson: str
    """The page that teaches it."""


def answer(request: QuestionRequest, lang: str) -> QuestionReply:
    skill = one_of(request["skill"], tuple(SKILLS), "skill")
    rules = read_rules(request.get("rules"))
    fourteen = language(lang).preset if rules.is_101 else rules.preset
    exercise = question(skill, fourteen, request["seed"])
    return {"exercise": task_fields(exercise), "lesson": f"{lesson_for(skill, exercise)}/"}
