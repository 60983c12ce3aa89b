"""A learner's answer to an exercise. Any right answer passes.

Takes `task`, its fields as for `exercise`, and `answer`: true or false, the tiles picked, a number,
the melds arranged so far, or the moves played so far. Gives `status` (`right`, `wrong`, or
`unfinished` while an arrangement or a turn can go on), `reason`, `message`, `explanation` (all the
sentences, the message first), `topic` (the part of the rules concerned) and `at_fault` (tiles
wrongly picked). For an arrangement whose groups may all stand, it gives them as `melds`.
"""

from okey.api.exercises import read_answer, read_exercise, sentences
from okey.api.positions import table_codes
from okey.api.request import Reply, Request
from okey.coach.exercises import pose
from okey.coach.exercises.topics import topic_of
from okey.tiles import codes


def answer(request: Request) -> Reply:
    exercise = read_exercise(request)
    question = pose(exercise)
    with request.reading("answer"):
        status, notes, at_fault, melds = question.judge(
            read_answer(request, exercise, question.kind)
        )
    return {
        "status": status,
        **request.explain(notes[0]),
        "explanation": sentences(request, notes),
        "topic": topic_of(notes[0], question.topic),
        "at_fault": codes(at_fault),
        **({} if melds is None else {"melds": table_codes(melds)}),
    }
