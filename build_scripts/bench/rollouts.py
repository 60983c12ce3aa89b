"""What the coach's choice and hard's lose against roll-outs, in positions from hard's own play.

Each candidate is played out by four hard bots on the same guesses at the hidden tiles. The best of
several noisy means is too high, which overstates every loss. Valuing each tenth of the roll-outs
at the choice that the other nine make understates it. The truth lies between the two.
"""

from collections.abc import Sequence
from functools import partial
from random import Random
from statistics import fmean
from typing import NamedTuple

from build_scripts.bench._deals import Moves, bot_positions, outcome
from build_scripts.bench._guessing import guessed
from build_scripts.bench._sampling import for_seeds, mean, ratio, seed_parser
from build_scripts.coach.forks import Steady, played_in_step
from okey.bots import Level, next_moves
from okey.game import Deal, new_deal, position_of
from okey.odds.options import Odds
from okey.rules import PRESETS, SEATS

HARD: list[Level] = ["hard"] * SEATS
CANDIDATES = 3
"""Of the coach's, beside hard's own."""
_FOLDS = 10


class Decision(NamedTuple):
    deal: Deal
    candidates: list[Moves]
    """The coach's choice is first, and hard's is last. They may be the same."""
    stake: float
    in_a_deal: float
    """How many such decisions a seat had in this deal."""


class Losses(NamedTuple):
    """In stakes: 100 points in 101, and an ordinary win in the 14-tile game."""

    expert: float
    hard: float


class Judged(NamedTuple):
    overstated: Losses
    understated: Losses
    in_a_deal: float


def decision(seed: int) -> Decision:
    """What to lay and discard at some turn, from the first deal of this seed that has a choice."""
    luck, rules = Random(seed), list(PRESETS.values())[seed % len(PRESETS)]
    start = new_deal(rules, seed)
    *deals, last, _ = start, *bot_positions(start, HARD)
    begun = (deal for deal in deals if deal.phase == "play" and not deal.untouched)
    turns = {deal.turns: deal for deal in begun if deal.turns < last.turns}
    for deal in luck.sample(list(turns.values()), len(turns)):
        odds = Odds(position_of(deal, deal.seat))
        if not odds.best.proved:
            candidates = [option.choice.moves for option in odds.top(CANDIDATES)]
            candidates.append(next_moves(odds.position, "hard"))
            return Decision(deal, candidates, odds.stake, len(turns) / SEATS)
    return decision(seed + 100_000 * len(PRESETS))


def rolled_out(asked: Decision, number: int) -> list[float]:
    """The lead that each candidate ends with, on one guess."""
    guess = guessed(asked.deal, Random(f"{asked.deal.seed} {number}"))
    hard, leads = Steady(partial(next_moves, level="hard")), {}
    for moves in dict.fromkeys(asked.candidates):
        deal = played_in_step(guess, moves)
        while deal.phase != "over":
            deal = played_in_step(deal, hard(position_of(deal, deal.seat)))
        leads[moves] = outcome(deal, guess.seat)[0] / asked.stake
    return [leads[moves] for moves in asked.candidates]


def judged(rollouts: Sequence[list[float]], in_a_deal: float) -> Judged:
    leads = list(zip(*rollouts, strict=True))

    def behind(value: float) -> Losses:
        return Losses(value - fmean(leads[0]), value - fmean(leads[-1]))

    def chosen_without(fold: int) -> Sequence[float]:
        return max(leads, key=lambda each: sum(each) - sum(each[fold::_FOLDS]))

    held_out = [lead for fold in range(_FOLDS) for lead in chosen_without(fold)[fold::_FOLDS]]
    return Judged(behind(max(map(fmean, leads))), behind(fmean(held_out)), in_a_deal)


def judge(rollouts: int, seed: int) -> Judged:
    asked = decision(seed)
    return judged([rolled_out(asked, number) for number in range(rollouts)], asked.in_a_deal)


def report(name: str, results: Sequence[Judged]) -> float:
    """Prints the losses, and gives the coach's as a share of hard's. Hard's are the ceiling."""
    over, under, counts = zip(*results, strict=True)
    print(f"{name}, {len(results)} positions, in stakes")
    for way, each in (("overstated", over), ("understated", under)):
        expert, hard = map(mean, zip(*each, strict=True))
        ceiling = mean([losses.hard * count for losses, count in zip(each, counts, strict=True)])
        print(f"  {way}: expert loses {expert:.4f}, hard {hard:.4f}, or {ceiling:.3f} in a deal")
    gain = mean([hard - own for own, hard in over])
    print(f"  expert's choice beats hard's by {gain:.4f}; its loss is {ratio(over):.2f} of hard's")
    return ratio(over).value


def main(argv: list[str]) -> int:
    parser = seed_parser("rollouts", __doc__, 300)
    parser.add_argument("--rollouts", type=int, default=100, help="of each candidate")
    options = parser.parse_args(argv)
    results = for_seeds(partial(judge, options.rollouts), options)
    for at, preset in enumerate(PRESETS):
        report(preset, results[(at - options.first) % len(PRESETS) :: len(PRESETS)])
    return int(report("All", results) > 0.5)
