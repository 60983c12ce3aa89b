"""Practice deals as arrays."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from build_scripts.coach.selfplay import Branch, Episode, Result, Sample

Array = NDArray[np.float32]
Counts = NDArray[np.int64]
HEADS = len(Result._fields)


class Experience(NamedTuple):
    """Positions in the order of play, and then the branches of each fork side by side."""

    features: Array
    ahead: Counts
    """The seat's later positions in the same deal."""
    gains: Array
    """For each head, what was settled between a position and the next, or the deal's end."""
    branches: Array
    siblings: Counts
    """The later branches of the same fork."""
    branch_gains: Array
    ends: Array
    """The features a round later, which are all zero if the deal was over."""


def experience_of(episodes: Sequence[Episode], forks: Sequence[list[Branch]]) -> Experience:
    width = len(episodes[0].samples[0].features)
    steps = [
        Branch(sample, samples[later] if later < len(samples) else result)
        for samples, result in episodes
        for later, sample in enumerate(samples, 1)
    ]
    branches = [branch for fork in forks for branch in fork]
    ends = [end.features if isinstance(end, Sample) else [0.0] * width for _, end in branches]
    return Experience(
        _rows([start.features for start, _ in steps], width),
        _countdowns([len(samples) for samples, _ in episodes]),
        _rows([_gains(step) for step in steps], HEADS),
        _rows([start.features for start, _ in branches], width),
        _countdowns([len(fork) for fork in forks]),
        _rows([_gains(branch) for branch in branches], HEADS),
        _rows(ends, width),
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


def _countdowns(lengths: list[int]) -> Counts:
    return np.array([left for length in lengths for left in reversed(range(length))], np.int64)
