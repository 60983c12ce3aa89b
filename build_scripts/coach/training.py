"""Rounds of practice, each followed by fitting. The same seeds give the same weights."""

import argparse
import json
import os
import time
from functools import partial
from multiprocessing import Pool
from typing import NamedTuple

# Sums that are split between threads round differently.
os.environ["OPENBLAS_NUM_THREADS"] = "1"

import numpy as np

from build_scripts.coach.experience import Experience, experience_of, joined
from build_scripts.coach.fitting import Capacity, Learner
from build_scripts.coach.selfplay import FIRST_SEED, Manner, Practice
from build_scripts.project import ROOT
from okey.odds import features_14, features_101
from okey.odds.network import MEMBERS, Network, Weights, weights_file


class Round(NamedTuple):
    deals: int
    manner: Manner


# Exploring lowers the chances that are learned, so the last rounds do little of it.
ROUNDS = {
    "101": [
        Round(600, Manner(0, 4)),
        *[Round(600, Manner(0.2, 0))] * 2,
        *[Round(800, Manner(0.12, 0, 0.15))] * 2,
        *[Round(2000, Manner(0.01, 3, 1))] * 7,
    ],
    "14": [
        Round(1000, Manner(0, 4)),
        *[Round(600, Manner(0.2, 0))] * 3,
        *(
            Round(deals, Manner(exploring, hard_seats))
            for deals, exploring in ((1000, 0.12), (1500, 0.06), (2000, 0.02))
            for hard_seats in (0, 1)
        ),
    ],
}
_CAPACITY = {"101": Capacity(48, 0.4), "14": Capacity(32, 0.6)}
_SEEDS_A_ROUND, _BATCH = 100_000, 20
# Older play is of a weaker player, so it is forgotten.
_SHARE_KEPT = 0.7
_PASSES = 10


def _untrained(is_101: bool) -> Weights:
    inputs = features_101.FEATURES if is_101 else features_14.FEATURES
    return {"hidden": [[0] * MEMBERS] * (inputs + 1), "heads": [[0] * 2 * MEMBERS] * 3}


def _batch(is_101: bool, weights: Weights, plan: Round, seeds: range) -> Experience:
    network = Network(weights)
    episodes, forks = [], []
    for seed in seeds:
        practice = Practice(is_101, seed, network, plan.manner)
        episodes += practice.episodes
        forks += practice.forks
    return experience_of(episodes, forks)


def _play(is_101: bool, number: int, plan: Round, weights: Weights, jobs: int) -> Experience:
    first = FIRST_SEED + number * _SEEDS_A_ROUND
    batches = [range(seed, seed + _BATCH) for seed in range(first, first + plan.deals, _BATCH)]
    with Pool(jobs) as pool:
        return joined(pool.map(partial(_batch, is_101, weights, plan), batches, 1))


def main(argv: list[str]) -> None:
    parser = argparse.ArgumentParser(prog="dev.py train", description=__doc__)
    parser.add_argument("game", choices=ROUNDS, help="14 is classic and traditional")
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    parser.add_argument("--resume", action="store_true", help="keep the rounds already played")
    options = parser.parse_args(argv)
    is_101 = options.game == "101"
    folder = ROOT / ".cache" / "coach" / options.game
    folder.mkdir(parents=True, exist_ok=True)
    weights, learner, parts = _untrained(is_101), None, []
    for number, plan in enumerate(ROUNDS[options.game]):
        began, file = time.monotonic(), folder / f"{number}.npz"
        if not (options.resume and file.exists()):
            np.savez(file, *_play(is_101, number, plan, weights, options.jobs))
        parts.append(Experience(*np.load(file).values()))
        learner = learner or Learner(parts[-1].features, FIRST_SEED, _CAPACITY[options.game])
        recent = joined(parts[round(len(parts) * (1 - _SHARE_KEPT)) :])
        learner.fit(recent, _PASSES)
        weights = learner.weights()
        text = json.dumps(weights, separators=(",", ":"))
        (ROOT / "pysrc" / "okey" / weights_file(is_101)).write_text(text + "\n")
        last = parts[-1].gains[parts[-1].ahead == 0]
        print(
            f"Round {number}, {plan.deals} deals with {plan.manner.hard_seats} hard:",
            f"a seat leads by {parts[-1].gains[:, 0].sum() / len(last):+.3f} stakes,",
            f"finishes {last[:, 1].mean():.1%}; {time.monotonic() - began:.0f} s",
            flush=True,
        )
