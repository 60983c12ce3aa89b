"""An exercise made ready to ask, with its hints and one solution.

Takes `task` and that task's fields. Gives `kind` (`yes-no`, `pick`, `count`, `arrange`, `play`),
`prompt`, `facts` (what a learner must be told), `position`, `topic` and `solvable`; for a `pick`
also `choices` and `single`; for `is-legal` the `moves` in words.
 Where the exercise cannot be solved or asks nothing, `reason`
(`unsolvable`, `trivial`) and `message` say why. Otherwise it gives `hints` (each a `message`, with
the `tiles` and the table `meld` that it points at), `answer` (in the form that `judge` takes),
`explanation` (sentences) and `melds` (the arrangement that shows why). With `"mistakes": true` it
also gives `mistakes`: likely wrong answers, each with its `reason`, `message` and `topic`.
"""

from okey.api.exercises import answer_fields, position_fields, read_exercise, sentences
from okey.api.positions import table_codes
from okey.api.request import Reply, Request
from okey.coach.exercises import pose
from okey.coach.exercises.facts import facts_of, proposal
from okey.coach.exercises.picking import Pick
from okey.coach.exercises.topics import topic_of
from okey.errors import Note
from okey.tiles import codes


def answer(request: Request) -> Reply:
    exercise = read_exercise(request)
    question = pose(exercise)
    solution = question.solution()
    known = None if isinstance(solution, Note) else solution.answer
    reply: Reply = {
        "kind": question.kind,
        "prompt": request.say(question.prompt),
        "facts": sentences(request, facts_of(exercise, known)),
        "position": position_fields(exercise),
        "topic": question.topic,
        "solvable": not isinstance(solution, Note),
    }
    if exercise.moves:
        reply["moves"] = [request.say(proposal(move, exercise)) for move in exercise.moves]
    if isinstance(question, Pick):
        reply |= {"choices": codes(question.choices), "single": question.single}
    if isinstance(solution, Note):
        return reply | request.explain(solution)
    reply |= {
        "hints": [
            {"message": request.say(hint.note), "tiles": codes(hint.tiles), "meld": hint.meld}
            for hint in question.hints()
        ],
        "answer": answer_fields(solution.answer, question.kind),
        "explanation": sentences(request, solution.notes),
        "melds": table_codes(solution.melds),
    }
    if request.flag("mistakes"):
        reply["mistakes"] = [
            {
                "answer": answer_fields(mistake, question.kind),
                **request.explain(judgement.notes[0]),
                "topic": topic_of(judgement.notes[0], question.topic),
            }
            for mistake, judgement in question.mistakes()
        ]
    return reply
