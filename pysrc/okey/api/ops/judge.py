"""A learner's answer to an exercise. Any right answer passes."""

from typing import NotRequired

from okey.api.exercises import (
    GivenAnswer,
    HelpfulDraws,
    TaskRequest,
    draws_fields,
    read_answer,
    read_exercise,
    sentences,
)
from okey.api.fields import Explained, table_codes
from okey.errors import in_field
from okey.exercises import pose
from okey.exercises.model import Status
from okey.exercises.topics import topic_of
from okey.messages import say
from okey.reading.fields import Codes
from okey.tiles import codes


class JudgeRequest(TaskRequest):
    answer: GivenAnswer
    """The moves played so far, yes or no, a number, or the tiles picked or arranged so far."""


class JudgeReply(Explained):
    status: Status
    explanation: list[str]
    """All the sentences, with the message first."""
    topic: str
    at_fault: Codes
    """Tiles wrongly picked."""
    melds: NotRequired[list[Codes]]
    """An arrangement as it was read, when all of its groups may stand."""
    draws: NotRequired[list[HelpfulDraws]]
    """After the discard that was picked and, if that is wrong, after the best."""


def answer(request: JudgeRequest, lang: str) -> JudgeReply:
    exercise = read_exercise(request)
    question = pose(exercise)
    with in_field("answer"):
        given = read_answer(request["answer"], "answer", exercise, question.kind)
        status, notes, at_fault, melds = question.judge(given)
    reply: JudgeReply = {
        "status": status,
        "reason": notes[0].reason,
        "message": say(notes[0], lang),
        "explanation": sentences(notes, lang),
        "topic": topic_of(notes[0], question.topic),
        "at_fault": codes(at_fault),
    }
    if melds is not None:
        reply["melds"] = table_codes(melds)
    if draws := question.draws(given):
        reply["draws"] = draws_fields(draws)
    return reply
