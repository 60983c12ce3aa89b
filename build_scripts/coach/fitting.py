"""Fits the networks by temporal differences, and to the gaps between the branches of a fork.

A choice turns on a gap far smaller than the luck of a deal. Branches share their luck, so they
show that gap much sooner than positions from different deals do.
"""

from typing import NamedTuple

import numpy as np

from build_scripts.coach.experience import HEADS, Array, Counts, Experience
from okey.odds.network import MEMBERS, SCALE, Weights

_BATCH = 512
_RATE = 0.004
_TRACE = 0.6
"""How much of a target is what happened later, and not the next position's forecast."""
_CHANCE_WEIGHT = np.array([1, 0.5, 0.3], np.float32)
_CONTRAST = 5
"""The weight of an error in the gap between two branches, against one in a position's value."""


class Capacity(NamedTuple):
    """Few deals call for small networks that are held back, and many deals for the opposite."""

    units: int
    decay: float


class Learner:
    """The members differ in their starting weights and in the batches that they are shown."""

    def __init__(self, features: Array, seed: int, capacity: Capacity) -> None:
        self._decay = capacity.decay
        self._luck = np.random.default_rng(seed)
        self._mean, self._spread = features.mean(0), np.maximum(features.std(0), 0.2)
        inputs, units = features.shape[1], capacity.units
        shapes = ((inputs, units), (1, units), (units, HEADS), (1, HEADS))
        sizes = (0.5 * inputs**-0.5, 0.1, 0.05, 0.0)
        self._weights = [
            (size * self._luck.standard_normal((MEMBERS, *shape))).astype(np.float32)
            for shape, size in zip(shapes, sizes, strict=True)
        ]

    def fit(self, experience: Experience, passes: int) -> None:
        """AdamW with a falling rate. Targets are worked out afresh ten times on the way."""
        played, pairs = len(experience.features), _pairs(experience.siblings)
        inputs = self._scaled(np.concatenate([experience.features, experience.branches]))
        steps = passes * played // _BATCH
        means, squares = ([np.zeros_like(each) for each in self._weights] for _ in range(2))
        for step in range(steps):
            if step % (steps // 10) == 0:
                targets = self._targets(experience)
            batch = self._luck.integers(played, size=(MEMBERS, _BATCH))
            if len(pairs):
                chosen = self._luck.choice(pairs, (MEMBERS, _BATCH // 2))
                batch = np.concatenate([batch, played + chosen.reshape(MEMBERS, _BATCH)], 1)
            rate = _RATE * min(step / 100, 1 - step / steps)
            slopes = self._slopes(inputs[batch], targets[batch])
            for weight, slope, mean, square in zip(
                self._weights, slopes, means, squares, strict=True
            ):
                mean += 0.1 * (slope - mean)
                square += 0.01 * (slope * slope - square)
                decay = self._decay * weight * (weight.shape[1] > 1)
                weight -= rate * (mean / (np.sqrt(square) + 1e-6) + decay)

    def _scaled(self, features: Array) -> Array:
        scaled: Array = (features - self._mean) / self._spread
        return scaled

    def _forward(self, inputs: Array) -> tuple[Array, Array]:
        first, first_bias, second, second_bias = self._weights
        hidden = np.maximum(inputs @ first + first_bias, 0)
        outputs = hidden @ second + second_bias
        outputs[..., 1:] = 1 / (1 + np.exp(-np.clip(outputs[..., 1:], -30, 30)))
        return hidden, outputs

    def _slopes(self, inputs: Array, targets: Array) -> list[Array]:
        """Of squared error in the points and cross-entropy in the chances. Pairs come last."""
        hidden, outputs = self._forward(inputs)
        errors = ((outputs - targets) * _CHANCE_WEIGHT / _BATCH).astype(np.float32)
        firsts, seconds = errors[:, _BATCH::2, 0], errors[:, _BATCH + 1 :: 2, 0]
        gaps = _CONTRAST * (firsts - seconds)
        firsts += gaps
        seconds -= gaps
        back = errors @ self._weights[2].transpose(0, 2, 1) * (hidden > 0)
        return [
            inputs.transpose(0, 2, 1) @ back,
            back.sum(1, keepdims=True),
            hidden.transpose(0, 2, 1) @ errors,
            errors.sum(1, keepdims=True),
        ]

    def _forecasts(self, features: Array) -> Array:
        chunks = np.array_split(features, len(features) // 4096 + 1)
        return np.concatenate([self._forward(self._scaled(chunk))[1].mean(0) for chunk in chunks])

    def _targets(self, experience: Experience) -> Array:
        forecasts, targets = self._forecasts(experience.features), experience.gains.copy()
        for ahead in range(1, experience.ahead.max() + 1):
            later = np.flatnonzero(experience.ahead == ahead) + 1
            targets[later - 1] += (1 - _TRACE) * forecasts[later] + _TRACE * targets[later]
        later_on = self._forecasts(experience.ends) * experience.ends.any(1, keepdims=True)
        return np.concatenate([targets, experience.branch_gains + later_on])

    def weights(self) -> Weights:
        """In the engine's form, which takes features as they are."""
        first, first_bias, second, second_bias = self._weights
        first = first / self._spread[:, None]
        first_bias = first_bias - self._mean[None] @ first
        hidden = np.concatenate(list(np.concatenate([first, first_bias], 1)), 1)
        heads = np.rint(np.concatenate([*second, *second_bias]).T * SCALE).astype(int)
        return {
            "hidden": np.rint(hidden * SCALE).astype(int).tolist(),
            "heads": heads.tolist(),
        }


def _pairs(siblings: Counts) -> Counts:
    """Every two branches of one fork."""
    firsts, gaps = np.nonzero(siblings[:, None] > np.arange(siblings.max(initial=0)))
    return np.stack([firsts, firsts + gaps + 1], 1)
