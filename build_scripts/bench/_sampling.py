"""What the simulations share: seeds spread over cores, and 95% intervals."""

import argparse
import math
import os
from collections.abc import Callable, Sequence
from multiprocessing import Pool
from typing import NamedTuple, TypeVar

Result = TypeVar("Result")
Z_95 = 1.96


class Estimate(NamedTuple):
    value: float
    error: float
    """Half of the 95% interval."""

    @property
    def low(self) -> float:
        return self.value - self.error

    def __format__(self, spec: str) -> str:
        return f"{self.value:{spec}} ± {self.error:{spec.lstrip('+')}}"


def ratio(pairs: Sequence[tuple[float, float]]) -> Estimate:
    """A ratio of sums. Each pair sums the cases of one seed, as those are related."""
    whole = sum(count for _, count in pairs)
    value = sum(part for part, _ in pairs) / whole
    spread = sum((part - value * count) ** 2 for part, count in pairs)
    return Estimate(value, Z_95 * math.sqrt(spread * len(pairs) / (len(pairs) - 1)) / abs(whole))


def mean(values: Sequence[float]) -> Estimate:
    return ratio([(value, 1) for value in values])


def seed_parser(name: str, about: str | None, seeds: int) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog=f"dev.py bench {name}", description=about)
    parser.add_argument("--seeds", type=int, default=seeds, help="how many")
    parser.add_argument("--first", type=int, default=0, help="for tuning, give 1000000 or more")
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    return parser


def for_seeds(play: Callable[[int], Result], options: argparse.Namespace) -> list[Result]:
    with Pool(options.jobs) as pool:
        return pool.map(play, range(options.first, options.first + options.seeds), 5)
