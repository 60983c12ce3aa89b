"""Deals of 101 that the ranker plays at mixed tables under varied rules, and how each ended."""

from collections.abc import Iterable
from functools import partial
from random import Random
from typing import NamedTuple

from build_scripts.coach.ranker import ranker_for
from okey.bots import LEVELS, next_moves
from okey.bots.deeper import RIVALS
from okey.game import Deal, Draw, new_deal, position_of
from okey.odds.endings import Kind
from okey.odds.features_101 import LEARNED
from okey.odds.guessing import Steady, played_in_step
from okey.odds.lookahead import LookAhead
from okey.odds.model import Choice, lead
from okey.odds.network import Network
from okey.odds.ranking import best_of_each_plan, choices_of, ranked
from okey.position import Position
from okey.rules import SEATS, Rules
from okey.scoring import Hand, score_deal

_LEVEL_SHARES = (15, 20, 30, 35)
"""Of `LEVELS`. The ranker stands in for the expert."""
_THRESHOLD_SHARES = {101: 58, 81: 10, 151: 12, 51: 4, None: 16}
_SWITCH_CHANCE = {"partners": 0.15, "escalating": 0.15}
_OTHER_SWITCH_CHANCE = 0.04
# The shortlist leaves out odd discards, which the forecast must learn to avoid too.
_ALL_CHOICES, _FORKS, _DRAWS_KEPT = 0.15, 0.4, 0.3
_NEAR_RIVALS, _FAR_RIVALS = 5, 4
_HIGHEST_RANKED_THRESHOLD = 151
# The ranker errs most in the last two rounds, where looking ahead also costs least.
_DEEPENED, _LATE_STOCK, _GUESSES = 0.2, 2 * SEATS, 6


class Episode(NamedTuple):
    """One seat's choices to the end of a deal. Seats count from that one."""

    choices: list[Choice]
    is_soon: bool
    """Whether the deal ended before the turn after the last choice."""
    kind: Kind
    hands: tuple[Hand, ...]
    lead: float


def varied_rules(luck: Random) -> Rules:
    usual = Rules()
    (threshold,) = luck.choices(list(_THRESHOLD_SHARES), list(_THRESHOLD_SHARES.values()))
    changes = {
        key: next(each for each in usual.switches[key].options if each != getattr(usual, key))
        for key in LEARNED
        if luck.random() < _SWITCH_CHANCE.get(key, _OTHER_SWITCH_CHANCE)
    }
    any_threshold = luck.choice(usual.switches["opening_threshold"].numbers)
    return usual.replace(opening_threshold=threshold or any_threshold, **changes)


