"""What the functions give back. Tiles are codes, such as `R5`, `J` and `J=R5`."""

from dataclasses import dataclass

from okey.api.scores import GivenPlayer
from okey.melds import Kind
from okey.placing import Action, End
from okey.reading.moves import TurnMove
from okey.rules import Opened
from okey.values import Verdict

Move = TurnMove
Player = GivenPlayer
"""A player at the end of a deal of 101, with a `rack` or its sum, `left`."""


@dataclass(frozen=True)
class MeldVerdict(Verdict):
    tiles: list[str]
    kind: Kind | None = None
    points: int = 0


@dataclass(frozen=True)
class PlaceVerdict(Verdict):
    meld: list[str]
    action: Action | None = None
    end: End | None = None


@dataclass(frozen=True)
class Step(Verdict):
    move: Move
    fine: int


@dataclass(frozen=True)
class PlayedTurn:
    legal: bool
    steps: list[Step]
    rack: list[str]
    table: list[list[str]]
    opened: Opened
    finished: bool
    with_okey: bool
    penalty: int
    fine: int
    cost: int
    reason: str | None = None
    message: str = ""

    @property
    def moves(self) -> list[Move]:
        return [step.move for step in self.steps]

    def __bool__(self) -> bool:
        return self.legal


@dataclass(frozen=True)
class RankedDiscard:
    tile: str
    away: int
    helpful: list[str]
    outs: int


@dataclass(frozen=True)
class WinAnswer:
    wins: bool
    away: int
    melds: list[list[str]]
    discard: str | None
    helpful: list[str]
    unseen: dict[str, int]
    discards: list[RankedDiscard]
    message: str

    def __bool__(self) -> bool:
        return self.wins


@dataclass(frozen=True)
class OpeningAnswer:
    opens: bool
    points: int
    melds: list[list[str]]
    pair_count: int
    pairs: list[list[str]]
    points_short: int
    pairs_short: int

    def __bool__(self) -> bool:
        return self.opens


@dataclass(frozen=True)
class ScoreItem:
    points: int
    reason: str
    message: str


@dataclass(frozen=True)
class ScoreAnswer:
    scores: list[int]
    items: list[list[ScoreItem]]
    void: bool
    message: str
