"""`review`: how seat 1 played a deal, judged only on what it could see at each move.

Takes `record`; optional `deal` (default the last).

Gives `measure`, the name of what `progress` counts, and `lower_is_better`; `progress`, as dealt and
after each of seat 1's turns (`at`, `turn`, `value`); `reason` and `message`, a summary; and up to
three `moments`, costliest first. Each has `at` (give it to the `game` op to try again), `turn`,
`rack`, the moves `played`, the `better` ones, `reason`, `message`, `lesson` (the path of a page on
the site), `proved` and its `label`. A missed finish or a needless fine is proved by exact search; a
better draw or discard is an estimate.
"""

from okey.api.acts import READER, act_json, read_game
from okey.api.advice import advice_fields
from okey.api.request import Reply, Request
from okey.coach.advice.model import Moment, said
from okey.coach.advice.review import review
from okey.tiles import codes, in_order


def answer(request: Request) -> Reply:
    measure, progress, moments, summary = review(read_game(request).deal, READER)
    return {
        "measure": request.say(measure),
        "lower_is_better": True,
        "progress": [point._asdict() for point in progress],
        **request.explain(summary),
        "moments": [_moment_fields(request, moment) for moment in moments],
    }


def _moment_fields(request: Request, moment: Moment) -> Reply:
    choice, better, _ = moment
    return {
        "at": choice.at,
        "turn": choice.view.turns + 1,
        "rack": codes(in_order(choice.view.rack)),
        "played": [act_json(move) for move in choice.played],
        "better": [act_json(move) for move in better.moves],
        **advice_fields(request, better),
        "label": request.say(said("label", "proved" if better.proved else "estimated")),
    }
