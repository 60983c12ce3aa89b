"""Seeded chance that is the same on every Python, so that a saved seed always deals alike.

`random` promises that for `random()` alone, not for shuffles. This is SplitMix64; stored games and
puzzle links depend on its exact output.
"""

from collections.abc import Iterable, Sequence
from typing import TypeVar

T = TypeVar("T")

_MASK = (1 << 64) - 1


class Chance:
    """A stream of numbers fixed by its seeds: `Chance(seed, "deal", 3)`."""

    def __init__(self, *seeds: int | str) -> None:
        self._state = 0
        for byte in "/".join(map(str, seeds)).encode():
            self._state = self._next() ^ byte

    def _next(self) -> int:
        self._state = mixed = (self._state + 0x9E3779B97F4A7C15) & _MASK
        mixed = ((mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9) & _MASK
        mixed = ((mixed ^ (mixed >> 27)) * 0x94D049BB133111EB) & _MASK
        return mixed ^ (mixed >> 31)

    def below(self, limit: int) -> int:
        return self._next() % limit

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        order = list(items)
        for last in range(len(order) - 1, 0, -1):
            other = self.below(last + 1)
            order[last], order[other] = order[other], order[last]
        return order
