"""Fits the forecast of 101's endings.

Each chance and amount is fitted to how the deals ended. The lead that their prices give is fitted
by temporal differences, and its gaps between choices to the forks and to the ranker: a gap is far
smaller than the luck of a deal, and would otherwise be lost in it.
"""

from typing import NamedTuple

import numpy as np

from build_scripts.coach.layers import Array, Layers, Member
from build_scripts.coach.lessons import Lessons, Rows
from build_scripts.coach.pricing import (
    MELDS,
    NONE,
    PAIRS,
    STAGE_OF,
    UNOPENED,
    Priced,
    allowed_kinds,
    as_outputs,
    priced,
)
from okey.odds.choices_101 import Chooser
from okey.odds.endings import KINDS, SOON, SUM_UNIT
from okey.position import OWN
from okey.rules import SEATS

_PLAYED, _GAPS, _FORKS = 256, 256, 32
"""In a batch."""
_TRACE = 0.5
"""How much of a target is what happened later, and not the next choice's forecast."""
_CLOSE_GAP = 0.1
"""In stakes. Wider gaps need only stay wide."""
_FINISHERS = np.array([[kind.finisher == seat for seat in range(SEATS)] for kind in KINDS])


class Balance(NamedTuple):
    """The weight of each error, against that in the kind of ending."""

    opening: float = 0.5
    amounts: float = 0.3
    lead: float = 4
    forks: float = 0.3
    gaps: float = 4000
    draws: float = 30
    """A draw's lead against that of the turn it led to, which holds little luck."""


class Forecaster:
    def __init__(self, lessons: Lessons, layers: Layers, balance: Balance) -> None:
        self._lessons, self._layers, self._balance = lessons, layers, balance
        self._allowed = allowed_kinds(lessons.rows)
        self._inputs = layers.scaled(lessons.rows.features)
        self._is_draw = lessons.rows.stock[lessons.results.row] < 0
        self._targets = np.zeros(len(lessons.results.row), np.float32)

    def fit(self, steps: int) -> None:
        """Targets are worked out afresh ten times on the way."""
        for step in self._layers.steps(steps):
            if step % (steps // 10) == 0:
                self._targets = self._later_leads(_TRACE if step else 1)
            for member in self._layers.members:
                self._teach(member)

    def leads(self, rows: Array) -> Array:
        """The members' mean, in stakes."""
        chunks = np.array_split(rows, len(rows) // 4096 + 1)
        each = [
            np.concatenate(
                [self._priced(member.forward(self._inputs[c])[1], c).lead for c in chunks]
            )
            for member in self._layers.members
        ]
        return np.asarray(np.mean(each, 0))

    def _priced(self, outputs: Array, rows: Array) -> Priced:
        _, *standing = self._lessons.rows
        return priced(
            outputs, Rows(outputs, *(each[rows] for each in standing)), self._allowed[rows]
        )

    def _later_leads(self, trace: float) -> Array:
        results = self._lessons.results
        leads, targets = self.leads(results.row), results.lead / Chooser.stake
        for ahead in range(1, results.ahead.max() + 1):
            later = np.flatnonzero(results.ahead == ahead) + 1
            share = np.where(self._is_draw[later - 1] & (trace < 1), 0, trace)
            targets[later - 1] = (1 - share) * leads[later] + share * targets[later]
        return np.asarray(targets, np.float32)

    def _teach(self, member: Member) -> None:
        """A batch is played choices, then the two sides of some forks, then of some gaps."""
        lessons, balance, luck = self._lessons, self._balance, self._layers.luck
        forks, gaps = luck.choice(lessons.forks, _FORKS).T, luck.choice(lessons.gaps, _GAPS).T
        played = luck.integers(len(self._targets), size=_PLAYED)
        rows = np.concatenate([lessons.results.row[np.append(played, forks)], *gaps])
        inputs = self._inputs[rows]
        hidden, outputs = member.forward(inputs)
        forecast, ranked = self._priced(outputs, rows), lessons.rows.ranked[gaps] / Chooser.stake
        wanted = np.concatenate([self._targets[played], *self._targets[forks], *ranked])
        misses, in_forks, in_gaps = np.split(
            forecast.lead - wanted, [_PLAYED, _PLAYED + 2 * _FORKS]
        )
        closeness = (1 + (ranked[0] - ranked[1]) / _CLOSE_GAP) ** -2
        by_lead = (
            np.where(self._is_draw[played], balance.draws, balance.lead) * misses,
            *_apart(in_forks, balance.forks * _PLAYED / _FORKS),
            *_apart(in_gaps, balance.gaps * closeness),
        )
        errors = np.concatenate(by_lead).astype(np.float32)[:, None] * forecast.slopes
        # Whether the stock lasts to another turn is fitted to what happened alone.
        errors[:, : SEATS - 1] = 0
        errors[:_PLAYED] += self._ending_errors(forecast, played)
        member.learn(inputs, hidden, errors / _PLAYED)

    def _ending_errors(self, forecast: Priced, played: Array) -> Array:
        """Each chance and amount, less what happened."""
        results, rows, each = self._lessons.results, self._lessons.rows, np.arange(len(played))
        row, kind, when = results.row[played], results.kind[played], 1 - results.is_soon[played]
        kinds = np.zeros_like(forecast.shares[each])
        kinds[each, when] = forecast.shares[each, when]
        kinds[each, when, kind] -= 1
        stage = STAGE_OF[rows.rules[row], when, kind]
        # The racks that this ending had a forecast for.
        counts = (stage[:, None] == np.arange(UNOPENED))[..., None] & ~_FINISHERS[kind][:, None]
        counts[:, SOON, OWN] = False
        opened, (numbers, okeys) = results.opened[played], np.moveaxis(results.racks[played], -1, 0)
        was_closed, has_opened = rows.opened[row] == NONE, opened != NONE
        happened = np.array(
            [has_opened, opened == PAIRS, numbers / SUM_UNIT, numbers / SUM_UNIT, okeys / 2]
        )
        opening, amounts = self._balance.opening * was_closed, self._balance.amounts
        weights = np.array(
            [
                opening,
                opening * has_opened,
                amounts * (opened == MELDS),
                amounts * (opened == PAIRS),
                3 * amounts * has_opened,
            ]
        )
        prospects = (
            (forecast.prospects[:, : len(played)] - happened[:, :, None])
            * weights[:, :, None]
            * counts
        )
        return as_outputs(rows.stock[row], forecast.again[each] - when, kinds, prospects)


def _apart(misses: Array, weight: Array | float) -> tuple[Array, Array]:
    """The slopes of an error in the gap between the first half and the second."""
    first, second = np.split(misses, 2)
    return weight * (first - second), weight * (second - first)
