"""What every exercise is made of: a position, and a question that the engine can judge."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, ClassVar, Generic, Literal, NamedTuple, TypeVar

from okey.errors import Note, bad_field
from okey.melds import Meld, read_meld
from okey.moves import Move
from okey.placing import Action, End
from okey.position import Position, tiles_on
from okey.rules import PRESETS, Opened
from okey.setting import Setting
from okey.tiles import Piece, Tile, Tiles

Groups = tuple[tuple[Piece, ...], ...]
Draws = dict[Tile, dict[Tile, int]]
"""For a discard, the tiles that would then help, each with how many of it are unseen."""
Kind = Literal["yes-no", "pick", "count", "arrange", "play"]
Status = Literal["right", "wrong", "unfinished"]
Answer = TypeVar("Answer")

HELD = PRESETS["classic"].rack_size
HELD_OR_DRAWN = (HELD, HELD + 1)
TURN_FIELDS = ("table", "opened", "taken")
_MOST_CHOICES = 22


class DeadEnd(Exception):
    """A step in making up a position has left none that a table could have, or that serves."""


def require(condition: object) -> None:
    if not condition:
        raise DeadEnd


def meld_of(row: Sequence[Piece | Tile], setting: Setting) -> Meld:
    if isinstance(meld := read_meld(row, setting), Meld):
        return meld
    raise DeadEnd


class Exercise(NamedTuple):
    """An exercise as its author wrote it. Each task reads only the fields that it needs."""

    task: str
    position: Position
    tiles: Groups = ()
    tile: Tile | None = None
    choices: Tiles = ()
    moves: tuple[Move, ...] = ()
    action: Action | None = None
    end: End | None = None
    of: str = "box"
    ending: str = "finish"
    role: str = "opponent"
    fines: int = 0
    goal: str = ""
    count: int = 1  # type: ignore[assignment]  # the public field's name hides tuple.count

    @property
    def setting(self) -> Setting:
        return self.position.setting

    @property
    def rack(self) -> Tiles:
        return self.position.rack

    @property
    def table(self) -> tuple[Meld, ...]:
        return self.position.table

    def with_position(self, **fields: Any) -> "Exercise":
        return self._replace(position=self.position._replace(**fields))

    @property
    def pieces(self) -> tuple[Piece, ...]:
        return tuple(piece for group in self.tiles for piece in group)

    @property
    def shown(self) -> Tiles:
        """Every tile that the learner is shown."""
        asked = [*(piece.tile for piece in self.pieces), *filter(None, [self.tile]), *self.choices]
        elsewhere = self.position.seen + self.position.picked
        return (*self.rack, *tiles_on(self.table), *asked, *elsewhere)


class Hint(NamedTuple):
    """A sentence, with the tiles and the number of the table meld to light up."""

    note: Note
    tiles: Tiles = ()
    meld: int | None = None


class Judgement(NamedTuple):
    status: Status
    notes: tuple[Note, ...]
    """The first gives the reason."""
    at_fault: Tiles = ()
    melds: tuple[Meld, ...] | None = None
    """An arrangement as it was read, when all of its groups may stand."""


class Solution(NamedTuple, Generic[Answer]):
    answer: Answer | None
    """None if there is none, or the exercise asks nothing. The note then says so."""
    notes: tuple[Note, ...]
    melds: tuple[Meld, ...] = ()
    """The arrangement that shows why."""


class Question(ABC, Generic[Answer]):
    """An exercise ready to be asked. Any answer that is right passes, not only the solution."""

    kind: ClassVar[Kind]
    prompt: Note
    topic: str

    @abstractmethod
    def solution(self) -> Solution[Answer]: ...

    @abstractmethod
    def hints(self) -> list[Hint]:
        """From the gentlest to the plainest, for an exercise that has a solution."""

    @abstractmethod
    def judge(self, answer: Answer) -> Judgement: ...

    @abstractmethod
    def tries(self) -> Iterable[Answer]:
        """Answers that a learner might well give, right or wrong."""

    def hints_after(self, so_far: Answer) -> list[Hint]:
        """The hints for a learner who has begun, where an answer is given in steps."""
        return self.hints()

    def draws(self, answer: Answer) -> Draws:
        """The tiles that the verdict on this answer counts."""
        return {}


class Task(NamedTuple):
    """How a task is asked, and all that is particular to its fields."""

    pose: Callable[[Exercise], Question[Any]]
    needs: tuple[str, ...]
    takes: tuple[str, ...] = ()
    game: Literal["101", "14"] | None = None
    """The only game that has it."""
    goals: Mapping[str, "Task"] = {}
    """For a task with a `goal`, the task that each goal makes of it."""
    rack_sizes: tuple[int, int] | None = None
    """The fewest and the most tiles."""
    opened: Opened = "melds"
    """Where the author does not say."""
    has_several_melds: bool = False
    """Whether `tiles` may hold more than one."""
    hides_okey: bool = False
    """Whether the okey is shown by its printed face, since finding it is the question."""
    tells_opened: bool = False
    """Whether the learner must be told how the player has opened."""
    is_of_any_game: bool = False
    """Whether nothing in the question shows that it is about 101."""
    settle: Callable[[Exercise], Exercise] | None = None
    """Refuses fields that make no sense together, and fills in what follows from them."""

    def checked(self, exercise: Exercise) -> Exercise:
        _check_copies(exercise)
        if len(exercise.choices) > _MOST_CHOICES:
            raise bad_field("choices", "exercise.many-choices", limit=_MOST_CHOICES)
        if self.rack_sizes:
            (low, high), count = self.rack_sizes, len(exercise.rack)
            if not low <= count <= high:
                key = "exercise.rack-size" if low == high else "exercise.rack-sizes"
                raise bad_field("rack", key, low=low, high=high, count=count)
        for field in self.needs:
            if field in ("rack", "table", "tiles", "choices") and not getattr(exercise, field):
                raise bad_field(field, "input.missing")
        return self.settle(exercise) if self.settle else exercise


def _check_copies(exercise: Exercise) -> None:
    """Only one of the choices comes at a time, and `tile` is the rack's if there is a rack."""
    setting = exercise.setting
    held = [*map(setting.as_played, exercise._replace(tile=None, choices=()).shown)]
    setting.check_copies(held, "tiles")
    for choice in exercise.choices:
        setting.check_copies((*held, setting.as_played(choice)), "choices")
    if exercise.tile and not exercise.rack:
        setting.check_copies((*held, exercise.tile), "tile")
