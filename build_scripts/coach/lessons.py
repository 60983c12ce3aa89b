"""The deals of `outcomes` as arrays."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from build_scripts.coach.layers import Array
from build_scripts.coach.outcomes import Episode, Table
from okey.odds.endings import KINDS
from okey.odds.model import Choice
from okey.rules import OPENED, Rules
from okey.scoring import OKEY_IN_RACK

PRICED_RULES = [Rules(partners=bool(at & 1), elden_after_openings=at > 1) for at in range(4)]
"""The rules of the deals, as far as they bear on prices."""


class Rows(NamedTuple):
    """A choice's features and its `Standing`."""

    features: Array
    rules: Array
    opened: Array
    stock: Array
    """Below zero before a draw."""
    own_rack: Array
    fines: Array
    ranked: Array
    """The ranker's lead."""


class Results(NamedTuple):
    """For each choice that was played, in the order of its episode."""

    row: Array
    ahead: Array
    """The later choices of the episode."""
    is_soon: Array
    kind: Array
    opened: Array
    racks: Array
    lead: Array


class Lessons(NamedTuple):
    rows: Rows
    results: Results
    gaps: Array
    """Pairs of rows."""
    forks: Array
    """Pairs of results."""


def lessons_of(table: Table, names: Sequence[str]) -> Lessons:
    played = [(episode, at) for episode in table.episodes for at in range(len(episode.choices))]
    results = {id(episode.choices[at]): number for number, (episode, at) in enumerate(played)}
    # A choice that two episodes share is a row of each.
    choices = [episode.choices[at] for episode, at in played]
    choices += {id(c): c for gap in table.gaps for c in gap if id(c) not in results}.values()
    rows = {id(choice): number for number, choice in enumerate(choices)}
    return Lessons(
        Rows(*_columns([_row(choice, names) for choice in choices])),
        Results(*_columns([(number, *_result(*each)) for number, each in enumerate(played)])),
        np.array([[rows[id(choice)] for choice in gap] for gap in table.gaps], int).reshape(-1, 2),
        np.array([[results[id(c)] for c in fork] for fork in table.forks], int).reshape(-1, 2),
    )


def joined(parts: Sequence[Lessons]) -> Lessons:
    rows = np.cumsum([0, *(len(part.rows.stock) for part in parts)])
    results = np.cumsum([0, *(len(part.results.row) for part in parts)])
    moved = [
        part.results._replace(row=part.results.row + n)
        for part, n in zip(parts, rows, strict=False)
    ]
    return Lessons(
        Rows(*map(np.concatenate, zip(*(part.rows for part in parts), strict=True))),
        Results(*map(np.concatenate, zip(*moved, strict=True))),
        np.concatenate([part.gaps + n for part, n in zip(parts, rows, strict=False)]),
        np.concatenate([part.forks + n for part, n in zip(parts, results, strict=False)]),
    )


def _columns(rows: list[tuple[Any, ...]]) -> list[Array]:
    return [np.array(column) for column in zip(*rows, strict=True)]


def _row(choice: Choice, names: Sequence[str]) -> tuple[Any, ...]:
    assert choice.features and choice.standing
    rules, opened, stock, numbers, okeys = choice.standing
    return (
        np.array([choice.features.get(name, 0) for name in names], np.float32),
        rules.partners + 2 * rules.elden_after_openings,
        list(map(OPENED.index, opened)),
        -1 if stock is None else stock,
        (numbers, okeys),
        float(choice.fines),
        choice.forecast.points,
    )


def _result(episode: Episode, at: int) -> tuple[Any, ...]:
    ahead = len(episode.choices) - 1 - at
    return (
        ahead,
        episode.is_soon and not ahead,
        KINDS.index(episode.kind),
        [OPENED.index(hand.opened) for hand in episode.hands],
        [(hand.left - hand.okeys * OKEY_IN_RACK, hand.okeys) for hand in episode.hands],
        episode.lead,
    )
