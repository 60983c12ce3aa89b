"""The colours in a standard order, so that swapping two changes no forecast.

The searches take the first of equal arrangements, and which is first depends on the colours.
"""

from typing import Any, TypeVar, cast

from okey.melds import Meld, read_meld, set_of
from okey.moves import Turn
from okey.position import Position
from okey.setting import Setting
from okey.tiles import COLOURS, FACES, Piece, Tile, in_order

Value = TypeVar("Value")


class Recolouring:
    """Gives other colours to every tile within a position, a move or a tuple of them."""

    def __init__(self, colours: dict[str, str], old: Setting) -> None:
        self._colours = colours
        self._faces = {face: Tile(colours[face.colour], face.number) for face in FACES}
        self._setting = Setting(old.rules, self(old.indicator))

    def undone(self) -> "Recolouring":
        return Recolouring({new: old for old, new in self._colours.items()}, self._setting)

    def __call__(self, value: Value) -> Value:
        return cast(Value, self._changed(value))

    def _changed(self, old: Any) -> object:
        if isinstance(old, Tile):
            return self._faces.get(old, old)
        if isinstance(old, Setting):
            return self._setting
        if not isinstance(old, tuple):
            return old
        return self._tidied(getattr(old, "_make", tuple)(map(self._changed, old)))

    def _tidied(self, new: Any) -> object:
        """Racks and sets stand in the order of the colours, so they are put in order again."""
        match new:
            case Position() | Turn():
                return new._replace(rack=in_order(new.rack))
            case Meld("set", tiles, faces):
                return set_of(faces[0].number, tiles, self._setting)
            case (Piece(), *_) if isinstance(meld := read_meld(new, self._setting), Meld):
                return meld.pieces if meld.kind == "set" else new
        return new


def standard_colours(position: Position) -> Recolouring:
    """Colours are ranked by where their tiles lie, unless the rules tell them apart."""
    indicator = position.setting.indicator
    places = (
        position.rack,
        *(meld.tiles for meld in position.table),
        *position.piles,
        *position.known,
        *([tile] if tile else [] for tile in (indicator, position.taken)),
    )

    def rank(colour: str) -> list[list[int]]:
        return [sorted(tile.number for tile in tiles if tile.colour == colour) for tiles in places]

    old = COLOURS if position.rules.coloured_doubles else sorted(COLOURS, key=rank)
    return Recolouring(dict(zip(old, COLOURS, strict=True)), position.setting)
