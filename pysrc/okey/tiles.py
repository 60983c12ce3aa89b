"""The 106 tiles."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple, TypeVar

from okey.errors import bad_field

T = TypeVar("T")

COLOURS = ("R", "B", "Y", "K")
HIGHEST = 13
COPIES = 2


class _TileFields(NamedTuple):
    colour: str
    number: int


class Tile(_TileFields):
    """A colour letter and a number. The okey is `J` and a false joker `F`, both with number 0.

    >>> Tile.parse("kırmızı 5") == Tile("R", 5)
    True
    """

    __slots__ = ()

    def __new__(cls, colour: str, number: int = 0) -> "Tile":
        tile = _TILES.get((colour, number)) if type(number) is int else None
        if tile is None:
            raise bad_field("tile", "input.no-such-tile", text=f"{colour}{number}")
        return tile

    def __reduce__(self) -> tuple[object, ...]:
        """A face in a set may lack its colour, which `__new__` would refuse."""
        return Tile._make, (tuple(self),)

    @classmethod
    def parse(cls, text: str, *, lang: str = "en") -> "Tile":
        from okey.reading.fields import Speaking
        from okey.reading.tiles import printed_tile

        with Speaking(lang):
            return printed_tile(text, "tile")

    @property
    def code(self) -> str:
        return f"{self.colour}{self.number or ''}"

    def name(self, lang: str = "en") -> str:
        from okey.messages import name
        from okey.reading.fields import checked_language

        return name(self, checked_language(lang))

    def __repr__(self) -> str:
        return self.code

    def _repr_svg_(self) -> str:
        from okey.picture import picture_of

        return picture_of("en", rack=[self])["svg"]


Tiles = tuple[Tile, ...]


class Piece(NamedTuple):
    """A tile as written in a meld, where `pin` says what a wild one stands for: `J=R5`."""

    tile: Tile
    pin: Tile | None = None

    @property
    def code(self) -> str:
        return f"{self.tile.code}={self.pin.code}" if self.pin else self.tile.code

    def __repr__(self) -> str:
        return self.code


OKEY, FALSE_JOKER = Tile._make(("J", 0)), Tile._make(("F", 0))
FACES = tuple(Tile._make((colour, n)) for colour in COLOURS for n in range(1, HIGHEST + 1))
FULL_SET = (*FACES, FALSE_JOKER) * COPIES

_TILES: dict[tuple[str, int], Tile] = {tile: tile for tile in (*FACES, FALSE_JOKER, OKEY)}
_RANK = {tile: rank for rank, tile in enumerate(_TILES.values())}


@cache
def okey_for(indicator: Tile) -> Tile:
    """The face that the indicator makes wild."""
    return Tile(indicator.colour, indicator.number % HIGHEST + 1)


def shifted(face: Tile, steps: int) -> Tile | None:
    """The face this many numbers along in the same colour, if there is one."""
    return _TILES.get((face.colour, face.number + steps))


def in_order(tiles: Iterable[Tile]) -> tuple[Tile, ...]:
    """By colour, then number, with the jokers last."""
    return tuple(sorted(tiles, key=_RANK.__getitem__))


def without(tiles: Iterable[T], taken: Iterable[T]) -> tuple[T, ...]:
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
    return tuple(Piece(tile, pin and pin._replace(colour="")) for tile, pin in meld)


def codes(tiles: Iterable[Tile | Piece]) -> list[str]:
    return [tile.code for tile in tiles]
