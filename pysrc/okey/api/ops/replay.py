"""A turn of 101, or the start of one, up to its first refused move.

Takes `rack`, `table`, `moves`; optional `opened`, `last_opening` (`points` and `pairs` to beat) and
`taken` (the discard that was taken into the rack). Gives `legal`, `steps`, the last step's `reason`
and `message`, `rack`, `table`, `opened`, `discarded`, `finished`, `with_okey`, `elden`, `penalty`,
`penalty_message`, `fine`, `cost` and, in an opening turn, `opening`.
"""

from okey.api.positions import read_turn
from okey.api.request import Reply, Request
from okey.api.turns import read_moves, steps_fields, turn_fields
from okey.moves import replay


def answer(request: Request) -> Reply:
    start = read_turn(request)
    moves = read_moves(request, start.setting)
    with request.reading("moves"):
        verdicts = replay(start, moves)
    end = verdicts[-1].turn if verdicts else start
    return {
        "legal": all(verdict.legal for verdict in verdicts),
        **(request.explain(verdicts[-1].note) if verdicts else {}),
        "steps": steps_fields(request, start, moves, verdicts),
        **turn_fields(request, end._replace(fine=sum(verdict.fine for verdict in verdicts))),
        "elden": end.finished and start.opened == "none" and not start.table,
    }
