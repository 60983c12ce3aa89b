"""`endings.forecast_of` for one network and many rows, with the lead's slope by each output."""

from typing import NamedTuple

import numpy as np

from build_scripts.coach.layers import Array
from build_scripts.coach.lessons import PRICED_RULES, Rows
from okey.odds.choices_101 import Chooser
from okey.odds.endings import (
    FIRST_KIND,
    FIRST_PROSPECT,
    KINDS,
    SOON,
    STAGES,
    SUM_UNIT,
    possible,
    prices,
    stage_of,
)
from okey.position import OWN
from okey.rules import OPENED, SEATS

MELDS, PAIRS, NONE = range(len(OPENED))
UNOPENED = len(STAGES)
"""The stage of an ending in which nobody else has opened."""
STAGE_OF = np.array(
    [
        [
            [UNOPENED if (at := stage_of(kind, is_soon, rules)) is None else at for kind in KINDS]
            for is_soon in (True, False)
        ]
        for rules in PRICED_RULES
    ]
)
_IS_KNOWN = np.array([[(stage, seat) == (SOON, OWN) for seat in range(SEATS)] for stage in STAGES])


class Priced(NamedTuple):
    again: Array
    shares: Array
    """Of each kind, among the endings before the next turn and among the later ones."""
    prospects: Array
    """By field, row, stage and seat: chances, and sums in `SUM_UNIT`. The okeys are halved."""
    lead: Array
    """In stakes."""
    slopes: Array


def _price_matrices() -> Array:
    """For each rules and each time and kind: at each stage, the lead and what each hand adds."""
    price = np.array(
        [[(each.lead, *each.hands) for each in prices(rules)] for rules in PRICED_RULES]
    )
    at_stage = STAGE_OF[..., None] == np.arange(UNOPENED + 1)
    matrices = at_stage[..., None] * price[:, None, :, None, :] / Chooser.stake
    return np.asarray(matrices.reshape(len(PRICED_RULES), 2 * len(KINDS), -1), np.float32)


_MATRICES = _price_matrices()


def allowed_kinds(rows: Rows) -> Array:
    facts = np.column_stack([rows.rules, rows.stock < SEATS, rows.opened])
    cases, case_of = np.unique(facts, axis=0, return_inverse=True)
    allowed = np.zeros((len(cases), 2, len(KINDS)), bool)
    for at, (rules, may_run_out, *opened) in enumerate(cases):
        states = tuple(OPENED[each] for each in opened)
        for when, kinds in enumerate(possible(PRICED_RULES[rules], states, may_run_out)):
            allowed[at, when, kinds] = True
    return allowed[case_of]


def priced(outputs: Array, rows: Rows, allowed: Array) -> Priced:
    count = len(outputs)
    powers = np.exp(np.clip(outputs, -25, 25))
    chances = powers / (1 + powers)
    again = np.where(rows.stock < 0, 1, chances[np.arange(count), _again_at(rows.stock)])
    shares = powers[:, FIRST_KIND:FIRST_PROSPECT].reshape(allowed.shape) * allowed
    shares /= shares.sum(2, keepdims=True)
    kinds = shares * np.stack([1 - again, again], 1)[..., None]

    to_open, to_pair, melds_rise, pairs_rise, to_hold = _by_field(chances)
    sums = np.log1p(_by_field(powers)[2:4])
    state, own = rows.opened[:, None], rows.own_rack.astype(np.float32)[..., None, None]
    is_open = (state == NONE) & ~_IS_KNOWN
    opens = np.where(is_open, to_open, state != NONE)
    as_pairs = np.where(is_open, to_pair, state == PAIRS)
    after_melds, after_pairs = np.where(_IS_KNOWN, own[:, 0], SUM_UNIT * sums)
    okeys = np.where(_IS_KNOWN, own[:, 1], 2 * to_hold)
    melds, pairs = opens * (1 - as_pairs), opens * as_pairs
    hands = (1 - opens, melds * after_melds, melds * okeys, pairs * after_pairs, pairs * okeys)
    held = np.zeros((count, UNOPENED + 1, 1 + SEATS * len(hands)), np.float32)
    held[:, :UNOPENED, 1:] = np.stack(hands, -1).reshape(count, UNOPENED, -1)
    held[:, :, 0] = held[:, UNOPENED, 1 :: len(hands)] = 1

    worth, weights = np.empty_like(kinds), np.empty_like(held)
    for rules in np.unique(rows.rules):
        these, matrix = rows.rules == rules, _MATRICES[rules]
        worth[these] = (held[these].reshape(-1, matrix.shape[1]) @ matrix.T).reshape(
            -1, *kinds.shape[1:]
        )
        weights[these] = (kinds[these].reshape(-1, len(matrix)) @ matrix).reshape(
            -1, *held.shape[1:]
        )
    soon, later = means = (shares * worth).sum(2).T
    closed, per_point, per_okey, per_pair_point, per_pair_okey = np.moveaxis(
        weights[:, :UNOPENED, 1:].reshape(count, UNOPENED, SEATS, -1), -1, 0
    )
    as_melds = per_point * after_melds + per_okey * okeys
    gain = per_pair_point * after_pairs + per_pair_okey * okeys - as_melds
    by_prospect = (
        is_open * opens * (1 - opens) * (as_melds + as_pairs * gain - closed),
        is_open * pairs * (1 - as_pairs) * gain,
        ~_IS_KNOWN * melds * per_point * SUM_UNIT * melds_rise,
        ~_IS_KNOWN * pairs * per_pair_point * SUM_UNIT * pairs_rise,
        ~_IS_KNOWN * (melds * per_okey + pairs * per_pair_okey) * okeys * (1 - to_hold),
    )
    slopes = as_outputs(
        rows.stock,
        again * (1 - again) * (later - soon),
        kinds * (worth - means.T[..., None]),
        np.array(by_prospect),
    )
    lead = soon + again * (later - soon) + rows.fines / Chooser.stake
    return Priced(again, shares, np.array([to_open, to_pair, *sums, to_hold]), lead, slopes)


def _again_at(stock: Array) -> Array:
    return np.asarray(np.clip(stock, 1, FIRST_KIND) - 1)


def as_outputs(stock: Array, again: Array, kinds: Array, prospects: Array) -> Array:
    """Figures in the shapes of `Priced`, side by side in the order of the network's outputs."""
    by_stock = again[:, None] * (_again_at(stock)[:, None] == np.arange(FIRST_KIND))
    parts = (by_stock, kinds, np.moveaxis(prospects, 0, -1))
    return np.concatenate([part.reshape(len(again), -1) for part in parts], 1)


def _by_field(outputs: Array) -> Array:
    return np.moveaxis(
        outputs[:, FIRST_PROSPECT:].reshape(len(outputs), UNOPENED, SEATS, -1), -1, 0
    )
