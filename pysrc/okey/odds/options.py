"""The mover's choices, best first, each with what it gives away and how sure that is."""

from collections.abc import Sequence
from math import hypot
from typing import Literal, NamedTuple

from okey.game import Act, Draw, Show, Take, Win
from okey.moves import Discard
from okey.odds.assuming import completed
from okey.odds.model import Choice
from okey.odds.ranking import best_of_each_plan, chooser_for
from okey.position import OWN, Position
from okey.rules import Rules
from okey.tiles import OKEY

Grade = Literal["best", "fine", "inaccuracy", "mistake", "blunder"]
GOOD: tuple[Grade, ...] = ("best", "fine")

# These are in stakes: 100 points in 101, and an ordinary win in the 14-tile game.
_MISTAKE, _BLUNDER = 0.1, 0.3
# The networks learn from the same deals, so they share errors that their disagreement hides.
_SHARED_ERROR = {"discards": 0.012, "plans": 0.03}

_LEARNED = {"partners", "escalating", "opening_threshold", "false_joker_wild", "scoring"}
_COUNTED_14 = {"one_after_thirteen", "seven_pairs", "stock_out", "turn_limit", "coloured_doubles"}
_WITHOUT_EFFECT = {"starter_extra_tile", "starting_points", "failed_opening_fine"}


class Option(NamedTuple):
    choice: Choice
    loss: float
    """Against the best choice."""
    error: float
    """A smaller loss may be none. It is 0 where a finish that cannot be bettered is let go."""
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
        self._showing = (Show(),) if position.may_show else ()
        self._chooser = chooser = chooser_for(
            position._replace(shown=OWN) if position.may_show else position
        )
        self.stake = chooser.stake
        if position.phase == "play":
            choices = chooser.plays()
        else:
            choices = [chooser.draw(), *(chooser.takes(position.offer) if position.offer else ())]
        finishes = (choice for choice in choices if choice.plan == "finish")
        self._finish = max(finishes, key=lambda choice: choice.forecast.points, default=None)
        self._choices = sorted(
            map(self._capped, choices),
            key=lambda choice: (-round(choice.forecast.points, 9), choice.plan != "finish"),
        )
        if position.phase == "draw":
            self._choices = best_of_each_plan(self._choices)
        self.options = tuple(map(self._option, self._choices))

    @property
    def best(self) -> Option:
        return self.options[0]

    def top(self, count: int | None) -> list[Option]:
        """The best few. Another plan tells a player more than a third discard, so it comes in."""
        plans = [choice.moves for choice in best_of_each_plan(self._choices)]
        places = sorted(
            range(len(self._choices)), key=lambda at: self._choices[at].moves not in plans
        )
        return [self.options[at] for at in sorted(places[:count])]

    def of(self, moves: Sequence[Act]) -> Option:
        """For legal moves: a draw, a take and the best that follows it, or the rest of the turn."""
        moves = [move for move in moves if move != Show()]
        if self.position.phase == "play":
            return self._option(self._capped(self._chooser.played(moves)))
        offer = self.position.offer
        if offer and isinstance(moves[-1], Discard | Win):
            choice = chooser_for(self._chooser.position.taking(offer)).played(moves)
            return self._option(self._capped(choice._replace(moves=(Take(), *choice.moves))))
        # A discard that cannot be used is put back, which leaves the draw.
        wanted = (moves[-1], Draw())
        return next(each for move in wanted for each in self.options if move in each.choice.moves)

    def _is_outdone(self, choice: Choice) -> bool:
        """Only the hope of a doubled finish is a reason to let a finish go."""
        finish, rules = self._finish, self.position.rules
        if finish is None or choice.plan == "finish":
            return False
        last = finish.moves[-1]
        is_doubled = isinstance(last, Discard | Win) and last.tile == OKEY
        may_double = OKEY in choice.rack and not is_doubled and rules.scoring == "points"
        return not (may_double or (rules.elden_after_openings and choice.plan == "wait"))

    def _capped(self, choice: Choice) -> Choice:
        if self._finish is None or not self._is_outdone(choice):
            return choice
        excess = max(choice.forecast.points - self._finish.forecast.points, 0)
        return choice._replace(forecast=choice.forecast.plus(-excess))

    def _option(self, choice: Choice) -> Option:
        best = self._choices[0]
        loss = max(best.forecast.points - choice.forecast.points, 0)
        is_outdone = best.plan == "finish" and self._is_outdone(choice)
        is_best = choice.moves == best.moves
        error = 0 if is_best or is_outdone else self._error(choice, best)
        grade: Grade = "best" if is_best else graded(loss, self.stake)
        if not is_best and not is_outdone and loss <= error:
            grade = "fine"
        proved = choice.plan == "finish" or len(self._choices) == 1
        shown = choice._replace(moves=(*self._showing, *choice.moves))
        return Option(shown, loss, error, grade, proved)

    def _error(self, choice: Choice, best: Choice) -> float:
        if choice.plan == best.plan == "finish":
            return 0
        gaps = [
            a - b for a, b in zip(best.forecast.opinions, choice.forecast.opinions, strict=True)
        ]
        shared = _SHARED_ERROR["discards" if choice.moves[:-1] == best.moves[:-1] else "plans"]
        return hypot(shared * self.stake, (max(gaps) - min(gaps)) / 2)


def graded(loss: float, stake: float) -> Grade:
    """The grade of a loss that is beyond its error."""
    if loss >= _BLUNDER * stake:
        return "blunder"
    return "mistake" if loss >= _MISTAKE * stake else "inaccuracy"


def unmodelled(rules: Rules) -> list[str]:
    """The house rules that decide this turn's moves, but not the forecast of later ones."""
    modelled = _LEARNED | _WITHOUT_EFFECT | (set() if rules.is_101 else _COUNTED_14)
    return [key for key in rules.changes if key not in modelled]
