"""Trains the ranker by rounds of practice, each followed by fitting."""

import time
from functools import partial
from multiprocessing import Pool
from typing import NamedTuple

import numpy as np

from build_scripts.coach.experience import HEADS, Experience, experience_of, joined
from build_scripts.coach.fitting import fit
from build_scripts.coach.layers import Capacity, Layers
from build_scripts.coach.ranker import ranker_file, read_ranker, write_weights
from build_scripts.coach.selfplay import FIRST_SEED, Manner, Practice
from build_scripts.project import CACHE
from okey.odds.network import MEMBERS, Network, Weights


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
    """It takes the names of the features from the present weights."""
    nothing = [[0] * HEADS] * MEMBERS
    inputs = {name: [0] * MEMBERS for name in read_ranker(is_101)["inputs"]}
    return {"inputs": inputs, "bias": [0] * MEMBERS, "outputs": nothing, "output_bias": nothing}


def _batch(is_101: bool, weights: Weights, plan: Round, seeds: range) -> Experience:
    network = Network(weights)
    episodes, forks = [], []
    for seed in seeds:
        practice = Practice(is_101, seed, network, plan.manner)
        episodes += practice.episodes
        forks += practice.forks
    return experience_of(episodes, forks, list(weights["inputs"]))


def _play(is_101: bool, number: int, plan: Round, weights: Weights, jobs: int) -> Experience:
    first = FIRST_SEED + number * _SEEDS_A_ROUND
    batches = [range(seed, seed + _BATCH) for seed in range(first, first + plan.deals, _BATCH)]
    with Pool(jobs) as pool:
        return joined(pool.map(partial(_batch, is_101, weights, plan), batches, 1))


def train_ranker(game: str, jobs: int, *, resume: bool) -> None:
    is_101, folder = game == "101", CACHE / "coach" / game
    folder.mkdir(parents=True, exist_ok=True)
    weights, layers, parts = _untrained(is_101), None, []
    for number, plan in enumerate(ROUNDS[game]):
        began, file = time.monotonic(), folder / f"{number}.npz"
        if not (resume and file.exists()):
            np.savez(file, *_play(is_101, number, plan, weights, jobs))
        parts.append(Experience(*np.load(file).values()))
        layers = layers or Layers(parts[-1].features, HEADS, FIRST_SEED, _CAPACITY[game])
        fit(layers, joined(parts[round(len(parts) * (1 - _SHARE_KEPT)) :]), _PASSES)
        weights = layers.weights(list(weights["inputs"]))
        write_weights(ranker_file(is_101), weights)
        last = parts[-1].gains[parts[-1].ahead == 0]
        print(
            f"Round {number}, {plan.deals} deals with {plan.manner.hard_seats} hard:",
            f"a seat leads by {parts[-1].gains[:, 0].sum() / len(last):+.3f} stakes,",
            f"finishes {last[:, 1].mean():.1%}; {time.monotonic() - began:.0f} s",
            flush=True,
        )
