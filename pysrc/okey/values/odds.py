"""The coach's choices, as public values."""

from dataclasses import dataclass

from okey.explain.advice.reasons import reason_for
from okey.game import Act
from okey.messages import say
from okey.odds.model import Plan
from okey.odds.options import Odds
from okey.position import Position


@dataclass(frozen=True)
class Choice:
    """A draw, or the moves to the end of the turn. The fields are those of the `odds` request."""

    moves: tuple[Act, ...]
    plan: Plan
    points: float
    loss: float
    error: float
    finish: float
    open: float | None
    proved: bool
    message: str


def choices_of(position: Position, lang: str) -> tuple[Choice, ...]:
    odds = Odds(position)
    return tuple(
        Choice(
            option.choice.moves,
            option.choice.plan,
            option.choice.forecast.points,
            option.loss,
            option.error,
            option.choice.forecast.finish,
            option.choice.forecast.open if position.rules.is_101 else None,
            option.proved,
            say(reason_for(odds, option), lang),
        )
        for option in odds.options
    )
