"""The melds in a rack as its player has arranged it: only tiles that stand side by side count."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from okey.melds import SHORTEST, Meld, read_meld
from okey.rules import Rules
from okey.setting import Setting
from okey.tiles import Tiles


class Span(NamedTuple):
    """A meld whose first tile is at `start` in the row with index `row`."""

    row: int
    start: int
    meld: Meld

    @property
    def places(self) -> set[tuple[int, int]]:
        return {(self.row, self.start + offset) for offset in range(len(self.meld.tiles))}


def counts_pairs(rules: Rules) -> bool:
    return rules.is_101 or rules.seven_pairs


def spans_in(rows: Sequence[Tiles], setting: Setting, *, pairs: bool) -> list[Span]:
    """The best pairs, or the best runs and sets, that each unbroken row of tiles divides into."""
    return [
        Span(index, start, meld)
        for index, row in enumerate(rows)
        for start, meld in _divided(row, setting, pairs)
    ]


@lru_cache(maxsize=128)
def _divided(row: Tiles, setting: Setting, pairs: bool) -> tuple[tuple[int, Meld], ...]:
    best: dict[int, tuple[int, tuple[tuple[int, Meld], ...]]] = {len(row): (0, ())}
    for start in reversed(range(len(row))):
        best[start] = best[start + 1]
        for meld in _melds_from(row[start:], setting, pairs):
            worth, rest = best[start + len(meld.tiles)]
            worth += meld.points if setting.rules.is_101 and not pairs else len(meld.tiles)
            if worth >= best[start][0]:
                best[start] = (worth, ((start, meld), *rest))
    return best[0][1]


def _melds_from(row: Tiles, setting: Setting, pairs: bool) -> Iterator[Meld]:
    for length in range(2, min(2, len(row)) + 1) if pairs else range(SHORTEST, len(row) + 1):
        faces = [face for tile in row[:length] if (face := setting.face(tile))]
        colours, numbers = ({face[part] for face in faces} for part in range(2))
        if len(colours) > 1 and len(numbers) > 1:
            return
        if isinstance(meld := read_meld(row[:length], setting), Meld):
            yield meld