class Table:
    """One deal, and the forks in which a seat followed another plan on the same luck."""

    def __init__(self, seed: int, ranker: Network) -> None:
        self._luck, self._ranker = Random(seed), ranker
        luck = self._luck
        self._levels = luck.choices(LEVELS, _LEVEL_SHARES, k=SEATS)
        self._levels[luck.randrange(SEATS)] = "expert"
        self._bots = {level: Steady(partial(next_moves, level=level)) for level in LEVELS}
        self._shortlist = Steady(self._weighed)
        self.episodes: list[Episode] = []
        self.forks: list[tuple[Choice, Choice]] = []
        """The choice that was made, and the one that starts another episode."""
        self.gaps: list[tuple[Choice, Choice]] = []
        """A first choice and another, where the ranker's gap is trusted or was looked into."""
        learners = [seat for seat in range(SEATS) if self._levels[seat] == "expert"]
        self._play(new_deal(varied_rules(luck), seed), {seat: [] for seat in learners}, main=True)

    def _play(self, deal: Deal, made: dict[int, list[Choice]], *, main: bool) -> None:
        is_soon = {
            seat: bool(choices) and choices[0].plan != "draw" for seat, choices in made.items()
        }
        while deal.phase != "over":
            seat, position = deal.seat, position_of(deal, deal.seat)
            if self._levels[seat] != "expert":
                deal = played_in_step(deal, self._bots[self._levels[seat]](position))
                continue
            is_whole = main and self._luck.random() < _ALL_CHOICES
            choices = (
                self._weighed(position, quick=False) if is_whole else self._shortlist(position)
            )
            if main and choices:
                deeper = self._deepened(position, choices)
                self.gaps += [(deeper[0], other) for other in deeper[1:]]
                self.gaps += () if deeper else self._trusted(position, choices)
                self._fork(deal, choices)
            elif main and position.stock > 1 and self._keeps_a_draw(position):
                choices = [ranker_for(position, self._ranker).draw()]
            if seat in made:
                made[seat] += [choice for choice in choices[:1] if choice.features]
                is_soon[seat] = bool(choices and choices[0].features) and choices[0].plan != "draw"
            deal = played_in_step(deal, choices[0].moves if choices else (Draw(),))
        self.episodes += [
            _episode(deal, seat, made[seat], is_soon[seat]) for seat in made if made[seat]
        ]

    def _keeps_a_draw(self, position: Position) -> bool:
        """Draws are weighed only when a take is possible, so others are kept too, to learn from."""
        return position.stock < 2 * SEATS or self._luck.random() < _DRAWS_KEPT

    def _weighed(self, position: Position, *, quick: bool = True) -> list[Choice]:
        return choices_of(ranker_for(position, self._ranker, quick=quick), lone_draw=False)

    def _deepened(self, position: Position, choices: list[Choice]) -> list[Choice]:
        """Now and then, the close choices as the deeper answer ranks them."""
        if position.stock > _LATE_STOCK or self._luck.random() > _DEEPENED:
            return []
        ahead = LookAhead(ranker_for(position, self._ranker), choices)
        if not ahead.is_of_use:
            return []
        ahead.guess(_GUESSES, RIVALS)
        return ranked([ahead.corrected(each, _GUESSES) for each in ahead.followed if each.features])

    def _trusted(
        self, position: Position, choices: list[Choice]
    ) -> Iterable[tuple[Choice, Choice]]:
        """The ranker knows discards well, but plans only under usual rules and before the end."""
        rules, usual = position.rules, Rules()
        if rules.opening_threshold > _HIGHEST_RANKED_THRESHOLD:
            return
        knows_plans = (
            position.stock >= SEATS + 2 * (position.phase == "draw")
            and rules.changes.keys() <= {"partners", "escalating", "opening_threshold"}
            and rules.opening_threshold <= usual.opening_threshold
        )
        estimated = [choice for choice in choices if choice.features]
        near, far = estimated[: _NEAR_RIVALS + 1], estimated[_NEAR_RIVALS + 1 :]
        firsts = best_of_each_plan(estimated)
        rivals = [*near, *firsts, *self._luck.sample(far, min(len(far), _FAR_RIVALS))]
        for choice in {choice.moves: choice for choice in rivals}.values():
            alike = next(each for each in estimated if each.moves[:-1] == choice.moves[:-1])
            best = estimated[0] if knows_plans and choice is alike else alike
            if best is not choice:
                yield best, choice

    def _fork(self, deal: Deal, choices: list[Choice]) -> None:
        best, *others = best_of_each_plan(choices)
        others = [choice for choice in others if choice.features]
        # Letting a finish go is rare in play, and is what a player will check.
        if others and (best.plan == "finish" or self._luck.random() < _FORKS):
            other = self._luck.choice(others)
            self._play(played_in_step(deal, other.moves), {deal.seat: [other]}, main=False)
            self.forks += [(best, other)] if best.features else []


def _episode(deal: Deal, seat: int, choices: list[Choice], is_soon: bool) -> Episode:
    ending = deal.ending
    assert ending is not None
    hands, kind = ending.hands[seat:] + ending.hands[:seat], Kind()
    if ending.finisher is not None:
        finisher = (ending.finisher - seat) % SEATS
        kind = Kind(
            finisher, "pairs" if hands[finisher].opened == "pairs" else "melds", ending.with_okey
        )
        kind = kind._replace(how="elden") if ending.elden else kind
    totals = score_deal(ending, deal.rules).totals
    return Episode(choices, is_soon, kind, hands, lead(totals, seat, deal.rules))
