"""The other known way to the most points, kept to measure the engine's bit-mask search against.

It sweeps the numbers 1 to 13, keeping for each colour only the lengths of its open runs, and the
okeys left (van Rijn, Takes and Vis, "The Complexity of Rummikub Problems"). Two runs of a colour
can be open at once, and one more for each okey.
"""

from collections import Counter
from collections.abc import Iterable
from functools import cache
from itertools import product

from okey.melds import FULL_SET_SIZE, SHORTEST
from okey.setting import Setting
from okey.tiles import COLOURS, COPIES, HIGHEST, Tile

Runs = tuple[int, ...]
"""The lengths of a colour's open runs, where 3 stands for any more."""


def sweep_points(rack: Iterable[Tile], setting: Setting) -> int:
    held = Counter(map(setting.face, rack))
    none_open = (0,) * (COPIES + held[None])
    best = {((none_open,) * len(COLOURS), held[None]): 0}
    for number in range(1, HIGHEST + 1):
        ahead = range(number, min(number + SHORTEST, HIGHEST + 1))
        columns = [tuple(held[Tile(colour, n)] for n in ahead) for colour in COLOURS]
        reached: dict[tuple[tuple[Runs, ...], int], int] = {}
        for (runs, okeys), points in best.items():
            ways = [_ways_on(*colour, okeys) for colour in zip(runs, columns, strict=True)]
            for choice in product(*ways):
                after, placed, spent, spare = zip(*choice, strict=True)
                left, in_runs = okeys - sum(spent), sum(placed)
                for used, in_sets in _sets(spare, left):
                    total = points + number * (in_runs + in_sets)
                    if reached.get((after, left - used), -1) < total:
                        reached[after, left - used] = total
        best = reached
    return max(best.values())


@cache
def _ways_on(runs: Runs, ahead: tuple[int, ...], okeys: int) -> list[tuple[Runs, int, int, int]]:
    """Each way to treat one colour: its runs, the tiles they gain, okeys spent, tiles spare.

    `ahead` counts its tiles of this number and the next two, so no run starts that cannot end.
    """
    choices = [[min(n + 1, SHORTEST)] + [0] * (n in (0, SHORTEST)) for n in runs]
    ways = []
    for after in {tuple(sorted(lengths)) for lengths in product(*choices)}:
        needs = [sum(0 < n <= SHORTEST - step for n in after) for step in range(SHORTEST)]
        gaps = [max(need - count, 0) for need, count in zip(needs, ahead, strict=False)]
        if sum(gaps) <= okeys and not any(needs[len(ahead) :]):
            ways.append((after, needs[0], gaps[0], ahead[0] + gaps[0] - needs[0]))
    return ways


@cache
def _sets(spare: tuple[int, ...], okeys: int) -> list[tuple[int, int]]:
    """For each count of okeys worth spending, the most tiles of one number that go into sets."""
    ways: list[tuple[int, int]] = []
    for used in range(okeys + 1):
        sizes = [(n, used + sum(min(count, n) for count in spare)) for n in range(COPIES + 2)]
        most = max(min(size, FULL_SET_SIZE * n) for n, size in sizes if size >= SHORTEST * n)
        if not ways or most > ways[-1][1]:
            ways.append((used, most))
    return ways
