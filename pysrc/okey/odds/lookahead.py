"""A deeper answer in 101: the close choices are each played a round on, on the same guesses."""

from collections.abc import Sequence
from operator import sub
from typing import NamedTuple

from okey.chance import Chance
from okey.game import Deal, Draw, position_of
from okey.odds.guessing import Player, Steady, can_be_dealt, guessed, played_in_step
from okey.odds.model import Choice, lead
from okey.odds.ranking import Chooser, best_of_each_plan, choices_of, ranked
from okey.position import OWN, Position
from okey.rules import SEATS
from okey.scoring import score_deal
from okey.tiles import in_order

GUESSES = 24
"""A whole deeper answer takes this many."""
_MOST_FOLLOWED = 4
_IN_REACH = 0.12
"""In stakes. A choice that is further behind is seldom found to be the best."""
_BETWEEN_CUTS = 6
_SHARE = 2 / 3
"""Of the deeper opinion, against the first."""


class Correction(NamedTuple):
    """What looking ahead adds to a choice's first value."""

    points: float = 0
    error: float = 0


class LookAhead:
    """Guesses are kept, so that a few at a time can be asked for."""

    def __init__(self, chooser: Chooser, best_first: list[Choice]) -> None:
        self._chooser = chooser
        close = [
            choice
            for choice in best_first
            if choice.forecast.points > best_first[0].forecast.points - _IN_REACH * chooser.stake
        ]
        likeliest = {choice.moves: choice for choice in (*best_of_each_plan(close), *close)}
        estimated = [choice for choice in likeliest.values() if choice.features]
        counted = [choice for choice in close if not choice.features]
        # The others are set against the first, so one that was counted to the end keeps its value.
        self.followed = [*counted[:1], *ranked(estimated[:_MOST_FOLLOWED])][:_MOST_FOLLOWED]
        self._leads: list[list[float]] = [[] for _ in self.followed]
        self._hopeful = list(range(len(self.followed)))

    @property
    def is_of_use(self) -> bool:
        position = self._chooser.position
        return position.rules.is_101 and len(self.followed) > 1 and can_be_dealt(position)

    def guess(self, count: int, rivals: Sequence[Player]) -> None:
        """Each guess seats the `rivals` afresh, as nobody knows who is how strong."""
        while len(self._hopeful) > 1 and (number := len(self._leads[0])) < count:
            chance = Chance("guess", number)
            deal = guessed(self._chooser.position, chance)
            seats = [Steady(chance.choice(rivals)) for _ in range(SEATS)]
            own = Steady(self._shortlist)
            for at in self._hopeful:
                start = played_in_step(deal, self.followed[at].moves)
                self._leads[at].append(_a_round_on(start, deal.turns + SEATS, own, seats))
            if (number + 1) % _BETWEEN_CUTS == 0:
                self._drop_the_hopeless(number + 1)

    def corrected(self, choice: Choice, guesses: int) -> Choice:
        points = self.correction(choice, guesses).points
        return choice._replace(forecast=choice.forecast.plus(points))

    def correction(self, choice: Choice, guesses: int) -> Correction:
        """A choice that was not followed gains no more than any followed one of its plan."""
        if not choice.features or not guesses:
            return Correction()
        found = [(each, self._correction(at, guesses)) for at, each in enumerate(self.followed)]
        alike = [(each, correction) for each, correction in found if each.plan == choice.plan]
        for each, correction in alike:
            if in_order(each.rack) == in_order(choice.rack):
                return correction
        return min(correction for _, correction in alike or found)

    def _correction(self, at: int, guesses: int) -> Correction:
        gaps = list(map(sub, self._leads[at][:guesses], self._leads[0]))
        mean, first = sum(gaps) / len(gaps), self._first(at) - self._first(0)
        spread = (sum((gap - mean) ** 2 for gap in gaps) / max(len(gaps) - 1, 1)) ** 0.5
        return Correction(_SHARE * (mean - first), _SHARE * spread / len(gaps) ** 0.5)

    def _first(self, at: int) -> float:
        return self.followed[at].forecast.points

    def _drop_the_hopeless(self, guesses: int) -> None:
        found = {at: self._correction(at, guesses) for at in self._hopeful}
        top = max(self._first(at) + points for at, (points, _) in found.items())
        self._hopeful = [
            at
            for at, (points, error) in found.items()
            if not at or self._first(at) + points + error >= top
        ]

    def _shortlist(self, position: Position) -> list[Choice]:
        return choices_of(self._chooser.at(position, quick=True), lone_draw=False)


def _a_round_on(
    deal: Deal, turns: int, own: Steady[list[Choice]], seats: Sequence[Player]
) -> float:
    """The lead that the player then expects, or ended with."""
    while deal.ending is None:
        position = position_of(deal, deal.seat)
        if deal.seat != OWN:
            deal = played_in_step(deal, seats[deal.seat](position))
            continue
        best = next(iter(own(position)), None)
        if best and best.plan != "draw" and deal.turns == turns:
            return best.forecast.points
        deal = played_in_step(deal, best.moves if best else (Draw(),))
    return lead(score_deal(deal.ending, deal.rules).totals, OWN, deal.rules)
