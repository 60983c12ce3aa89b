"""Faces as bits, number by number: a set is part of a nibble and a run is every fourth bit."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from okey.setting import Setting
from okey.tiles import COLOURS, FALSE_JOKER, HIGHEST, OKEY, Tile

STEP = len(COLOURS)
FACE_AT = tuple(Tile(colour, number) for number in range(1, HIGHEST + 1) for colour in COLOURS)
INDEX_OF = {face: index for index, face in enumerate(FACE_AT)}
NUMBER_AT = tuple(face.number for face in FACE_AT)

_BIT_OF = {face: 1 << index for face, index in INDEX_OF.items()} | {OKEY: 0, FALSE_JOKER: 0}


class Held(NamedTuple):
    """A rack: the faces held at least once, those held twice, and a count of okeys."""

    once: int
    twice: int
    okeys: int

    @property
    def size(self) -> int:
        return self.once.bit_count() + self.twice.bit_count() + self.okeys

    def plus(self, index: int) -> "Held":
        bit = 1 << index
        return Held(self.once | bit, self.twice | self.once & bit, self.okeys)

    def less(self, faces: int, okeys: int = 0) -> "Held":
        """One copy fewer of each of these faces, which are all held."""
        return Held(self.once ^ faces & ~self.twice, self.twice & ~faces, self.okeys - okeys)


def held_in(rack: Iterable[Tile], setting: Setting) -> Held:
    once = twice = okeys = 0
    for tile in rack:
        bit = _BIT_OF[tile]
        if not bit:
            face = setting.face(tile)
            if face is None:
                okeys += 1
                continue
            bit = _BIT_OF[face]
        if once & bit:
            twice |= bit
        else:
            once |= bit
    return Held(once, twice, okeys)


def indexes(mask: int) -> Iterator[int]:
    """The faces of a mask, highest first."""
    while mask:
        index = mask.bit_length() - 1
        yield index
        mask ^= 1 << index
