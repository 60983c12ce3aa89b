"""The 106 tiles."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

COLOURS = ("R", "B", "Y", "K")
HIGHEST = 13
COPIES = 2


class Tile(NamedTuple):
    """A colour letter and a number. The okey is `J` and a false joker `F`, both with number 0."""

    colour: str
    number: int

    @property
    def code(self) -> str:
        return f"{self.colour}{self.number or ''}"

    def __repr__(self) -> str:
        return self.code


class Piece(NamedTuple):
    """A tile as written in a meld, where `pin` says what a wild one stands for: `J=R5`."""

    tile: Tile
    pin: Tile | None = None

    @property
    def code(self) -> str:
        return f"{self.tile.code}={self.pin.code}" if self.pin else self.tile.code

    def __repr__(self) -> str:
        return self.code


OKEY = Tile("J", 0)
FALSE_JOKER = Tile("F", 0)
FACES = tuple(Tile(colour, number) for colour in COLOURS for number in range(1, HIGHEST + 1))
FULL_SET = (*FACES, FALSE_JOKER) * COPIES

_RANK = {tile: rank for rank, tile in enumerate((*FACES, FALSE_JOKER, OKEY))}


def okey_for(indicator: Tile) -> Tile:
    """The face that the indicator makes wild."""
    return Tile(indicator.colour, indicator.number % HIGHEST + 1)


def in_order(tiles: Iterable[Tile]) -> tuple[Tile, ...]:
    """By colour, then number, with the jokers last."""
    return tuple(sorted(tiles, key=_RANK.__getitem__))


def without(tiles: Iterable[Tile], taken: Iterable[Tile]) -> tuple[Tile, ...]:
    """The tiles, in their order, less one copy of each that is taken."""
    left = list(tiles)
    for tile in taken:
        left.remove(tile)
    return tuple(left)


def as_shown(meld: Sequence[Piece]) -> tuple[Piece, ...]:
    """For a reader: where a set lacks several colours, a wild tile stands for a bare number.

    The codes pin one of them, only so that a meld has one spelling.
    """
    numbers = {(pin or tile).number for tile, pin in meld} - {0}
    absent = len(COLOURS) - sum(not piece.pin for piece in meld)
    if len(meld) <= 2 or len(numbers) != 1 or absent <= 1:
        return tuple(meld)
    return tuple(Piece(tile, pin and Tile("", pin.number)) for tile, pin in meld)


def codes(tiles: Iterable[Tile | Piece]) -> list[str]:
    return [tile.code for tile in tiles]
