"""What each draw would add to a rack of 101, found once for all of its discards."""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

from okey.solver.masks import FACE_AT, Held, indexes
from okey.solver.spans import Laid, PointsSearch, Span, spans_through

_NO_LIMIT = 99


class Gain(NamedTuple):
    points: int
    draws: int
    """Any of these faces brings it."""
    spare: int
    """The faces that it leaves over, and so survives the discard of."""


def arranged(held: Held, search: PointsSearch, to_beat: int = -1) -> tuple[int, list[Laid], Held]:
    """The most points if they are above `to_beat`, their melds, and the tiles left over."""
    points, melds = search.most_within(held, _NO_LIMIT, to_beat)
    once, twice, okeys = held
    for faces, wild in melds:
        faces ^= wild
        once ^= faces & ~twice
        twice &= ~faces
        okeys -= wild.bit_count()
    return points, melds, Held(once, twice, okeys)


@cache
def every_span() -> list[Span]:
    return sorted({span for index in range(len(FACE_AT)) for span in spans_through(index)})


def completions(
    spans: Iterable[Span], held: Held, spare: int, unseen: int
) -> Iterator[tuple[int, int, int, int]]:
    """Each span that one draw completes: its worth, those draws, and the faces and okeys used."""
    for faces, worth in spans:
        missing = faces & ~held.once
        gaps = missing.bit_count()
        if gaps > held.okeys + 1:
            continue
        own = faces ^ missing
        if missing & unseen:
            yield worth, missing, own, gaps - 1
        if gaps <= held.okeys:
            # A second copy matters only where the first is in a meld already.
            for index in indexes(own & unseen & ~spare):
                yield worth, 1 << index, own ^ 1 << index, gaps


def gains_of(held: Held, unseen: int, search: PointsSearch) -> list[Gain]:
    """Every meld that one draw completes to the profit of an opening, the richest first."""
    points, _, spare = arranged(held, search)
    # No meld gains unless it is worth more than the rack loses by giving up any one of its tiles.
    prices = [
        (points - search.most(*held.less(1 << index)), 1 << index)
        for index in indexes(held.once & ~spare.once)
    ]
    prices.sort(reverse=True)
    okey_price = points - search.most(*held.less(0, 1)) if held.okeys else 0
    found = []
    for worth, draws, own, okeys in completions(every_span(), held, spare.once, unseen):
        if not okeys and not own & ~spare.once:
            found.append(Gain(worth, draws, spare.less(own).once))
        elif worth > max(dearest(prices, own), okey_price * bool(okeys)):
            total, _, rest = arranged(held.less(own, okeys), search, points - worth)
            if total + worth > points:
                found.append(Gain(total + worth - points, draws, rest.once))
    return sorted(found, reverse=True)


def dearest(prices: Iterable[tuple[int, int]], faces: int) -> int:
    """The first of these falling prices that is for one of the faces."""
    for price, face in prices:
        if face & faces:
            return price
    return 0
