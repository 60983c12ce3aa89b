"""An exercise made ready to ask, with its hints and one solution.

Takes `task` and that task's fields, of which those in brackets are optional. With no `rules`, a
task that only the 14-tile game has is `classic`.

- Yes or no: `is-meld` (`tiles`); `can-place` (`meld`, `tile`, [`rack`, `opened`, `action`, `end`]);
  `is-legal` (`rack`, `moves`, [`table`, `opened`, `taken`]); `is-win` and `can-open` (`rack`).
- Pick: `pick-okey` (`indicator`, [`choices`]); `pick-wild` (`indicator`, `rack`); `pick-meld`
  (`tiles`, `choices`); `pick-fits` (`table`, `rack`, [`action`]); `pick-helpful` (`rack`,
  `choices`); `pick-fined` (`rack`, [`table`]); `pick-discard` (`rack`, [`seen`, and `picked`, what
  the next player picked up]).
- Count: `count-tiles` (`of`: `box`, `colour`, `wild`, `hand`, `starter`, `stock`, `players`);
  `count-points` (`tiles`); `count-opening`, `count-pairs` and `count-away` (`rack`);
  `count-penalty` (`rack`, [`opened`]); `count-score` (`ending`: `finish`, `okey`, `pairs`,
  `pairs-okey`, `elden`, `elden-okey`, `stock-out`, [`rack`, `opened`, `fines`, and `role`:
  `opponent`, `finisher`, `partner`]).
- `arrange` (`rack`, `goal`: `melds`, `win`, `open`, `most-points`).
- `play` (`rack`, `goal`: `open`, `open-pairs`, `lay-off`, `exchange`, `finish`, `finish-okey`,
  `least-cost`, `no-fine`, [`table`, `opened`, `taken`, and `count` of lay-offs or exchanges]).

Gives `kind` (`yes-no`, `pick`, `count`, `arrange`, `play`), `prompt`, `facts` (what a learner must
be told), `position`, `topic` and `solvable`; for a `pick` also `choices` and `single`; for
`is-legal` the `moves` in words. Where the exercise cannot be solved or asks nothing, `reason`
(`unsolvable`, `trivial`) and `message` say why. Otherwise it gives `hints` (each a `message`, with
the `tiles` and the table `meld` that it points at), `answer` (in the form that `judge` takes),
`explanation` (sentences), `melds` (the arrangement that shows why) and, for `play`, `purposes`
(what each move is for). With `"mistakes": true` it also gives `mistakes`: likely wrong answers,
each with its `reason`, `message` and `topic`.
"""

from okey.api.exercises import answer_fields, position_fields, read_exercise, sentences
from okey.api.positions import table_codes
from okey.api.request import Reply, Request
from okey.coach.exercises import pose
from okey.coach.exercises.facts import facts_of, proposal
from okey.coach.exercises.picking import Pick
from okey.coach.exercises.playing import Play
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
    if isinstance(question, Play):
        reply["purposes"] = list(map(request.say, question.purposes()))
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
