"""The most points in runs and sets: branch and bound over melds as bit masks, with a memo.

The highest tile left is either in no meld or in one of the few spans around it. An okey only ever
fills a face that is not held: were that tile used elsewhere, the two could swap for equal points.
Runs stop at five tiles, as a longer one is two shorter ones.
"""

from functools import cache
from itertools import combinations

from okey.melds import FULL_SET_SIZE, SHORTEST
from okey.solver.masks import FACE_AT, NUMBER_AT, STEP, Held, indexes
from okey.tiles import COPIES, HIGHEST

LONGEST = 2 * SHORTEST - 1

_FACES = len(FACE_AT)
_ONE_COLOUR = sum(1 << index for index in range(0, _FACES, STEP))
_NIBBLE = (1 << STEP) - 1
# Both copies of each face whose number has this binary digit.
_ONES, _TWOS, _FOURS, _EIGHTS = (
    sum(1 << at for at, number in enumerate(NUMBER_AT * COPIES) if number & digit)
    for digit in (1, 2, 4, 8)
)
# By the count of okeys and the length of a rack's mask: at best they carry on from its top tile.
_OKEYS_WORTH = [
    [sum(min(top + step + 1, HIGHEST) for step in range(okeys)) for top in (0, *NUMBER_AT)]
    for okeys in range(COPIES + 1)
]
# By the length of a rack's mask: the faces that can share a span with its top tile.
NEAR = [
    sum(1 << at for at in {*range(top, -1, -STEP)[:LONGEST], *range(max(top - top % STEP, 0), top)})
    for top in range(-1, _FACES)
]

Span = tuple[int, int]
"""The faces of a meld, and its points."""
Laid = tuple[int, int]
"""The faces of a meld, and those of them that okeys stand for."""
_Found = tuple[int, int, int, "_Found | None"]
"""Points, the first meld as in `Laid`, and what was found for the rest of the rack."""

_NOTHING: _Found = (0, 0, 0, None)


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
def spans_from(top: int, okeys: int) -> tuple[Span, ...]:
    """The spans open to the highest tile of a rack whose mask is `top` bits long."""
    spans = spans_through(top - 1)
    return tuple(span for span in spans if (span[0] >> top).bit_count() <= okeys)


@cache
def spans_held(near: int, okeys: int) -> list[tuple[int, int, int, int]]:
    """The spans open to the highest of these faces, each with its gaps and the okeys then left."""
    return [
        (faces, points, faces & ~near, spare)
        for faces, points in spans_from(near.bit_length(), okeys)
        if (spare := okeys - (faces & ~near).bit_count()) >= 0
    ]


class PointsSearch:
    """One memo, which racks that differ by a tile or two can share."""

    def __init__(self) -> None:
        self._known: dict[tuple[int, int, int], _Found] = {}
        """For a rack whose search was cut short, only a ceiling, with no melds."""

    def most(self, once: int, twice: int, okeys: int, to_beat: int = -1) -> int:
        """The most points if that is above `to_beat`, or else a ceiling that is not."""
        return self._search(once, twice, okeys, to_beat)[0]

    def most_within(self, held: Held, most_tiles: int, to_beat: int = -1) -> tuple[int, list[Laid]]:
        """The most points and their melds, with no more than `most_tiles` laid.

        Where nothing is above `to_beat`, that comes back with no melds.
        """
        points, faces, okeys, rest = self._search(held.once, held.twice, held.okeys, to_beat)
        if points <= to_beat:
            return to_beat, []
        melds, laid_tiles = [], 0
        while rest:
            melds.append((faces, okeys))
            laid_tiles += faces.bit_count()
            _, faces, okeys, rest = rest
        if laid_tiles <= most_tiles:
            return points, melds
        smaller = [held.less(1 << index) for index in sorted(indexes(held.once))]
        melds = []
        for fewer in smaller + [held.less(0, 1)] * min(held.okeys, 1):
            points, laid = self.most_within(fewer, most_tiles, to_beat)
            if points > to_beat:
                to_beat, melds = points, laid
        return to_beat, melds

    def _search(self, once: int, twice: int, okeys: int, to_beat: int) -> _Found:
        if not okeys:
            once = in_some_meld(once) if once.bit_count() >= SHORTEST else 0
            twice &= once
        if not once:
            return _NOTHING
        rack = once, twice, okeys
        known = self._known.get(rack)
        if known and known[3]:
            return known
        top = once.bit_length()
        ceiling = known[0] if known else total_of(once, twice) + _OKEYS_WORTH[okeys][top]
        if ceiling <= to_beat:
            return ceiling, 0, 0, None
        single = once ^ twice
        best, bar = _NOTHING, to_beat
        for faces, points, missing, spare in spans_held(once & NEAR[top], okeys):
            rest = self._search(once ^ faces & single, twice & ~faces, spare, bar - points)
            points += rest[0]
            if points > best[0]:
                best = points, faces, missing, rest
                if points > bar:
                    bar = points
                if points >= ceiling:
                    break
        else:
            # Without its top tile a rack sums to this much less, which may be too little.
            if known or best[0] < ceiling - NUMBER_AT[top - 1]:
                below = (1 << top - 1) - 1
                rest = self._search(once & below, twice & below, okeys, bar)
                if rest[0] > best[0]:
                    best = rest
        self._known[rack] = best if best[0] > to_beat else (best[0], 0, 0, None)
        return best


