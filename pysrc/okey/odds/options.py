"""The mover's choices, best first, each with what it gives away and how sure that is."""

from collections.abc import Sequence
from copy import copy
from math import hypot
from operator import sub
from typing import Literal, NamedTuple, Self

from okey.game import Act, Draw, Show, Take, Win
from okey.moves import Discard
from okey.odds.assuming import completed
from okey.odds.colours import standard_colours
from okey.odds.features_101 import LEARNED
from okey.odds.guessing import Player
from okey.odds.lookahead import GUESSES, LookAhead
from okey.odds.model import Choice
from okey.odds.ranking import best_of_each_plan, choices_of, chooser_for, ranked
from okey.position import OWN, Position
from okey.rules import Rules
from okey.tiles import in_order

Grade = Literal["best", "fine", "inaccuracy", "mistake", "blunder"]
GOOD: tuple[Grade, ...] = ("best", "fine")

# These are in stakes: 100 points in 101, and an ordinary win in the 14-tile game.
_INACCURACY, _MISTAKE, _BLUNDER = 0.015, 0.1, 0.3

_PRICED = {"stock_out", "held_okey_flat", "unopened_penalty", "scoring", "coloured_doubles"}
_LEARNED_14 = {"partners", "false_joker_wild", "one_after_thirteen", "seven_pairs", "turn_limit"}
_WITHOUT_EFFECT = {"starter_extra_tile", "starting_points", "failed_opening_fine"}


class Option(NamedTuple):
    choice: Choice
    loss: float
    """Against the first choice."""
    error: float
    """How far the networks and the guesses disagree on `loss`."""
    grade: Grade
    proved: bool
    """Whether it is sure to finish the deal, or is all that the rules allow."""

    @property
    def is_good(self) -> bool:
        return self.grade in GOOD


class Odds:
    """A turn that was begun and cannot be ended has no options."""

    def __init__(self, position: Position) -> None:
        self.position = position = completed(position)
        self.guesses = 0
        """How deep this answer is."""
        self._inward = standard_colours(position)
        self._outward = self._inward.undone()
        standard = self._inward(position)
        self._chooser = chooser_for(standard._replace(shown=OWN) if position.may_show else standard)
        self.stake = self._chooser.stake
        self._first = choices_of(self._chooser)
        self._ahead = LookAhead(self._chooser, self._before_a_draw(self._first))
        self._rank()

    @property
    def best(self) -> Option:
        return self.options[0]

    @property
    def finish(self) -> Option | None:
        """The best way to finish the deal in this turn, if there is one."""
        return next((each for each in self.options if each.choice.plan == "finish"), None)

    @property
    def most_guesses(self) -> int:
        """Of the deepest answer. It is 0 where no choice is close enough to look further at."""
        return GUESSES if self._ahead.is_of_use else 0

    def deepened(self, guesses: int, rivals: Sequence[Player]) -> Self:
        deeper = copy(self)
        deeper.guesses = min(guesses, self.most_guesses)
        self._ahead.guess(deeper.guesses, rivals)
        deeper._rank()
        return deeper

    def top(self, count: int | None) -> list[Option]:
        """The best few. Another plan tells a player more than a third discard, so it comes in."""
        plans = [choice.moves for choice in best_of_each_plan(self._choices)]
        firsts = [choice.moves in plans for choice in self._choices]
        finishes = [
            first and choice.plan == "finish"
            for first, choice in zip(firsts, self._choices, strict=True)
        ]
        places = sorted(
            range(len(firsts)), key=lambda at: (at > 0, not finishes[at], not firsts[at])
        )
        return [self.options[at] for at in sorted(places[:count])]

    def of(self, moves: Sequence[Act]) -> Option:
        """For legal moves: a draw, a take and the best that follows it, or the rest of the turn."""
        chooser, given = self._chooser, tuple(move for move in moves if move != Show())
        moves, offer = self._inward(given), chooser.position.offer
        if self.position.phase == "play":
            return self._played(chooser.played(moves))
        if offer and isinstance(moves[-1], Discard | Win):
            choice = chooser.at(chooser.position.taking(offer)).played(moves)
            return self._played(choice._replace(moves=(Take(), *choice.moves)))
        # A discard that cannot be used is put back, which leaves the draw.
        wanted = (given[-1], Draw())
        return next(each for move in wanted for each in self.options if move in each.choice.moves)

    def _played(self, choice: Choice) -> Option:
        """Moves do not tell their plan, so it is that of a choice which leaves the same."""
        alike = (
            each
            for each in self._first
            if each.features == choice.features and in_order(each.rack) == in_order(choice.rack)
        )
        choice = choice._replace(plan=next(alike, choice).plan)
        return self._option(self._ahead.corrected(choice, self.guesses))

    def _before_a_draw(self, best_first: list[Choice]) -> list[Choice]:
        """What follows a take can be decided later, so each plan counts once."""
        return best_of_each_plan(best_first) if self.position.phase == "draw" else best_first

    def _rank(self) -> None:
        choices = ranked([self._ahead.corrected(each, self.guesses) for each in self._first])
        if choices:
            close = (each for each in choices if self._is_close(each, choices[0]))
            nearest = min(close, key=lambda choice: choice.away)
            choices.sort(key=lambda choice: choice is not nearest)
        self._choices = self._before_a_draw(choices)
        self.options = tuple(map(self._option, self._choices))

    def _option(self, choice: Choice) -> Option:
        best = self._choices[0]
        loss = max(best.forecast.points - choice.forecast.points, 0)
        grade: Grade = graded(loss, self.stake)
        # To take a sure finish is never a fault, and to let one go for nothing always is.
        is_idle = best.plan == "finish" and loss > 0 and not choice.forecast.doubled
        if choice.plan == "finish" or (self._is_close(choice, best) and not is_idle):
            grade = "best" if choice.moves == best.moves else "fine"
        showing = (Show(),) if self.position.may_show else ()
        moves, rack = self._outward(choice.moves), self._outward(choice.rack)
        shown = choice._replace(moves=(*showing, *moves), rack=rack)
        proved = choice.plan == "finish" or len(self._choices) == 1
        return Option(shown, loss, self._error(choice, best), grade, proved)

    def _is_close(self, choice: Choice, best: Choice) -> bool:
        loss = best.forecast.points - choice.forecast.points
        return loss <= max(self._error(choice, best), _INACCURACY * self.stake)

    def _error(self, choice: Choice, best: Choice) -> float:
        if choice.moves == best.moves:
            return 0
        gaps = list(map(sub, best.forecast.opinions, choice.forecast.opinions))
        guessing = (self._ahead.correction(each, self.guesses).error for each in (choice, best))
        return hypot((max(gaps) - min(gaps)) / 2, *guessing)


def graded(loss: float, stake: float) -> Grade:
    """The grade of a loss that is beyond its error."""
    if loss >= _BLUNDER * stake:
        return "blunder"
    return "mistake" if loss >= _MISTAKE * stake else "inaccuracy"


def unmodelled(rules: Rules) -> list[str]:
    """The house rules that decide this turn's moves, but not the forecast of later ones."""
    learned = {*LEARNED, "opening_threshold"} if rules.is_101 else _LEARNED_14
    return [key for key in rules.changes if key not in learned | _PRICED | _WITHOUT_EFFECT]
