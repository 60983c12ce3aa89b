"""Seeded bot deals: no illegal move or stall, 106 tiles throughout, scores as `score` gives."""

import argparse
from collections import Counter

from build_scripts.bench._deals import audited_deal
from okey.rules import PRESETS


def main(argv: list[str]) -> None:
    parser = argparse.ArgumentParser(prog="dev.py bench soak", description=__doc__)
    parser.add_argument("--deals", type=int, default=200, help="per preset; the long run is 2000")
    parser.add_argument("--preset", choices=PRESETS, help="all by default")
    options = parser.parse_args(argv)
    for preset in [options.preset] if options.preset else PRESETS:
        outcomes, moves = Counter[str | None](), 0
        for seed in range(options.deals):
            deal = audited_deal(PRESETS[preset], seed)
            outcomes[deal.outcome] += 1
            moves += len(deal.log)
        ends = ", ".join(f"{outcome} {count}" for outcome, count in outcomes.most_common())
        print(f"{preset}: {options.deals} deals and {moves} moves are sound ({ends})", flush=True)
