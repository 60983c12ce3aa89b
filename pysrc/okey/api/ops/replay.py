"""A turn of 101, or the start of one, up to its first refused move."""

from typing import TypedDict

from okey.api.fields import explain
from okey.api.turns import Step, TurnState, steps_fields, turn_fields
from okey.errors import in_field
from okey.moves import replay
from okey.reading.moves import TurnMove, read_moves
from okey.reading.positions import TurnRequest, read_turn
from okey.scoring import is_elden


class ReplayRequest(TurnRequest):
    moves: list[TurnMove]


class LastVerdict(TypedDict, total=False):
    reason: str
    message: str


class ReplayReply(LastVerdict, TurnState):
    legal: bool
    steps: list[Step]
    elden: bool


def answer(request: ReplayRequest, lang: str) -> ReplayReply:
    start = read_turn(request)
    moves = read_moves(request["moves"], "moves", start.setting)
    with in_field("moves"):
        verdicts = replay(start, moves)
    end = verdicts[-1].turn if verdicts else start
    last: LastVerdict = {**explain(verdicts[-1].note, lang)} if verdicts else {}
    return {
        "legal": all(verdict.legal for verdict in verdicts),
        **last,
        "steps": steps_fields(start, moves, verdicts, lang),
        **turn_fields(end._replace(fine=sum(verdict.fine for verdict in verdicts)), lang),
        "elden": is_elden(start, end),
    }
