"""An exercise made ready to ask, with its hints and one solution."""

from typing import NotRequired, TypedDict

from okey.api.exercises import (
    CodedAnswer,
    ExercisePosition,
    GivenAnswer,
    HelpfulDraws,
    TaskRequest,
    answer_fields,
    draws_fields,
    position_fields,
    read_answer,
    read_exercise,
    sentences,
)
from okey.api.fields import Explained, code_of, explain, table_codes
from okey.errors import in_field
from okey.exercises import pose
from okey.exercises.facts import as_real, facts_of, proposal
from okey.exercises.model import Kind
from okey.exercises.playing import Play
from okey.exercises.questions import Pick
from okey.exercises.topics import topic_of
from okey.messages import say
from okey.reading.fields import Codes
from okey.tiles import codes, okey_for


class ExerciseRequest(TaskRequest):
    mistakes: NotRequired[bool]
    so_far: NotRequired[GivenAnswer]
    """The moves played or the melds made. The hints then start from there."""


class ExerciseHint(TypedDict):
    """A sentence, with the tiles and the table meld that it points at."""

    message: str
    tiles: Codes
    meld: int | None


class Mistake(Explained):
    answer: CodedAnswer
    topic: str


class RealView(TypedDict):
    """The position as a real table shows it."""

    indicator: str | None
    """The position's own, or for an okey that has none, one that changes nothing."""
    okey: str | None
    """The face printed on the okey."""
    rack: Codes
    """Unsorted."""


class ExerciseReply(TypedDict):
    kind: Kind
    prompt: str
    facts: list[str]
    """What a learner must be told."""
    position: ExercisePosition
    real: RealView
    topic: str
    moves: NotRequired[list[str]]
    """The moves to judge, in words."""
    choices: NotRequired[Codes]
    single: NotRequired[bool]
    right: NotRequired[Codes]
    """Every choice that is right. Where a `single` one is asked for, the first is the `answer`."""
    solvable: bool
    """If not, `reason` and `message` say why, and the fields after them are absent."""
    reason: NotRequired[str]
    message: NotRequired[str]
    hints: NotRequired[list[ExerciseHint]]
    answer: NotRequired[CodedAnswer]
    explanation: NotRequired[list[str]]
    melds: NotRequired[list[Codes]]
    """The arrangement that shows why."""
    purposes: NotRequired[list[str]]
    """What each move of the answer is for."""
    draws: NotRequired[list[HelpfulDraws]]
    """The tiles that would help after the discard."""
    mistakes: NotRequired[list[Mistake]]


def answer(request: ExerciseRequest, lang: str) -> ExerciseReply:
    exercise = read_exercise(request)
    question = pose(exercise)
    solution = question.solution()
    indicator, rack = as_real(exercise)
    reply: ExerciseReply = {
        "kind": question.kind,
        "prompt": say(question.prompt, lang),
        "facts": sentences(facts_of(exercise, solution.answer), lang),
        "position": position_fields(exercise),
        "real": {
            "indicator": code_of(indicator),
            "okey": code_of(indicator and okey_for(indicator)),
            "rack": codes(rack),
        },
        "topic": question.topic,
        "solvable": solution.answer is not None,
    }
    if exercise.moves:
        reply["moves"] = [say(proposal(move, exercise), lang) for move in exercise.moves]
    if isinstance(question, Pick):
        reply["choices"], reply["single"] = codes(question.choices), question.single
        reply["right"] = codes(question.right)
    if solution.answer is None:
        return {**reply, **explain(solution.notes[0], lang)}
    hints = question.hints()
    if "so_far" in request:
        with in_field("so_far"):
            so_far = read_answer(request["so_far"], "so_far", exercise, question.kind)
            hints = question.hints_after(so_far)
    reply["hints"] = [
        {"message": say(hint.note, lang), "tiles": codes(hint.tiles), "meld": hint.meld}
        for hint in hints
    ]
    reply["answer"] = answer_fields(solution.answer, question.kind)
    reply["explanation"] = sentences(solution.notes, lang)
    reply["melds"] = table_codes(solution.melds)
    if draws := question.draws(solution.answer):
        reply["draws"] = draws_fields(draws)
    if isinstance(question, Play):
        reply["purposes"] = [say(purpose, lang) for purpose in question.purposes()]
    if request.get("mistakes"):
        reply["mistakes"] = [
            {
                "answer": answer_fields(mistake, question.kind),
                **explain(judgement.notes[0], lang),
                "topic": topic_of(judgement.notes[0], question.topic),
            }
            for mistake in question.tries()
            if (judgement := question.judge(mistake)).status == "wrong"
        ]
    return reply
