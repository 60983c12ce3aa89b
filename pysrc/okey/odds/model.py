"""A choice and what is expected to come of it."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from okey.game import Act
from okey.rules import SEATS, Rules
from okey.tiles import Tile

Plan = Literal[
    "draw",
    "finish",
    "discard",
    "wait",
    "open",
    "open-pairs",
    "lay",
    "lay-little",
    "hold-okey",
]
"""What a choice does beside its discard. `discard` lays nothing as nothing can be laid, and `wait`
though something can. `lay-little` lays only what an opening or a taken discard calls for."""


class Forecast(NamedTuple):
    """The end of the deal, as one seat may expect it."""

    opinions: tuple[float, ...]
    """The seat's `lead`, by each of several networks that were trained apart."""
    finish: float
    open: float

    @property
    def points(self) -> float:
        return sum(self.opinions) / len(self.opinions)

    def plus(self, points: float) -> "Forecast":
        return self._replace(opinions=tuple(opinion + points for opinion in self.opinions))


class Choice(NamedTuple):
    """A draw, or all the moves to the end of the turn."""

    plan: Plan
    moves: tuple[Act, ...]
    rack: tuple[Tile, ...]
    """What is held afterwards."""
    forecast: Forecast
    features: Sequence[float] = ()
    """What the network was shown. None are needed where the deal ends."""
    fines: float = 0
    """The share of the forecast that fines, past or made now, have settled already."""


def lead(totals: Sequence[float], seat: int, rules: Rules) -> float:
    """How far a seat's side is ahead of its opponents, mean against mean. More is better."""
    ours = [totals[other] for other in range(SEATS) if rules.are_allies(seat, other)]
    theirs = [totals[other] for other in range(SEATS) if not rules.are_allies(seat, other)]
    above = sum(ours) / len(ours) - sum(theirs) / len(theirs)
    return -above if rules.is_101 else above
