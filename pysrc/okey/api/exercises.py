"""Exercises out of a request, and their positions and answers into a reply."""

from collections.abc import Iterable
from typing import Annotated, Any, Required, TypedDict, cast

from okey.api.fields import code_of, table_codes
from okey.errors import Note, bad_field
from okey.exercises import FIELDS, TASKS, task_of
from okey.exercises.counting import Counted
from okey.exercises.model import Draws, Exercise, Groups, Kind, Task
from okey.exercises.scores import EndingName, Role
from okey.messages import say
from okey.placing import Action, End
from okey.reading.decoding import CHECKED_LATER, Between, decoder, one_of
from okey.reading.fields import Codes, Request, Tiles, plain
from okey.reading.moves import TurnMove, move_fields, read_moves
from okey.reading.positions import read_position
from okey.reading.tiles import played_groups, printed_groups, read_row, read_tile, read_tiles
from okey.rules import Opened, SwitchValue
from okey.setting import Setting
from okey.tiles import OKEY, Tile, codes

CodedAnswer = bool | int | Codes | list[Codes] | list[TurnMove]
Figure = Annotated[int, Between(-99_999, 99_999)]
GivenAnswer = list[TurnMove] | Annotated[bool | Figure | Tiles, CHECKED_LATER]
_ANSWERS = {"yes-no": bool, "count": Figure, "play": list[TurnMove]}


class HelpfulDraws(TypedDict):
    discard: str
    unseen: dict[str, int]
    """Each tile that would then help, with how many of it are unseen."""


class _TaskOptions(TypedDict, total=False):
    goal: Annotated[str, CHECKED_LATER]
    moves: list[TurnMove]
    action: Action
    end: End
    count: Annotated[int, Between(1, 8)]
    of: Counted
    ending: EndingName
    role: Role
    fines: Annotated[int, Between(0, 20)]


class _TaskTiles(TypedDict, total=False):
    tiles: Tiles
    table: Tiles
    meld: Tiles
    tile: Tiles
    rack: Tiles
    choices: Tiles
    seen: Tiles
    picked: Tiles
    opened: Opened
    taken: Tiles


class TaskRequest(Request, _TaskTiles, _TaskOptions):
    """Each `Task` names the fields that it needs and may have, and the others are refused."""

    task: Annotated[str, CHECKED_LATER]


class ExercisePosition(TypedDict, total=False):
    """As a request would give it, without its empty parts."""

    indicator: str
    tiles: list[Codes]
    table: list[Codes]
    tile: str
    rack: Codes
    seen: Codes
    picked: Codes
    opened: Opened
    taken: str


class WrittenTask(ExercisePosition, _TaskOptions, total=False):
    """A whole exercise as a request would give it."""

    task: Required[str]
    rules: Required[str | dict[str, SwitchValue]]
    meld: Codes
    choices: Codes


def read_exercise(request: TaskRequest) -> Exercise:
    name = one_of(request["task"], tuple(TASKS), "task")
    task = TASKS[name]
    if task.goals:
        task = task.goals[one_of(request.get("goal"), tuple(task.goals), "goal")]
    _check_fields(request, task)
    # An error then names the task, which is what belongs to one game.
    given: dict[str, Any] = {"opened": task.opened, **request, "op": name}
    position = read_position(given, task.game, drawn=True)
    setting = position.setting
    given["moves"] = tuple(read_moves(request.get("moves", []), "moves", setting))
    if "tiles" in request and not task.has_several_melds:
        read_row(request["tiles"], "tiles", setting)
    exercise = Exercise(
        name,
        position._replace(rack=read_shown(request.get("rack"), "rack", task, setting)),
        read_groups(request.get("tiles"), "tiles", setting),
        read_tile(request["tile"], "tile", setting) if "tile" in request else None,
        tuple(dict.fromkeys(read_shown(request.get("choices"), "choices", task, setting))),
        **{field: given[field] for field in _TaskOptions.__annotations__ if field in given},
    )
    return task.checked(exercise)


def read_groups(given: Tiles | None, field: str, setting: Setting) -> Groups:
    return tuple(map(tuple, played_groups(given, field, setting)))


def read_shown(given: Tiles | None, field: str, task: Task, setting: Setting) -> tuple[Tile, ...]:
    """Tiles as the task shows them."""
    if not task.hides_okey:
        return read_tiles(given, field, setting)
    okey = setting.okey or OKEY
    tiles = (piece.tile for group in printed_groups(given, field) for piece in group)
    return tuple(okey if tile == OKEY else tile for tile in tiles)


def read_answer(given: object, field: str, exercise: Exercise, kind: Kind) -> Any:
    """The request has an answer of some kind, which must be the question's."""
    checked = decoder(_ANSWERS.get(kind, Tiles))(given, field, [])
    if kind == "play":
        return tuple(read_moves(checked, field, exercise.setting))
    if kind == "pick":
        return read_shown(checked, field, task_of(exercise), exercise.setting)
    return read_groups(checked, field, exercise.setting) if kind == "arrange" else checked


def draws_fields(draws: Draws) -> list[HelpfulDraws]:
    return [
        {"discard": discard.code, "unseen": {tile.code: count for tile, count in unseen.items()}}
        for discard, unseen in draws.items()
    ]


def answer_fields(answer: Any, kind: Kind) -> CodedAnswer:
    """An answer as a request would give it."""
    return cast(CodedAnswer, list(map(move_fields, answer)) if kind == "play" else plain(answer))


def position_fields(exercise: Exercise) -> ExercisePosition:
    position = exercise.position
    fields = {
        "indicator": code_of(exercise.setting.indicator),
        "tiles": [codes(group) for group in exercise.tiles],
        "table": table_codes(exercise.table),
        "tile": code_of(exercise.tile),
        **{field: codes(getattr(position, field)) for field in ("rack", "seen", "picked")},
        "opened": exercise.task == "play" and position.opened,
        "taken": code_of(position.taken),
    }
    return cast(ExercisePosition, {name: value for name, value in fields.items() if value})


def task_fields(exercise: Exercise) -> WrittenTask:
    task, rules = task_of(exercise), exercise.setting.rules
    values = {
        **exercise._asdict(),
        "opened": exercise.position.opened,
        **position_fields(exercise),
        "meld": table_codes(exercise.table)[0] if exercise.table else None,
        "choices": codes(exercise.choices),
        "moves": [move_fields(move) for move in exercise.moves],
    }
    names = ("task", "indicator", *task.needs, *task.takes)
    written = {name: values[name] for name in names if values.get(name)}
    given = rules.as_given if rules.changes else rules.preset
    return cast(WrittenTask, {"rules": given, **written})


def sentences(notes: Iterable[Note], lang: str) -> list[str]:
    return list(dict.fromkeys(say(note, lang) for note in notes))


def _check_fields(request: TaskRequest, task: Task) -> None:
    for field in sorted(FIELDS):
        if field in task.needs and request.get(field) in (None, "", []):
            raise bad_field(field, "input.missing")
        if field in request and field not in (*task.needs, *task.takes):
            raise bad_field(field, "exercise.foreign-field", task=request["task"])
