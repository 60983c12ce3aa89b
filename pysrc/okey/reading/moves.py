"""A move as JSON, in a request and in a reply alike."""

from collections.abc import Sequence
from typing import Annotated, Literal, NotRequired, TypedDict

from okey.errors import bad_field, in_field
from okey.moves import Discard, Lay, Move, Place, Turn, replay
from okey.placing import Action, End
from okey.reading.decoding import CHECKED_LATER, Between
from okey.reading.fields import Codes, within
from okey.reading.limits import LARGEST_NUMBER
from okey.reading.tiles import read_row, read_tile
from okey.setting import Setting
from okey.tiles import codes

# A reply has codes. A request may have any `Tiles`, which their reader checks.
Code = Annotated[str, CHECKED_LATER]


class PlaceMove(TypedDict):
    do: Literal["place"]
    tile: Code
    to: Annotated[int, Between(1, LARGEST_NUMBER)]
    end: NotRequired[End]
    action: NotRequired[Action]


class MeldMove(TypedDict):
    do: Literal["meld"]
    tiles: Annotated[Codes | str, CHECKED_LATER]


class DiscardMove(TypedDict):
    do: Literal["discard"]
    tile: Code


class PlainMove(TypedDict):
    do: Literal["draw", "take", "put-back", "take-up", "show"]


class WinMove(TypedDict):
    do: Literal["win"]
    tile: NotRequired[Code]


TurnMove = PlaceMove | MeldMove | DiscardMove
GameMove = PlainMove | WinMove | TurnMove


def read_move(move: TurnMove, setting: Setting) -> Move:
    if move["do"] == "meld":
        return Lay(tuple(read_row(move["tiles"], "tiles", setting)))
    tile = read_tile(move["tile"], "tile", setting)
    if move["do"] == "discard":
        return Discard(tile)
    return Place(tile, move["to"], move.get("end"), move.get("action"))


def read_moves(given: Sequence[TurnMove], field: str, setting: Setting) -> list[Move]:
    moves = []
    for index, move in enumerate(given):
        with within(field, index):
            moves.append(read_move(move, setting))
    return moves


def move_fields(move: Move) -> TurnMove:
    if isinstance(move, Lay):
        return {"do": "meld", "tiles": codes(move.pieces)}
    if isinstance(move, Discard):
        return {"do": "discard", "tile": move.tile.code}
    fields: PlaceMove = {"do": "place", "tile": move.tile.code, "to": move.to}
    if move.end:
        fields["end"] = move.end
    if move.action:
        fields["action"] = move.action
    return fields


def after_played(start: Turn, played: Sequence[Move]) -> Turn:
    """The turn after the moves of the field `played`, which must all be legal."""
    with in_field("played"):
        verdicts = replay(start, played)
    if verdicts and not verdicts[-1].legal:
        raise bad_field("played", "best.refused", number=len(verdicts), why=verdicts[-1].note)
    return verdicts[-1].turn if verdicts else start
