"""Deals that the coach plays to learn from: what each seat saw, and what came of it."""

from functools import partial
from random import Random
from typing import NamedTuple

from build_scripts.coach.ranker import ranker_for
from okey.bots import next_moves
from okey.game import Deal, Draw, Show, new_deal, position_of
from okey.moves import Discard
from okey.odds.guessing import Steady, played_in_step
from okey.odds.model import Choice, lead
from okey.odds.network import Features, Network
from okey.odds.ranking import best_of_each_plan, choices_of
from okey.position import Position
from okey.rules import PRESETS, SEATS, Rules
from okey.scoring import score_deal

FIRST_SEED = 10_000_000
"""Training deals count up from here. Benchmarks use seeds below 1,000,000."""
# Draws are weighed only when a take is possible, so others are kept too, to learn from.
_DRAWS_KEPT = 0.25
_BRANCHES = 4
# A choice that loses more stakes than this is followed only now and then, as is any odd discard.
_HOPELESS, _NOW_AND_THEN = 0.3, 0.2


class Manner(NamedTuple):
    exploring: float
    """How often a choice other than the best is made."""
    hard_seats: int
    forking: float = 0
    """How often the likeliest choices are all followed for a round."""


class Sample(NamedTuple):
    features: Features
    settled: float
    """Points of the lead that were certain already, in stakes."""
    regret: float = 0
    """What exploring gave up in reaching this position, in stakes."""


class Result(NamedTuple):
    lead: float
    finished: float
    opened: float


class Episode(NamedTuple):
    samples: list[Sample]
    result: Result


class Branch(NamedTuple):
    """One of a decision's choices, and where the seat stood a round later."""

    start: Sample
    end: Sample | Result


def rules_for(is_101: bool, luck: Random) -> Rules:
    """Mostly a preset, and sometimes the switches that the networks are shown."""
    if not is_101:
        rules = PRESETS[luck.choice(["classic", "traditional"])]
        return rules._replace(partners=luck.random() < 0.12)
    threshold = luck.choice([81, 51]) if luck.random() < 0.04 else 101
    return PRESETS["101"]._replace(
        partners=luck.random() < 0.15, escalating=luck.random() < 0.15, opening_threshold=threshold
    )


class Practice:
    """One deal. A hard bot's seat is learned from only where all four are hard."""

    def __init__(self, is_101: bool, seed: int, network: Network, manner: Manner) -> None:
        self._luck, self._network, self._manner = Random(seed), network, manner
        deal = new_deal(rules_for(is_101, self._luck), seed)
        self._stake = ranker_for(position_of(deal, 0), network).stake
        self._hard_seats = self._luck.sample(range(SEATS), manner.hard_seats)
        self._hard = Steady(partial(next_moves, level="hard"))
        self._shortlist = Steady(self._weighed)
        self._samples: list[list[Sample]] = [[] for _ in range(SEATS)]
        self._regrets = [0.0] * SEATS
        self.forks: list[list[Branch]] = []
        while deal.phase != "over":
            deal = self._after_a_decision(deal)
        self.episodes = [
            Episode(samples, self._result(deal, seat, self._regrets[seat]))
            for seat, samples in enumerate(self._samples)
            if samples
        ]

    def _after_a_decision(self, deal: Deal) -> Deal:
        position, luck, manner = position_of(deal, deal.seat), self._luck, self._manner
        chooser = ranker_for(position, self._network)
        if position.may_show:
            return played_in_step(deal, (Show(),))
        if deal.seat in self._hard_seats:
            moves = self._hard(position)
            if manner.hard_seats == SEATS and position.phase == "play":
                self._keep(deal.seat, chooser.played(moves))
            elif manner.hard_seats == SEATS and moves == (Draw(),) and luck.random() < _DRAWS_KEPT:
                self._keep(deal.seat, chooser.draw())
            return played_in_step(deal, moves)
        is_quick = luck.random() > manner.exploring / 3
        choices = self._shortlist(position) if is_quick else self._weighed(position, quick=False)
        if not choices and luck.random() > _DRAWS_KEPT:
            return played_in_step(deal, (Draw(),))
        best, *others = choices or [chooser.draw()]
        if others and manner.forking and luck.random() < manner.forking:
            self._fork(deal, position, choices)
        choice = best
        if others and luck.random() < manner.exploring:
            # A plan that looks poor must be tried now and then, or it will always look poor.
            plans = {other.plan: other for other in reversed(others) if other.plan != best.plan}
            choice = luck.choice([*plans.values(), luck.choice(others[:4])])
        self._regrets[deal.seat] += (best.forecast.points - choice.forecast.points) / self._stake
        self._keep(deal.seat, choice)
        return played_in_step(deal, choice.moves)

    def _weighed(self, position: Position, *, quick: bool = True) -> list[Choice]:
        return choices_of(ranker_for(position, self._network, quick=quick), lone_draw=False)

    def _sample(self, choice: Choice, regret: float = 0) -> Sample:
        return Sample(choice.features or {}, choice.fines / self._stake, regret)

    def _keep(self, seat: int, choice: Choice) -> None:
        if choice.features:
            self._samples[seat].append(self._sample(choice, self._regrets[seat]))
            self._regrets[seat] = 0

    def _result(self, deal: Deal, seat: int, regret: float = 0) -> Result:
        assert deal.ending is not None
        ahead = lead(score_deal(deal.ending, deal.rules).totals, seat, deal.rules) / self._stake
        return Result(ahead + regret, deal.ending.finisher == seat, deal.opened[seat] != "none")

    def _fork(self, deal: Deal, position: Position, choices: list[Choice]) -> None:
        best, luck = choices[0], self._luck
        likeliest = choices[: _BRANCHES if position.phase == "play" else 1]
        floor = best.forecast.points - _HOPELESS * self._stake
        followed = {
            choice.moves: choice
            for choice in (*likeliest, *best_of_each_plan(choices))
            if choice.forecast.points > floor or luck.random() < _NOW_AND_THEN
        }
        if position.phase == "play" and best.features and luck.random() < _NOW_AND_THEN:
            moves = (*best.moves[:-1], Discard(luck.choice(best.rack)))
            followed[moves] = ranker_for(position, self._network).played(moves)
        starts = [choice for choice in followed.values() if choice.features]
        if len(starts) > 1:
            self.forks.append([Branch(self._sample(c), self._a_round_on(deal, c)) for c in starts])

    def _a_round_on(self, start: Deal, choice: Choice) -> Sample | Result:
        deal = played_in_step(start, choice.moves)
        while deal.phase != "over":
            position = position_of(deal, deal.seat)
            if deal.seat in self._hard_seats:
                deal = played_in_step(deal, self._hard(position))
                continue
            best = next(iter(self._shortlist(position)), None)
            if best and best.plan != "draw" and deal.turns == start.turns + SEATS:
                forecast = best.forecast
                ended = Result(forecast.points / self._stake, forecast.finish, forecast.open)
                return self._sample(best) if best.features else ended
            deal = played_in_step(deal, best.moves if best else (Draw(),))
        return self._result(deal, start.seat)
