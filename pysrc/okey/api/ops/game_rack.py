"""Counts seat 1's rack as its player has arranged it."""

from collections import Counter
from typing import TypedDict

from okey.api.games import RecordRequest, read_deal
from okey.errors import bad_field
from okey.explain.rack_count import count_rack
from okey.game import READER
from okey.messages import say
from okey.moves import Lay
from okey.reading.fields import Tiles
from okey.reading.moves import TurnMove, move_fields
from okey.reading.tiles import played_groups


class GameRackRequest(RecordRequest):
    rows: Tiles
    """The tiles of each unbroken row on the rack."""


class RackMeld(TypedDict):
    row: int
    start: int
    length: int
    points: int | None


class RackFigure(TypedDict):
    label: str
    value: int
    needed: int | None
    reached: bool


class GameRackReply(TypedDict):
    melds: list[RackMeld]
    counts: list[RackFigure]
    moves: list[TurnMove]
    """They lay the melds, if the rules allow it."""
    opens: bool
    wins: bool
    playable: dict[str, list[int]]
    """For each tile that fits the table, the numbers of the melds that would accept it."""
    message: str


def answer(request: GameRackRequest, lang: str) -> GameRackReply:
    deal = read_deal(request)
    written = played_groups(request["rows"] or None, "rows", deal.setting)
    rows = [tuple(piece.tile for piece in row) for row in written]
    if strangers := list(Counter(sum(rows, ())) - Counter(deal.racks[READER])):
        raise bad_field("rows", "turn.not-in-rack", tiles=strangers)
    count = count_rack(deal, READER, rows)
    return {
        "melds": [
            {
                "row": row + 1,
                "start": start + 1,
                "length": len(meld.tiles),
                "points": meld.points if deal.rules.is_101 and meld.kind != "pair" else None,
            }
            for row, start, meld in count.spans
        ],
        "counts": [
            {
                "label": say(figure.label, lang),
                "value": figure.value,
                "needed": figure.needed,
                "reached": figure.needed is not None and figure.value >= figure.needed,
            }
            for figure in count.figures
        ],
        "moves": [move_fields(Lay(span.meld.pieces)) for span in count.layable],
        "opens": count.opens,
        "wins": count.wins,
        "playable": {tile.code: melds for tile, melds in count.playable},
        "message": say(count.note, lang),
    }
