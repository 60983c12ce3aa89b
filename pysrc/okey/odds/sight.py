"""What a seat can tell of the tiles that it does not hold, as masks of faces."""

from functools import cache
from typing import NamedTuple

from okey.melds import companions
from okey.odds.network import Features
from okey.position import NEXT, OWN, PREVIOUS, Position
from okey.solver.masks import FACE_AT, INDEX_OF, NUMBER_AT, STEP, held_in
from okey.tiles import HIGHEST, Tile

ALL = (1 << len(FACE_AT)) - 1
ONE_COLOUR = ALL // ((1 << STEP) - 1)

_ALL_COLOURS = (1 << STEP) - 1
_AGAINST = 0.2
"""Roughly how much one sign against it lowers the odds that a player holds a two."""


def numbered(*numbers: int) -> int:
    return sum(_ALL_COLOURS << STEP * (number - 1) for number in numbers)


def beside(faces: int, gap: int = 1) -> int:
    """The faces of the same colour that are `gap` numbers from any of these."""
    return (faces << STEP * gap | faces >> STEP * gap) & ALL


def same_number(faces: int) -> int:
    """The faces that share a number with another of these."""
    numbers = (faces | faces >> 1 | faces >> 2 | faces >> 3) & ONE_COLOUR
    return numbers * _ALL_COLOURS & ~faces | _shared(faces) * _ALL_COLOURS


def completing(first: int, second: int) -> int:
    """The faces that make a meld of three with one face of each mask."""
    runs = first << STEP & (second << 2 * STEP | second >> STEP)
    runs |= second << STEP & (first << 2 * STEP | first >> STEP)
    runs |= first >> STEP & second >> 2 * STEP | second >> STEP & first >> 2 * STEP
    both = first | second
    numbers = _shared(both) * _ALL_COLOURS & (first | same_number(first))
    return runs & ALL | numbers & (second | same_number(second)) & ~both


def _shared(faces: int) -> int:
    a, b, c, d = faces, faces >> 1, faces >> 2, faces >> 3
    return (a & b | c & d | (a | b) & (c | d)) & ONE_COLOUR


class Two(NamedTuple):
    """Two faces that make a meld of `points` with a third."""

    first: int
    second: int
    points: int
    faces: int
    thirds: int
    """Every face that makes a meld with them."""


@cache
def twos_for(one_after_thirteen: bool) -> list[list[Two]]:
    """For each face."""

    def two(first: Tile, second: Tile, points: int) -> Two:
        faces = 1 << INDEX_OF[first] | 1 << INDEX_OF[second]
        return Two(INDEX_OF[first], INDEX_OF[second], points, faces, completing(faces, faces))

    return [[two(*each) for each in companions(face, one_after_thirteen)] for face in FACE_AT]


class Sight:
    def __init__(self, position: Position) -> None:
        setting = self.setting = position.setting
        self.unseen = position.unseen()
        self.total = max(self.unseen.total(), 1)
        self.once, self.twice, self.wilds = held_in(self.unseen.elements(), setting)
        self.copies = [(self.once >> at & 1) + (self.twice >> at & 1) for at in range(len(FACE_AT))]
        self.twos = twos_for(setting.rules.one_after_thirteen)
        self._demands: dict[int, float] = {}
        self._wants: dict[int, float] = {}

        def faces(tiles: tuple[Tile, ...]) -> int:
            return held_in(tiles, setting).once

        thrown, kept = faces(position.piles[NEXT]), faces(position.picked)
        passed = faces(position.piles[OWN])
        self.thrown, self.passed = thrown, passed
        """What the next player has discarded, and has left in this seat's pile."""
        self._signs = {
            "discard_refused": thrown | passed,
            "discard_beside_thrown": beside(thrown),
            "discard_numbered_as_thrown": same_number(thrown),
            "discard_near_passed": beside(passed) | same_number(passed),
            "discard_beside_picked": beside(kept) | beside(kept, 2),
            "discard_numbered_as_picked": same_number(kept),
            "discard_at_an_end": numbered(1, HIGHEST),
            "discard_near_an_end": numbered(2, HIGHEST - 1),
        }
        thrown, kept = faces(position.piles[PREVIOUS]), faces(position.known[PREVIOUS])
        self.shed = thrown | beside(thrown) | same_number(thrown)
        """Faces like those that the previous player has discarded, and like those picked up."""
        self.collected = beside(kept) | beside(kept, 2) | same_number(kept)

    def chance(self, faces: int) -> float:
        """That the next tile from the stock is one of these."""
        return ((faces & self.once).bit_count() + (faces & self.twice).bit_count()) / self.total

    def demand(self, index: int) -> float:
        """The twos of unseen tiles that make a meld with a face, from 0 to 1."""
        if index not in self._demands:
            copies, twos = self.copies, self.twos[index]
            self._demands[index] = sum([copies[two[0]] * copies[two[1]] for two in twos]) / 24
        return self._demands[index]

    def want(self, index: int) -> float:
        """`demand`, less the twos that the next player's own discards speak against."""
        if index not in self._wants:
            total, refused = 0.0, self.thrown | self.passed
            for first, second, _, faces, thirds in self.twos[index]:
                signs = bool(faces & self.thrown) + bool(thirds & refused)
                total += self.copies[first] * self.copies[second] * _AGAINST**signs
            self._wants[index] = total / 24
        return self._wants[index]

    def index(self, tile: Tile) -> int | None:
        face = self.setting.face(tile)
        return INDEX_OF[face] if face else None

    def discard_features(self, index: int) -> Features:
        """Signs of whether the next player wants a face."""
        return {
            "discard_demand": self.demand(index),
            "discard_copies": self.copies[index] / 2,
            "discard_height": NUMBER_AT[index] / HIGHEST,
            **{name: faces >> index & 1 for name, faces in self._signs.items()},
        }
