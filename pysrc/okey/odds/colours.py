"""The colours in a standard order, so that swapping two changes no forecast.

The searches take the first of equal arrangements, and which is first depends on the colours.
"""

from collections.abc import Iterable

from okey.game import Act, Win
from okey.melds import Meld, read_meld, set_of
from okey.moves import Discard, Lay, Place, Turn
from okey.position import Position
from okey.setting import Setting
from okey.tiles import COLOURS, Piece, Tile, Tiles, in_order


class Recolouring:
    """From one setting's colours to others."""

    def __init__(self, colours: dict[str, str], old: Setting) -> None:
        self._colours = colours
        self._setting = Setting(old.rules, old.indicator and self.tile(old.indicator))

    def undone(self) -> "Recolouring":
        return Recolouring({new: old for old, new in self._colours.items()}, self._setting)

    def tile(self, tile: Tile) -> Tile:
        return Tile(self._colours.get(tile.colour, tile.colour), tile.number)

    def tiles(self, tiles: Iterable[Tile]) -> Tiles:
        return tuple(map(self.tile, tiles))

    def moves(self, moves: Iterable[Act]) -> tuple[Act, ...]:
        return tuple(map(self._move, moves))

    def position(self, old: Position) -> Position:
        okeys = (each._replace(face=each.face and self.tile(each.face)) for each in old.okeys)
        return old._replace(
            setting=self._setting,
            rack=in_order(self.tiles(old.rack)),
            table=tuple(map(self._meld, old.table)),
            offer=old.offer and self.tile(old.offer),
            taken=old.taken and self.tile(old.taken),
            piles=tuple(map(self.tiles, old.piles)),
            known=tuple(map(self.tiles, old.known)),
            okeys=tuple(okeys),
            begun=old.begun and self._turn(old.begun),
        )

    def _turn(self, old: Turn) -> Turn:
        return old._replace(
            setting=self._setting,
            rack=in_order(self.tiles(old.rack)),
            table=tuple(map(self._meld, old.table)),
            taken=old.taken and self.tile(old.taken),
        )

    def _meld(self, meld: Meld) -> Meld:
        if meld.kind == "set":
            return set_of(meld.faces[0].number, self.tiles(meld.tiles), self._setting)
        return meld._replace(tiles=self.tiles(meld.tiles), faces=self.tiles(meld.faces))

    def _pieces(self, old: Iterable[Piece]) -> tuple[Piece, ...]:
        pieces = tuple(Piece(self.tile(tile), pin and self.tile(pin)) for tile, pin in old)
        meld = read_meld(pieces, self._setting)
        return meld.pieces if isinstance(meld, Meld) and meld.kind == "set" else pieces

    def _move(self, move: Act) -> Act:
        if isinstance(move, Lay):
            return Lay(self._pieces(move.pieces))
        if isinstance(move, Win):
            return Win(self.tile(move.tile), tuple(map(self._pieces, move.melds)))
        return (
            move._replace(tile=self.tile(move.tile)) if isinstance(move, Place | Discard) else move
        )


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
