"""Practice deals as arrays."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from build_scripts.coach.layers import Array
from build_scripts.coach.selfplay import Branch, Episode, Result, Sample
from okey.odds.network import Features

HEADS = len(Result._fields)


class Experience(NamedTuple):
    """Positions in the order of play, and then the branches of each fork side by side."""

    features: Array
    ahead: Array
    """The seat's later positions in the same deal."""
    gains: Array
    """For each head, what was settled between a position and the next, or the deal's end."""
    branches: Array
    siblings: Array
    """The later branches of the same fork."""
    branch_gains: Array
    ends: Array
    """The features a round later, which are all zero if the deal was over."""


def experience_of(
    episodes: Sequence[Episode], forks: Sequence[list[Branch]], names: Sequence[str]
) -> Experience:
    def arrays(samples: Sequence[Features]) -> Array:
        return _rows(
            [[features.get(name, 0) for name in names] for features in samples], len(names)
        )

    steps = [
        Branch(sample, samples[later] if later < len(samples) else result)
        for samples, result in episodes
        for later, sample in enumerate(samples, 1)
    ]
    branches = [branch for fork in forks for branch in fork]
    ends = [end.features if isinstance(end, Sample) else {} for _, end in branches]
    return Experience(
        arrays([start.features for start, _ in steps]),
        _countdowns([len(samples) for samples, _ in episodes]),
        _rows([_gains(step) for step in steps], HEADS),
        arrays([start.features for start, _ in branches]),
        _countdowns([len(fork) for fork in forks]),
        _rows([_gains(branch) for branch in branches], HEADS),
        arrays(ends),
    )


def joined(parts: Sequence[Experience]) -> Experience:
    return Experience(*(np.concatenate(arrays) for arrays in zip(*parts, strict=True)))


def _gains(step: Branch) -> list[float]:
    start, end = step
    if isinstance(end, Sample):
        return [end.settled - start.settled + end.regret, 0, 0]
    return [end.lead - start.settled, end.finished, end.opened]


def _rows(rows: list[list[float]], width: int) -> Array:
    return np.array(rows, np.float32).reshape(-1, width)


def _countdowns(lengths: list[int]) -> Array:
    return np.array([left for length in lengths for left in reversed(range(length))], np.int64)
