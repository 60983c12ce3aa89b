"""A few small networks of one hidden layer, run side by side in whole numbers.

Each input's weights are lanes of one long integer, so a single multiplication serves every hidden
unit. That is several times quicker than lists, and gives the same answer on every machine.
"""

import json
from collections.abc import Sequence
from functools import cache
from math import exp
from operator import mul
from struct import Struct
from typing import TypedDict

from okey import packaged
from okey.odds.model import Forecast

MEMBERS = 3
SCALE = 512
"""Inputs and weights are multiples of one over this."""

_LANE = 32
_HALF = 1 << _LANE - 1


class Weights(TypedDict):
    """`hidden` has a row for each input, then the bias. `heads` has a row each for the points and
    the log odds of finishing and of opening: a weight for each unit, then a bias for each member.
    """

    hidden: list[list[int]]
    heads: list[list[int]]


class Network:
    def __init__(self, weights: Weights) -> None:
        *rows, bias = weights["hidden"]
        units = len(bias)
        self._rows = [_packed(row) for row in rows]
        # Lanes are kept positive so that none borrows from the next.
        self._start = _packed([SCALE * each + _HALF for each in bias])
        self._lanes = Struct(f"<{units}I")
        size = units // MEMBERS
        points, *self._chances = weights["heads"]
        self._members = [
            (slice(at * size, (at + 1) * size), points[units + at]) for at in range(MEMBERS)
        ]
        self._points, self._units = points, units

    def forecast(self, features: Sequence[float], stake: float) -> Forecast:
        """`stake` is what one unit of the points is worth."""
        total = self._start
        for feature, row in zip(features, self._rows, strict=True):
            if feature:
                total += round(feature * SCALE) * row
        lanes = self._lanes.unpack(total.to_bytes(self._lanes.size, "little"))
        active = [lane - _HALF if lane > _HALF else 0 for lane in lanes]
        terms = list(map(mul, active, self._points))
        opinions = [sum(terms[own]) / SCALE**3 + bias / SCALE for own, bias in self._members]
        finish, opens = (self._chance(active, head) for head in self._chances)
        return Forecast(tuple([opinion * stake for opinion in opinions]), finish, opens)

    def _chance(self, active: list[int], head: list[int]) -> float:
        odds = sum(map(mul, active, head)) / SCALE**3 + sum(head[self._units :]) / SCALE
        return 1 / (1 + exp(-odds / MEMBERS))


def _packed(row: Sequence[int]) -> int:
    return sum(weight << _LANE * lane for lane, weight in enumerate(row))


def weights_file(is_101: bool) -> str:
    return f"odds/weights_{101 if is_101 else 14}.json"


@cache
def trained(is_101: bool) -> Network:
    return Network(json.loads(packaged.read(weights_file(is_101))))
