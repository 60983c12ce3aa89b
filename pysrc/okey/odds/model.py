"""A choice and what is expected to come of it."""

from collections.abc import Sequence
from operator import mul
from typing import Literal, NamedTuple

from okey.game import Act
from okey.odds.network import MEMBERS, Features, chance_of
from okey.rules import SEATS, Opened, Rules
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
    """The end of the deal, as the player may expect it."""

    opinions: tuple[float, ...]
    """The player's `lead`, by each of several networks that were trained apart."""
    finish: float = 0
    doubled: float = 0
    """The chance of finishing with the okey as the last discard."""
    open: float = 0
    """This and the rest are forecast in 101 alone."""
    elden: float = 0
    again: float = 0
    """The chance of another turn."""
    beaten: float = 0
    """The chance that an opponent finishes."""
    shut_out: float = 0
    """How many opponents never open."""
    caught: float = 0
    """What stays on the player's own rack, if it is opened."""

    @property
    def points(self) -> float:
        return sum(self.opinions) / len(self.opinions)

    def plus(self, points: float) -> "Forecast":
        return self._replace(opinions=tuple(opinion + points for opinion in self.opinions))


def certain(points: float, **chances: float) -> Forecast:
    return Forecast((points,) * MEMBERS, **chances)


def mixed(cases: Sequence[tuple[float, Forecast]]) -> Forecast:
    """Of cases whose chances add up to 1."""
    chances, forecasts = zip(*cases, strict=True)
    opinions, *rest = zip(*forecasts, strict=True)

    def mean(values: Sequence[float]) -> float:
        return float(sum(map(mul, chances, values)))

    return Forecast(tuple(map(mean, zip(*opinions, strict=True))), *map(mean, rest))


def direct_forecast(outputs: list[list[float]], stake: float) -> Forecast:
    """From networks that give the lead in stakes, and the log odds of finishing and of opening."""
    leads, finishing, opening = zip(*outputs, strict=True)
    finish, opens = (chance_of(sum(each) / MEMBERS) for each in (finishing, opening))
    return Forecast(tuple([each * stake for each in leads]), finish, open=opens)


class Standing(NamedTuple):
    """What is certain once a choice of 101 is made."""

    rules: Rules
    opened: tuple[Opened, ...]
    stock: int | None
    """After the discard. None before a draw, when the player's turn is still to come."""
    numbers: int
    okeys: int
    """These two are what the player's own rack holds."""


class Choice(NamedTuple):
    """A draw, or all the moves to the end of the turn."""

    plan: Plan
    moves: tuple[Act, ...]
    rack: tuple[Tile, ...]
    """What is held afterwards."""
    forecast: Forecast
    features: Features | None = None
    """What the network was shown. None where the cases were counted."""
    fines: float = 0
    """The share of the forecast that fines, past or made now, have settled already."""
    standing: Standing | None = None
    away: int = 0
    """In Okey, the distance from a win that it leaves. It is -1 for the win itself."""


def lead(totals: Sequence[float], seat: int, rules: Rules) -> float:
    """How far a seat's side is ahead of its opponents, mean against mean. More is better."""
    ours = [totals[other] for other in range(SEATS) if rules.are_allies(seat, other)]
    theirs = [totals[other] for other in range(SEATS) if not rules.are_allies(seat, other)]
    above = sum(ours) / len(ours) - sum(theirs) / len(theirs)
    return -above if rules.is_101 else above