def whole_rack(held: Held, spare: int, threshold: int) -> list[Laid] | None:
    """Melds that hold all but `spare` tiles. None too where any such would meet the threshold."""
    if spare < 0 or total_of(held.once, held.twice) - spare * HIGHEST >= threshold:
        return None
    return _cover(held, spare, set())


def _cover(held: Held, spare: int, tried: set[tuple[Held, int]]) -> list[Laid] | None:
    if not held.once:
        return [] if held.okeys == spare else None
    if (held, spare) in tried:
        return None
    tried.add((held, spare))
    top = 1 << held.once.bit_length() - 1
    for faces, _ in spans_from(top.bit_length(), held.okeys):
        missing = faces & ~held.once
        # Every okey needs a place, so here one may stand for a face that is held.
        for count in range(held.okeys - missing.bit_count() + 1):
            for replaced in combinations(indexes(faces ^ missing ^ top), count):
                okeys = missing | sum(1 << index for index in replaced)
                rest = _cover(held.less(faces ^ okeys, okeys.bit_count()), spare, tried)
                if rest is not None:
                    return [(faces, okeys), *rest]
    return _cover(held.less(top), spare - 1, tried) if spare else None


def total_of(once: int, twice: int) -> int:
    """The sum of the tiles' numbers."""
    both = once | twice << _FACES if twice else once
    low = (both & _ONES).bit_count() + 2 * (both & _TWOS).bit_count()
    return low + 4 * (both & _FOURS).bit_count() + 8 * (both & _EIGHTS).bit_count()


def in_some_meld(once: int) -> int:
    """The faces that are in a run or a set without an okey."""
    twos = once & once >> STEP
    starts = twos & twos >> STEP
    firsts = starts | starts << STEP
    # Three of a number's four colours are both of one half, and either of the other.
    both, either = once & (next_colour := once >> 1), once | next_colour
    numbers = (both & either >> 2 | either & both >> 2) & _ONE_COLOUR
    return firsts | firsts << STEP | once & numbers * _NIBBLE


def is_run(faces: int) -> bool:
    return bool(faces & faces >> STEP)


def joined(melds: list[Laid]) -> list[Laid]:
    """The melds, highest first, with runs that meet end to end made one."""
    whole: list[Laid] = []
    bottoms = 0
    for faces, okeys in melds:
        next_face = 1 << faces.bit_length() - 1 + STEP
        for at, (upper, upper_okeys) in enumerate(whole) if bottoms & next_face else ():
            if upper & -upper == next_face and is_run(upper) and is_run(faces):
                whole[at] = upper | faces, upper_okeys | okeys
                break
        else:
            whole.append((faces, okeys))
        bottoms |= faces & -faces
    return whole
