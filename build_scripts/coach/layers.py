"""The networks in floating point, and AdamW. Each member is shown its own batches."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from okey.odds.network import MEMBERS, SCALE, Weights

Array = NDArray[Any]
# The log odds of a rare ending lie far from where they start.
_OUTPUT_BIAS_HASTE = 10


class Capacity(NamedTuple):
    """Few deals call for small networks that are held back, and many deals for the opposite."""

    units: int
    decay: float
    rate: float = 0.004


class Member:
    def __init__(self, weights: list[Array], decay: float) -> None:
        self.weights, self._decay, self.rate = weights, decay, 0.0
        self._means, self._squares = ([np.zeros_like(each) for each in weights] for _ in range(2))

    def forward(self, inputs: Array) -> tuple[Array, Array]:
        first, first_bias, second, second_bias = self.weights
        hidden = np.maximum(inputs @ first + first_bias, 0)
        return hidden, hidden @ second + second_bias

    def learn(self, inputs: Array, hidden: Array, errors: Array) -> None:
        """`errors` is the slope of the error by each output."""
        errors = errors.astype(np.float32)
        back = errors @ self.weights[2].T * (hidden > 0)
        slopes = inputs.T @ back, back.sum(0), hidden.T @ errors, errors.sum(0)
        for weight, slope, mean, square in zip(
            self.weights, slopes, self._means, self._squares, strict=True
        ):
            mean += 0.1 * (slope - mean)
            square += 0.01 * (slope * slope - square)
            decay = self._decay * weight * (weight.ndim > 1)
            rate = self.rate * (_OUTPUT_BIAS_HASTE if weight is self.weights[-1] else 1)
            weight -= rate * (mean / (np.sqrt(square) + 1e-6) + decay)


class Layers:
    def __init__(self, features: Array, outputs: int, seed: int, capacity: Capacity) -> None:
        self.luck, self._rate = np.random.default_rng(seed), capacity.rate
        self._mean, self._spread = features.mean(0), np.maximum(features.std(0), 0.2)
        inputs, units = features.shape[1], capacity.units
        sizes = {
            (inputs, units): 0.5 * inputs**-0.5,
            (units,): 0.1,
            (units, outputs): 0.05,
            (outputs,): 0,
        }
        self.members = [
            Member(
                [
                    size * self.luck.standard_normal(shape, np.float32)
                    for shape, size in sizes.items()
                ],
                capacity.decay,
            )
            for _ in range(MEMBERS)
        ]

    def start_from(self, weights: Weights) -> None:
        """Gives each member the hidden units of another network's member, as its first ones."""
        first = np.array(list(weights["inputs"].values())) / SCALE
        bias = np.array(weights["bias"]) / SCALE + self._mean @ first
        parts = zip(
            np.split(first * self._spread[:, None], MEMBERS, 1),
            np.split(bias, MEMBERS),
            strict=True,
        )
        for member, (own, own_bias) in zip(self.members, parts, strict=True):
            member.weights[0][:, : len(own_bias)], member.weights[1][: len(own_bias)] = (
                own,
                own_bias,
            )

    def scaled(self, features: Array) -> Array:
        return np.asarray((features - self._mean) / self._spread)

    def steps(self, count: int) -> Iterator[int]:
        """Counts them, and lets the rate fall."""
        for step in range(count):
            for member in self.members:
                member.rate = self._rate * min(step / 100, 1 - step / count)
            yield step

    def weights(self, names: Sequence[str]) -> Weights:
        """In the engine's form, which takes features as they are."""
        firsts, biases, seconds, second_biases = zip(
            *(m.weights for m in self.members), strict=True
        )
        first = np.concatenate(firsts, 1) / self._spread[:, None]
        return {
            "inputs": dict(zip(names, _whole(first), strict=True)),
            "bias": _whole(np.concatenate(biases) - self._mean @ first),
            "outputs": _whole(np.concatenate(seconds)),
            "output_bias": _whole(np.array(second_biases)),
        }


def _whole(weights: Array) -> Any:
    return np.rint(weights * SCALE).astype(int).tolist()
