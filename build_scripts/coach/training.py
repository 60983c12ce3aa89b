"""Trains the coach. On one machine, the same seeds give the same weights."""

import argparse
import os

# Sums that are split between threads round differently.
os.environ["OPENBLAS_NUM_THREADS"] = "1"

from build_scripts.coach.forecasting import train_forecast
from build_scripts.coach.rounds import train_ranker


def main(argv: list[str]) -> None:
    parser = argparse.ArgumentParser(prog="dev.py train", description=__doc__)
    parser.add_argument(
        "network", choices=("101", "ranker-101", "14"), help="14 is classic and traditional"
    )
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    parser.add_argument("--resume", action="store_true", help="keep the deals already played")
    options = parser.parse_args(argv)
    if options.network == "101":
        train_forecast(options.jobs, resume=options.resume)
    else:
        train_ranker(options.network.removeprefix("ranker-"), options.jobs, resume=options.resume)
