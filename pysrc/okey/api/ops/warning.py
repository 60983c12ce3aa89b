"""Whether seat 1 is about to be fined, to miss a finish, or to throw a wild tile away.

The moves are not played. One that the rules refuse earns no warning, and nothing after a draw is
judged, as its tile is still unseen.
"""

from typing import TypedDict

from okey.api.games import Advised, RecordRequest, advice_fields, read_act, read_deal
from okey.errors import Note
from okey.explain.advice.warnings import warning
from okey.game import READER, Draw, position_of, step
from okey.reading.fields import within
from okey.reading.moves import GameMove

_MOST_JUDGED = 30
"""More moves than a rack has tiles. Each costs a search."""


class WarningRequest(RecordRequest):
    moves: list[GameMove]


class MoveWarning(Advised):
    move: int
    """The place in the list, from 0, of the first move that earns one."""


class WarningReply(TypedDict):
    warning: MoveWarning | None


def answer(request: WarningRequest, lang: str) -> WarningReply:
    deal = read_deal(request)
    for index, given in enumerate(request["moves"][:_MOST_JUDGED]):
        with within("moves", index):
            move = read_act(given, deal)
        if deal.seat != READER or isinstance(move, Note):
            break
        legal, _, after = step(deal, move)
        if not legal:
            break
        event = after.log[-1] if len(after.log) > len(deal.log) else None
        if advice := warning(position_of(deal, READER), move, event):
            return {"warning": {"move": index, **advice_fields(advice, lang)}}
        if isinstance(move, Draw):
            break
        deal = after
    return {"warning": None}
