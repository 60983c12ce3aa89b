"""One bot against three weaker ones, on the same deals from each of the four seats.

A deal is decided when somebody finishes it, and par is 25% of those. Medium is the greedy bot: it
keeps its best arrangement, takes a discard that improves it, and discards its most isolated tile.
Easy is the same bot without the taking. The bots were tuned on seeds from 1,000,000 up.
"""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from build_scripts.bench._deals import outcome, played_out, seated
from build_scripts.bench._sampling import Estimate, for_seeds, ratio, seed_parser
from okey.bots import Level
from okey.game import Deal, new_deal
from okey.rules import PRESETS, SEATS, Rules

MATCHES: tuple[tuple[Level, Level], ...] = (
    ("medium", "easy"),
    ("hard", "medium"),
    ("hard", "easy"),
)
PAR = 1 / SEATS


class Rotation(NamedTuple):
    """One seed's four deals. `lead` sums the points by which the bot beat the others' mean."""

    won: int
    decided: int
    lead: float


def rotation_of(deals: Sequence[Deal]) -> Rotation:
    """The bot had the first seat in the first deal, and so on."""
    leads, wins = zip(*map(outcome, deals, range(SEATS)), strict=True)
    return Rotation(sum(wins), sum(deal.outcome == "finished" for deal in deals), sum(leads))


def rotation(rules: Rules, level: Level, others: Level, seed: int) -> Rotation:
    deal = new_deal(rules, seed)
    return rotation_of([played_out(deal, seated(level, seat, others)) for seat in range(SEATS)])


def report(match: str, rotations: Sequence[Rotation]) -> tuple[Estimate, Estimate]:
    """Prints and gives the share of decided deals, and the lead."""
    share = ratio([(each.won, each.decided) for each in rotations])
    lead = ratio([(each.lead, SEATS) for each in rotations])
    print(
        f"{match}, {len(rotations) * SEATS} deals: wins {share:.1%} of",
        f"{sum(each.decided for each in rotations)} decided, leads by {lead:.3f} a deal",
        flush=True,
    )
    return share, lead


def main(argv: list[str]) -> int:
    parser = seed_parser("strength", __doc__, 300)
    parser.add_argument("--preset", choices=PRESETS, help="all by default")
    options = parser.parse_args(argv)
    shares = []
    for preset in [options.preset] if options.preset else PRESETS:
        for level, others in MATCHES:
            rotations = for_seeds(partial(rotation, PRESETS[preset], level, others), options)
            shares.append(report(f"{preset}: {level} against three {others}", rotations)[0])
    return int(any(share.low <= PAR for share in shares))
