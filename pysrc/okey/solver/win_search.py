"""The hands of runs and sets that share most tiles with a rack of the 14-tile game.

A winning hand is melds of 3 to 5 tiles with 14 places in all, since a longer run splits. The lowest
tile of a rack is either spare or, with some neighbours, a *part* of one such meld. `_reach` follows
both choices and records which (places, tiles kept) can come about, as bits of one integer.
`WinSearch.wants` then walks only the choices that end at 14 places.

Wild tiles are left out: each fills any one empty place. So is the supply of tiles, because a hand
that would need tiles that do not exist can always be swapped for one that keeps as many and does
not. `dev.py bench win_supply` proves that by going through every such hand.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import combinations
from typing import NamedTuple

from okey.tiles import COLOURS, FACES, HIGHEST, Tile

PLACES = 14

# A set of faces is an integer, lowest number first. Bit 0 is kept free for `WinSearch.wants`.
_FACE_AT = {
    2 << index: face for index, face in enumerate(sorted(FACES, key=lambda face: face.number))
}
_BIT = {face: bit for bit, face in _FACE_AT.items()}
_WIDTH = len(FACES) + 1
_ALL = (1 << _WIDTH) - 1

# A count of places and of tiles kept is the bit `places * _ROW + kept`.
_ROW = 16
_POSSIBLE = (1 << (PLACES + 1) * _ROW) - 1
# With no tile left there is no meld, or one made of three or four wild tiles.
_NO_TILES = 1 | 1 << 3 * _ROW | 1 << 4 * _ROW
_DIGIT = 48


class Group(NamedTuple):
    """The faces that a rack gives to one meld, and each whole meld that they could be part of."""

    held: tuple[Tile, ...]
    melds: tuple[tuple[Tile, ...], ...]


# The faces of a part; its step for each length of meld; and those with the faces that it lacks.
_Part = tuple[int, tuple[int, ...], tuple[tuple[int, int], ...]]


def faces_in(bits: int) -> Iterator[Tile]:
    while bits:
        lowest = bits & -bits
        yield _FACE_AT[lowest]
        bits ^= lowest


def bits_of(faces: Iterable[Tile]) -> int:
    return sum(_BIT[face] for face in set(faces))


class _Shapes:
    """Every meld of 3 to 5 faces, and the parts that given faces offer, worked out on demand."""

    def __init__(self, one_after_thirteen: bool) -> None:
        runs = (
            tuple(Tile(colour, n % HIGHEST + 1) for n in range(start, start + length))
            for colour in COLOURS
            for length in (3, 4, 5)
            for start in range(HIGHEST + one_after_thirteen - length + 1)
        )
        sets = (
            tuple(Tile(colour, number) for colour in colours)
            for number in range(1, HIGHEST + 1)
            for size in (3, 4)
            for colours in combinations(COLOURS, size)
        )
        self.melds = {bits_of(meld): meld for meld in (*runs, *sets)}
        self.through: dict[int, list[int]] = {bit: [] for bit in _FACE_AT}
        self.near = dict.fromkeys(_FACE_AT, 0)
        for bits, meld in self.melds.items():
            for face in meld:
                self.through[_BIT[face]].append(bits)
                self.near[_BIT[face]] |= bits
        self.parts = cache(self._parts)
        self._part = cache(self._steps)
        self.lacking = cache(self._lacking)

    def _parts(self, faces: int) -> tuple[_Part, ...]:
        """The parts that hold the lowest of these faces, largest first."""
        lowest = faces & -faces
        found = set()
        for meld in self.through[lowest]:
            others = some = meld & faces ^ lowest
            while some:
                found.add(some | lowest)
                some = (some - 1) & others
        ordered = sorted(found, key=lambda part: (-part.bit_count(), part))
        return tuple(self._part(part) for part in (*ordered, lowest))

    def _steps(self, part: int) -> _Part:
        lacking: dict[int, int] = {}
        for meld in self.through[part & -part]:
            if meld & part == part:
                step = meld.bit_count() * _ROW + part.bit_count()
                lacking[step] = lacking.get(step, 0) | meld ^ part
        return part, tuple(lacking), tuple(lacking.items())

    def _lacking(self, part: int, step: int) -> list[list[int]]:
        melds = self.group(part, step).melds
        return [[_BIT[face] for face in meld if not _BIT[face] & part] for meld in melds]

    def group(self, part: int, step: int) -> Group:
        melds = (
            self.melds[meld]
            for meld in self.through[part & -part]
            if meld & part == part and meld.bit_count() == step // _ROW
        )
        return Group(tuple(faces_in(part)), tuple(melds))


_shapes = cache(_Shapes)


def _less(held: int, part: int) -> int:
    """Second copies stand `_WIDTH` bits above first ones, and leave first."""
    twins = held >> _WIDTH & part
    return held ^ part ^ twins ^ twins << _WIDTH


class WinSearch:
    """The search for one rack, given the faces of its tiles that are not wild."""

    def __init__(self, faces: Iterable[Tile], one_after_thirteen: bool) -> None:
        self._shapes = _shapes(one_after_thirteen)
        self._held = 0
        self._lanes: dict[int, int] = {}
        for face in faces:
            bit = _BIT[face]
            self._held |= bit << _WIDTH if self._held & bit else bit
            self._lanes.setdefault(bit, (len(self._lanes) + 1) * _WIDTH)
        self._lane_marks = sum(1 << lane for lane in self._lanes.values()) | 1
        self._reached = {0: _NO_TILES}
        self._wanted: dict[tuple[int, int], int] = {}
        reached = self._reached.get(self._held) or self._reach(self._held)
        self.most_kept = (reached >> PLACES * _ROW).bit_length() - 1
        """The most of these tiles that one winning hand holds; -1 if they cannot start one."""

    def wants(self, kept: int, spare: Tile | None = None) -> int | None:
        """The faces lacking from any hand that keeps this many tiles, and leaves `spare` over.

        None where there is no such hand.
        """
        goal = PLACES * _ROW + kept
        if not self._reached[self._held] >> goal & 1:
            return None
        lane = self._want(self._held, goal) >> (self._lanes[_BIT[spare]] if spare else 0) & _ALL
        return lane ^ 1 if lane else None

    def most_melded(self, wilds: int) -> tuple[int, int]:
        """The most places in melds that these wild tiles can finish: tiles kept, and places."""
        reached = self._reached[self._held]
        rows = ((reached >> places * _ROW) % (1 << _ROW) for places in range(PLACES + 1))
        kept = ((row.bit_length() - 1, places) for places, row in enumerate(rows) if row)
        return [(tiles, places) for tiles, places in kept if places - tiles <= wilds][-1]

    def groups(self, kept: int, places: int = PLACES) -> tuple[Group, ...]:
        """Of the hands that keep this many tiles, the one with most of them in finished melds."""

        @cache
        def tidiest(held: int, goal: int) -> tuple[int, tuple[tuple[int, int], ...]]:
            options = []
            for part, step, _, rest in self._choices(held, goal):
                worth, parts = tidiest(rest, goal - step)
                if step:
                    size = part.bit_count()
                    worth += size * (_ROW if part in self._shapes.melds else size > 1)
                    parts = ((part, step), *parts)
                options.append((worth, parts))
            return max(options, key=lambda option: option[0], default=(0, ()))

        parts = tidiest(self._held, places * _ROW + kept)[1]
        return tuple(self._shapes.group(part, step) for part, step in parts)

    def _reach(self, held: int) -> int:
        reached, shapes = self._reached, self._shapes
        found = below = 0
        for part, steps, _ in shapes.parts(held & shapes.near[held & -held]):
            rest = _less(held, part) if held > _ALL else held ^ part
            below = reached.get(rest) or self._reach(rest)
            for step in steps:
                found |= below << step
        # The last part is the lowest tile alone, which may also be spare.
        reached[held] = found = (found | below) & _POSSIBLE
        return found

    def _choices(self, held: int, goal: int) -> Iterator[tuple[int, int, int, int]]:
        """Each use of the lowest tile that can still meet the goal: part, step, lacking, rest."""
        if not held:
            return
        for part, _, lacks in self._shapes.parts(held & self._shapes.near[held & -held]):
            rest = _less(held, part) if held > _ALL else held ^ part
            below = self._reached[rest]
            for step, lacking in lacks:
                if step <= goal and below >> goal - step & 1:
                    yield part, step, lacking, rest
        if below >> goal & 1:
            yield part, 0, 0, rest

    def _want(self, held: int, goal: int) -> int:
        """All answers at once, in lanes of `_WIDTH` bits: the whole rack, then each spare face.

        Bit 0 of a lane says that some hand leaves that face over, and the rest what those lack.
        """
        found = self._wanted.get((held, goal))
        if found is None:
            found = 0 if held else 1
            for part, step, lacking, rest in self._choices(held, goal):
                lanes = self._want(rest, goal - step)
                if step:
                    found |= lanes | (lanes & self._lane_marks) * lacking
                else:
                    found |= lanes | (lanes & _ALL) << self._lanes[part]
            self._wanted[held, goal] = found
        return found


class Ways:
    """How many draws complete a hand, for the rack and for each face that it could spare.

    Each way to divide a hand into melds counts, so this measures a rack and is no probability.
    A count is a polynomial, in the number of places that wild tiles fill, packed into an integer.
    """

    def __init__(self, hands: WinSearch, wilds: int, copies: Sequence[int]) -> None:
        """`copies` is how many of each face are unseen, in the order of the faces' bits."""
        self._hands, self._wilds = hands, wilds
        self._copies = dict(zip(_FACE_AT, copies, strict=True))
        self._mask = (1 << _DIGIT * (wilds + 2)) - 1
        width = 2 * self._mask.bit_length()
        self._lanes = {bit: lane // _WIDTH * width for bit, lane in hands._lanes.items()}
        self._masks = sum(self._mask << lane for lane in (0, *self._lanes.values()))
        self._counts: dict[tuple[int, int], int] = {}
        self._weights: dict[tuple[int, int], int] = {}

    def count(self, kept: int, spare: Tile | None) -> tuple[int, int]:
        """For hands that keep this many tiles: with faces alone, and with one more wild tile."""
        hands, goal = self._hands, PLACES * _ROW + kept
        if kept < 0 or not hands._reached[hands._held] >> goal & 1:
            return 0, 0
        lane = self._count(hands._held, goal) >> (self._lanes[_BIT[spare]] if spare else 0)
        with_wild, plain = divmod((lane & self._mask) >> _DIGIT * self._wilds, 1 << _DIGIT)
        return plain, with_wild

    def _count(self, held: int, goal: int) -> int:
        found = self._counts.get((held, goal))
        if found is None:
            found = 0 if held else 1 << _DIGIT * (goal // _ROW) & self._mask
            for part, step, _, rest in self._hands._choices(held, goal):
                if step:
                    weight = self._weights.get((part, step)) or self._weight(part, step)
                    found += weight * self._count(rest, goal - step)
                    continue
                # Twins are alike: once the first is spare so is the second, or both orders count.
                rest = _less(rest, part) if rest & part else rest
                if self._hands._reached[rest] >> goal & 1:
                    lanes = self._count(rest, goal)
                    found += lanes + ((lanes & self._mask) << self._lanes[part])
            self._counts[held, goal] = found = found & self._masks
        return found

    def _weight(self, part: int, step: int) -> int:
        lacking = self._hands._shapes.lacking(part, step)
        total = 0
        for bits in lacking:
            product = 1
            for bit in bits:
                product *= (1 << _DIGIT) + self._copies[bit]
            total += product
        # Wild tiles alone fill a part in one way, whichever meld they make of it.
        total -= len(lacking) - 1 << _DIGIT * len(lacking[0])
        self._weights[part, step] = total = total & self._mask
        return total
