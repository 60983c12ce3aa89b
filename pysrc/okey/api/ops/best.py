"""The best whole turn in 101, move by move. Exact.

Takes `rack`, `table`; optional `opened`, `last_opening` and `taken` as `replay` does, and `played`
(moves already made in this turn, from which the answer goes on). The best turn is a finish with an
okey discard, then any finish, then the least `cost`, then the least sum left in the rack.

Gives `legal`; `moves`, which `replay` accepts after any `played`; `steps` (the verdict of `replay`
on each move, and `why` it is made); `hints` (sentences that give away more and more); `reason`
(`finished-with-okey`, `finished`, `least-cost` or `stays-closed`) and `message`; and the position
at the end as `replay` gives it: `rack`, `table`, `opened`, `discarded`, `finished`, `with_okey`,
`penalty`, `penalty_message`, `fine`, `cost` and, in an opening turn, `opening`.

Where no moves can end the turn, `legal` is false, `moves` is empty and `reason` is `taken-unused`,
`pair-opener` or `below-threshold`.
"""

from okey.api.positions import read_turn
from okey.api.request import Reply, Request
from okey.api.turns import move_fields, read_moves, steps_fields, turn_fields
from okey.moves import Turn, replay
from okey.solver.best import best_turn
from okey.solver.explaining import Explanation, why_stuck


def answer(request: Request) -> Reply:
    start = read_turn(request)
    if not start.rack:
        raise request.fault("rack", "best.empty-rack")
    turn = _after_played(request, start)
    line = best_turn(turn)
    if line is None:
        nothing: Reply = {"legal": False, "moves": [], "steps": [], "hints": []}
        return nothing | request.explain(why_stuck(turn)) | turn_fields(request, turn)
    told = Explanation(turn, line.moves)
    steps = steps_fields(request, turn, list(line.moves), told.verdicts)
    return {
        "legal": True,
        "moves": [move_fields(move) for move in line.moves],
        "steps": [step | {"why": request.say(told.why(at))} for at, step in enumerate(steps)],
        "hints": [request.say(hint) for hint in told.hints()],
        **request.explain(told.outcome()),
        **turn_fields(request, line.turn),
    }


def _after_played(request: Request, start: Turn) -> Turn:
    played = read_moves(request, start.setting, "played") if request.has("played") else []
    with request.reading("played"):
        verdicts = replay(start, played)
    if verdicts and not verdicts[-1].legal:
        raise request.fault("played", "best.refused", number=len(verdicts), why=verdicts[-1].note)
    return verdicts[-1].turn if verdicts else start
