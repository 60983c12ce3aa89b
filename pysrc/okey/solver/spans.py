"""The most points in runs and sets: a memoised search over melds as bit masks.

The highest tile left is either in no meld or in one of the few spans around it. An okey only ever
fills a face that is not held: were that tile used elsewhere, the two could swap for equal points.
Runs stop at five tiles, as a longer one is two shorter ones.
"""

from functools import cache
from itertools import combinations

from okey.melds import FULL_SET_SIZE, SHORTEST
from okey.solver.masks import FACE_AT, NUMBER_AT, STEP, Held, indexes
from okey.tiles import HIGHEST

LONGEST = 2 * SHORTEST - 1

_FACES = len(FACE_AT)
_ONE_COLOUR = sum(1 << index for index in range(0, _FACES, STEP))
_NIBBLE = (1 << STEP) - 1

Span = tuple[int, int]
"""The faces of a meld, and its points."""
Laid = tuple[int, int]
"""The faces of a meld, and those of them that okeys stand for."""


@cache
def spans_through(index: int) -> tuple[Span, ...]:
    """Every set and short run that holds this face, the richest first."""
    number = NUMBER_AT[index]
    same_number = range(index - index % STEP, index - index % STEP + STEP)
    melds: list[tuple[int, ...] | range] = [
        range(index - below * STEP, index + (length - below) * STEP, STEP)
        for length in range(SHORTEST, LONGEST + 1)
        for below in range(length)
        if below < number <= HIGHEST + below + 1 - length
    ]
    for size in (SHORTEST, FULL_SET_SIZE):
        melds += [faces for faces in combinations(same_number, size) if index in faces]
    spans = [(sum(1 << at for at in meld), sum(NUMBER_AT[at] for at in meld)) for meld in melds]
    return tuple(sorted(spans, key=lambda span: -span[1]))


@cache
def _spans_from(top: int, okeys: int) -> tuple[Span, ...]:
    """The spans open to the highest tile of a rack whose mask is `top` bits long."""
    spans = spans_through(top - 1)
    return tuple(span for span in spans if (span[0] >> top).bit_count() <= okeys)


class PointsSearch:
    """One memo, which racks that differ by a tile or two can share."""

    def __init__(self) -> None:
        self._known: dict[tuple[int, int, int], tuple[int, int]] = {}

    def most(self, once: int, twice: int, okeys: int) -> int:
        if not okeys:
            once = _in_some_meld(once)
            twice &= once
        if not once:
            return 0
        known = self._known.get((once, twice, okeys))
        if known:
            return known[0]
        top = once.bit_length()
        absent, single = ~once, once ^ twice
        best = chosen = 0
        for faces, points in _spans_from(top, okeys):
            spare = okeys - (faces & absent).bit_count()
            if spare >= 0:
                points += self.most(once ^ faces & single, twice & ~faces, spare)
                if points > best:
                    best, chosen = points, faces
        below = (1 << top - 1) - 1
        points = self.most(once & below, twice & below, okeys)
        if points > best:
            best, chosen = points, 0
        self._known[once, twice, okeys] = best, chosen
        return best

    def most_within(self, held: Held, most_tiles: int) -> tuple[int, list[Laid]]:
        """The most points and their melds, when no more than `most_tiles` may be laid."""
        points = self.most(*held)
        melds = self._melds(*held)
        if held.size <= most_tiles or sum(faces.bit_count() for faces, _ in melds) <= most_tiles:
            return points, melds
        best: tuple[int, list[Laid]] = (0, [])
        for index in reversed(list(indexes(held.once))):
            best = max(best, self._keeping(held.less(1 << index), most_tiles, best[0]))
        if held.okeys:
            best = max(best, self._keeping(held.less(0, 1), most_tiles, best[0]))
        return best

    def _keeping(self, rest: Held, most_tiles: int, to_beat: int) -> tuple[int, list[Laid]]:
        return self.most_within(rest, most_tiles) if self.most(*rest) > to_beat else (0, [])

    def _melds(self, once: int, twice: int, okeys: int) -> list[Laid]:
        """Follow the choices that `most` made."""
        melds: list[Laid] = []
        while True:
            if not okeys:
                once = _in_some_meld(once)
            if not once:
                return melds
            twice &= once
            faces = self._known[once, twice, okeys][1]
            if faces:
                missing = faces & ~once
                melds.append((faces, missing))
                once ^= faces & (once ^ twice)
                twice &= ~faces
                okeys -= missing.bit_count()
            else:
                once ^= 1 << once.bit_length() - 1


def _in_some_meld(once: int) -> int:
    """The faces that are in a run or a set without an okey."""
    starts = once & once >> STEP & once >> 2 * STEP
    b, c, d = once >> 1, once >> 2, once >> 3
    numbers = (once & b & (c | d) | c & d & (once | b)) & _ONE_COLOUR
    return starts | starts << STEP | starts << 2 * STEP | once & numbers * _NIBBLE


def is_run(faces: int) -> bool:
    return bool(faces & faces >> STEP)


def joined(melds: list[Laid]) -> list[Laid]:
    """The melds, highest first, with runs that meet end to end made one."""
    whole: list[Laid] = []
    for faces, okeys in melds:
        next_face = 1 << faces.bit_length() - 1 + STEP
        for at, (upper, upper_okeys) in enumerate(whole):
            if upper & -upper == next_face and is_run(upper) and is_run(faces):
                whole[at] = upper | faces, upper_okeys | okeys
                break
        else:
            whole.append((faces, okeys))
    return whole
