"""A caller's moves, checked, and what every answer to one has."""

from dataclasses import dataclass
from typing import TypeVar, cast

from okey.game import Act, Win
from okey.moves import Discard, Lay, Place
from okey.reading.fields import decoded
from okey.reading.moves import PlaceMove
from okey.reading.tiles import read_row
from okey.setting import Setting
from okey.tiles import Piece, Tile, codes

AnyAct = TypeVar("AnyAct", bound=Act)


@dataclass(frozen=True)
class Verdict:
    """True when the move is legal. `reason` is a stable code, and `message` a sentence."""

    legal: bool
    reason: str
    message: str

    def __bool__(self) -> bool:
        return self.legal


def played_tile(tile: Tile, setting: Setting) -> Tile:
    """A tile with the okey's face is the okey."""
    if not isinstance(tile, Tile):
        raise TypeError(f"{tile!r} is not a Tile. Tile.parse reads text.")
    return setting.as_played(tile)


def checked_move(move: AnyAct, setting: Setting) -> AnyAct:
    act: Act = move
    if not isinstance(act, Act):
        raise TypeError(f"{move!r} is not a move, such as Discard(tile).")
    if isinstance(act, Lay):
        act = Lay(_row(act.pieces, setting))
    elif isinstance(act, Win):
        act = Win(played_tile(act.tile, setting), tuple(_row(row, setting) for row in act.melds))
    elif isinstance(act, Discard | Place):
        act = act._replace(tile=played_tile(act.tile, setting))
    if isinstance(act, Place):
        decoded(PlaceMove, {"do": "place", **act._asdict()})
    return cast(AnyAct, act)


def _row(pieces: tuple[Piece, ...], setting: Setting) -> tuple[Piece, ...]:
    if not all(isinstance(piece, Piece | Tile) for piece in pieces):
        raise TypeError(f"{pieces!r} are not tiles. Meld.parse(text).pieces reads text.")
    return tuple(read_row([codes(pieces)], "tiles", setting))
