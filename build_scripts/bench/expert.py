"""The coach against three hard bots from each seat: its strength, and how true its chances are."""

from functools import partial

from build_scripts.bench._chances import Watched, is_calibrated, watched
from build_scripts.bench._sampling import for_seeds, seed_parser
from build_scripts.bench.strength import PAR, report, rotation_of
from okey.game import new_deal
from okey.rules import PRESETS, SEATS, Rules

LEAD_101, SHARE_14 = 15, 0.28


def play(rules: Rules, seed: int) -> list[Watched]:
    deal = new_deal(rules, seed)
    return [
        watched(deal, ["expert" if seat == own else "hard" for seat in range(SEATS)])
        for own in range(SEATS)
    ]


def main(argv: list[str]) -> int:
    parser = seed_parser("expert", __doc__, 1000)
    parser.add_argument("--preset", choices=PRESETS, help="all by default")
    options = parser.parse_args(argv)
    reached = []
    for preset in [options.preset] if options.preset else PRESETS:
        rules = PRESETS[preset]
        seeds = for_seeds(partial(play, rules), options)
        rotations = [rotation_of([each.deal for each in four]) for four in seeds]
        share, lead = report(f"{preset}: expert against three hard", rotations)
        is_calibrated("finishing", [[c for each in four for c in each.finishing] for four in seeds])
        if rules.is_101:
            is_calibrated("opening", [[c for each in four for c in each.opening] for four in seeds])
        reached.append(
            lead.value >= LEAD_101 if rules.is_101 else share.value >= SHARE_14 and share.low > PAR
        )
    return int(not all(reached))
