"""A few small networks of one hidden layer, run side by side in whole numbers.

A row of weights is the lanes of one long integer, so a single multiplication serves a whole layer.
That is several times quicker than lists, and gives the same answer on every machine.
"""

import json
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import islice
from math import exp
from struct import Struct, unpack
from typing import TypedDict

from okey import packaged

MEMBERS = 3
SCALE = 512
"""Inputs and weights are multiples of one over this."""

Features = dict[str, float]
"""What a network is shown, by name. One that is absent is 0."""

_HALF = 1 << 63


class Weights(TypedDict):
    """The members' hidden units stand one member after another."""

    inputs: dict[str, list[int]]
    """For each feature, a weight for each hidden unit."""
    bias: list[int]
    outputs: list[list[int]]
    """For each hidden unit, a weight for each output."""
    output_bias: list[list[int]]
    """For each member."""


class _Lanes:
    """Lanes of 64 bits. A sum is lifted by half of that, so that none borrows from the next."""

    def __init__(self, count: int) -> None:
        self._layout = Struct(f"<{count}Q")
        self._lift = int.from_bytes(self._layout.pack(*[_HALF] * count), "little")

    def packed(self, row: Iterable[int]) -> int:
        lifted = self._layout.pack(*[weight + _HALF for weight in row])
        return int.from_bytes(lifted, "little") - self._lift

    def unpacked(self, total: int) -> list[int]:
        lifted = (total + self._lift).to_bytes(self._layout.size, "little")
        return [lane - _HALF for lane in self._layout.unpack(lifted)]


class Network:
    def __init__(self, weights: Weights) -> None:
        hidden = self._hidden = _Lanes(len(weights["bias"]))
        last = self._last = _Lanes(len(weights["outputs"][0]))
        self._inputs = {name: hidden.packed(row) for name, row in weights["inputs"].items()}
        self._bias = hidden.packed(weights["bias"]) * SCALE
        self._outputs = list(map(last.packed, weights["outputs"]))
        self._output_bias = [last.packed(row) * SCALE**2 for row in weights["output_bias"]]

    def outputs(self, features: Features) -> list[list[float]]:
        """Of each member."""
        total = self._bias
        for name, feature in features.items():
            if feature:
                total += round(feature * SCALE) * self._inputs[name]
        sums, size = list(self._output_bias), len(self._outputs) // MEMBERS
        for at, unit in enumerate(self._hidden.unpacked(total)):
            if unit > 0:
                sums[at // size] += unit * self._outputs[at]
        return [[lane / SCALE**3 for lane in self._last.unpacked(each)] for each in sums]


def chance_of(log_odds: float) -> float:
    return 1 / (1 + exp(min(-log_odds, 50)))


def named(group: str, values: Sequence[float]) -> Features:
    """A row of like features, numbered from 0."""
    return {f"{group}_{at}": value for at, value in enumerate(values)}


def decoded(file: bytes) -> Weights:
    """A line of JSON with the features' names and the sizes, then each row in 16-bit numbers."""
    header, _, body = file.partition(b"\n")
    names, units, outputs = json.loads(header)
    numbers = iter(unpack(f"<{len(body) // 2}h", body))

    def rows(count: int, width: int) -> list[list[int]]:
        return [list(islice(numbers, width)) for _ in range(count)]

    *inputs, bias = rows(len(names) + 1, units)
    return {
        "inputs": dict(zip(names, inputs, strict=True)),
        "bias": bias,
        "outputs": rows(units, outputs),
        "output_bias": rows(MEMBERS, outputs),
    }


def weights_file(is_101: bool) -> str:
    return f"odds/weights_{101 if is_101 else 14}.bin"


@cache
def trained(is_101: bool) -> Network:
    return Network(decoded(packaged.read(weights_file(is_101))))
