"""One bot against three weaker ones, on the same deals from each of the four seats.

A deal is decided when somebody finishes it, and par is 25% of those. Medium is the greedy bot: it
keeps its best arrangement, takes a discard that improves it, and discards its most isolated tile.
Easy is the same bot without the taking. The bots were tuned on seeds from 1,000,000 up.
"""

import argparse
import math
from collections.abc import Sequence
from typing import NamedTuple

from build_scripts.bench._deals import played_out
from okey.coach.bots import Level
from okey.game import new_deal
from okey.rules import PRESETS, SEATS, Rules
from okey.scoring import score_deal

MATCHES: tuple[tuple[Level, Level], ...] = (
    ("medium", "easy"),
    ("hard", "medium"),
    ("hard", "easy"),
)
PAR = 1 / SEATS
TARGET = 0.4
Z_95 = 1.96


class Rotation(NamedTuple):
    """One seed's four deals. `lead` sums the points by which the bot beat the others' mean."""

    won: int
    decided: int
    lead: float


def rotation(rules: Rules, seed: int, level: Level, others: Level) -> Rotation:
    won, decided, lead = 0, 0, 0.0
    for seat in range(SEATS):
        levels = [level if other == seat else others for other in range(SEATS)]
        ending = played_out(new_deal(rules, seed), levels).ending
        assert ending is not None
        won += ending.finisher == seat
        decided += ending.finisher is not None
        totals = score_deal(ending, rules).totals
        above = totals[seat] - (sum(totals) - totals[seat]) / (SEATS - 1)
        lead += -above if rules.is_101 else above
    return Rotation(won, decided, lead)


def ratio(pairs: Sequence[tuple[float, int]]) -> tuple[float, float]:
    """A ratio of sums, and half its 95% interval. A seed's deals are related, so it counts once."""
    whole = sum(count for _, count in pairs)
    value = sum(part for part, _ in pairs) / whole
    spread = sum((part - value * count) ** 2 for part, count in pairs)
    return value, Z_95 * math.sqrt(spread * len(pairs) / (len(pairs) - 1)) / whole


def report(preset: str, level: Level, others: Level, seeds: int) -> bool:
    """Whether the interval excludes a tie."""
    rotations = [rotation(PRESETS[preset], seed, level, others) for seed in range(seeds)]
    share, error = ratio([(each.won, each.decided) for each in rotations])
    lead, lead_error = ratio([(each.lead, SEATS) for each in rotations])
    verdict = "stronger" if share - error > PAR else "NOT SHOWN TO BE STRONGER"
    if level == "hard":
        verdict += f", {TARGET:.0%} {'reached' if share >= TARGET else 'not reached'}"
    print(
        f"{preset}: {level} against three {others}, {seeds * SEATS} deals: wins {share:.1%} "
        f"({share - error:.1%} to {share + error:.1%}) of {sum(r.decided for r in rotations)} "
        f"decided, leads by {lead:.2f} ± {lead_error:.2f} a deal; {verdict}",
        flush=True,
    )
    return share - error > PAR


def main(argv: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="dev.py bench strength", description=__doc__)
    parser.add_argument("--seeds", type=int, default=300, help="each is played from four seats")
    parser.add_argument("--preset", choices=PRESETS, help="all by default")
    options = parser.parse_args(argv)
    presets = [options.preset] if options.preset else PRESETS
    results = [report(preset, *match, options.seeds) for preset in presets for match in MATCHES]
    return int(not all(results))
