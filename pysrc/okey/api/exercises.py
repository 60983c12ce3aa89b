"""Exercises and answers out of a request, and into a reply."""

from collections.abc import Iterable
from typing import Any

from okey.api.limits import MAX_RACK
from okey.api.positions import (
    check_position,
    read_melds_as_written,
    read_rack,
    read_row,
    read_setting,
    read_table,
    read_table_meld,
    read_tile,
    read_tiles,
    table_codes,
    written_groups,
)
from okey.api.request import Reply, Request
from okey.api.turns import move_fields, read_choices, read_moves
from okey.coach.exercises import FIELDS, TASKS, arranging, goals
from okey.coach.exercises.counting import COUNTED
from okey.coach.exercises.model import Exercise, Groups, Kind, Tiles
from okey.coach.exercises.scores import ENDINGS, ROLES
from okey.errors import Note
from okey.rules import OPENED, PRESETS, Opened
from okey.setting import Setting
from okey.tiles import OKEY, codes

_MOST_PLACINGS = 8
_MOST_FINES = 20
_MOST_CHOICES = 22
_LARGEST_ANSWER = 99_999
_PRINTED = ("pick-okey", "pick-wild")
"""Tasks that show the okey by its printed face, since finding it is the question."""

_HELD = PRESETS["classic"].rack_size
_RACK_SIZES = {
    "is-win": (_HELD, _HELD + 1),
    "count-away": (_HELD, _HELD + 1),
    "win": (_HELD, _HELD + 1),
    "pick-helpful": (_HELD, _HELD),
    "pick-discard": (_HELD + 1, _HELD + 1),
    "melds": (1, _HELD + 1),
}
"""The fewest and most tiles, for a task or for an arrangement's goal."""


def read_exercise(request: Request) -> Exercise:
    name = request.choice("task", tuple(TASKS))
    task, setting = TASKS[name], _read_setting(request, name)
    for field in sorted(FIELDS):
        if field in task.needs and request.value(field) in ("", []):
            raise request.fault(field, "input.missing")
        if request.has(field) and field not in (*task.needs, *task.takes):
            raise request.fault(field, "exercise.foreign-field", task=name)
    exercise = _with_options(request, _with_tiles(request, Exercise(name, setting)))
    _check_sense(request, exercise)
    return exercise


def read_answer(request: Request, exercise: Exercise, kind: Kind) -> Any:
    setting = exercise.setting
    if kind == "yes-no":
        request.value("answer")
        return request.flag("answer")
    if kind == "count":
        return request.integer("answer", -_LARGEST_ANSWER, _LARGEST_ANSWER)
    if kind == "play":
        return tuple(read_moves(request, setting, "answer"))
    if kind == "pick":
        return _read_shown(request, "answer", exercise)
    return _read_groups(request, "answer", setting)


def answer_fields(answer: Any, kind: Kind) -> object:
    """An answer as a request would give it."""
    if kind == "play":
        return [move_fields(move) for move in answer]
    if kind == "arrange":
        return [codes(group) for group in answer]
    return codes(answer) if kind == "pick" else answer


def position_fields(exercise: Exercise) -> Reply:
    """The position as a request would give it, without its empty parts."""
    fields = {
        "indicator": exercise.setting.indicator and exercise.setting.indicator.code,
        "tiles": [codes(group) for group in exercise.tiles],
        "table": table_codes(exercise.table),
        "tile": exercise.tile and exercise.tile.code,
        "rack": codes(exercise.rack),
        "seen": codes(exercise.seen),
        "picked": codes(exercise.picked),
        "opened": exercise.task == "play" and exercise.opened,
        "taken": exercise.taken and exercise.taken.code,
    }
    return {name: value for name, value in fields.items() if value}


def sentences(request: Request, notes: Iterable[Note]) -> list[str]:
    return list(dict.fromkeys(map(request.say, notes)))


def _read_setting(request: Request, name: str) -> Setting:
    game = TASKS[name].game
    if name == "arrange":
        goal = request.choice("goal", tuple(arranging.GOALS))
        game = None if goal == "melds" else "14" if goal == "win" else "101"
    # An error then names the task, which is what belongs to one game.
    return read_setting(Request({**request.fields, "op": name}, request.lang), game)


def _read_groups(request: Request, name: str, setting: Setting) -> Groups:
    return tuple(map(tuple, read_melds_as_written(request, name, setting)))


def _read_shown(request: Request, name: str, exercise: Exercise) -> Tiles:
    if not request.has(name) and name != "answer":
        return ()
    if exercise.task in _PRINTED:
        tiles = tuple(piece.tile for group in written_groups(request, name) for piece in group)
        okey = exercise.setting.okey or OKEY
        return tuple(okey if tile == OKEY else tile for tile in tiles)
    return read_tiles(request, name, exercise.setting)


def _with_tiles(request: Request, exercise: Exercise) -> Exercise:
    setting, has = exercise.setting, request.has
    table = (read_table_meld(request, setting),) if has("meld") else read_table(request, setting)
    tiles: Groups = ()
    if exercise.task == "count-points":
        tiles = _read_groups(request, "tiles", setting)
    elif has("tiles"):
        tiles = (tuple(read_row(request, "tiles", setting)),)
    rack = read_rack(request, setting, table) if has("rack") else ()
    shown = {name: _read_shown(request, name, exercise) for name in ("choices", "seen", "picked")}
    exercise = exercise._replace(
        tiles=tiles,
        table=table,
        rack=_read_shown(request, "rack", exercise),
        tile=read_tile(request, "tile", setting) if has("tile") else None,
        taken=read_tile(request, "taken", setting) if has("taken") else None,
        moves=tuple(read_moves(request, setting)) if has("moves") else (),
        choices=tuple(dict.fromkeys(shown["choices"])),
        seen=shown["seen"],
        picked=shown["picked"],
    )
    held = [*rack, *(piece.tile for piece in exercise.pieces), *exercise.seen, *exercise.picked]
    check_position(setting, held, table)
    with request.reading("choices"):
        for choice in exercise.choices:
            check_position(setting, [*held, setting.as_played(choice)], table)
    if exercise.tile and not rack:
        with request.reading("tile"):
            check_position(setting, [exercise.tile], table)
    return exercise


def _with_options(request: Request, exercise: Exercise) -> Exercise:
    options = {"arrange": tuple(arranging.GOALS), "play": tuple(goals.GOALS)}.get(exercise.task)
    goal = request.choice("goal", options) if options else ""
    end, action = read_choices(request)
    usual: Opened = "none" if goal.startswith("open") else "melds"
    opened = request.choice("opened", OPENED, usual)
    endings = ENDINGS if exercise.setting.rules.is_101 else ENDINGS[: ENDINGS.index("elden")]
    ending = request.choice("ending", endings, "finish")
    roles = ROLES if exercise.setting.rules.is_101 and ending != "stock-out" else ROLES[:1]
    return exercise._replace(
        goal=goal,
        end=end,
        action=action,
        opened="none" if ending.startswith("elden") else opened,
        count=request.integer("count", 1, _MOST_PLACINGS, 1),
        of=request.choice("of", COUNTED, "box"),
        ending=ending,
        role=request.choice("role", roles, "opponent"),
        fines=request.integer("fines", 0, _MOST_FINES, 0),
    )


def _check_sense(request: Request, exercise: Exercise) -> None:
    """Refuse fields that are each well formed but make no exercise together."""
    name = exercise.goal if exercise.task == "arrange" else exercise.task
    low, high = _RACK_SIZES.get(name, (0, MAX_RACK))
    if not low <= len(exercise.rack) <= high:
        key = "exercise.rack-size" if low == high else "exercise.rack-sizes"
        raise request.fault("rack", key, low=low, high=high, count=len(exercise.rack))
    if len(exercise.choices) > _MOST_CHOICES:
        raise request.fault("choices", "exercise.many-choices", limit=_MOST_CHOICES)
    for field in TASKS[exercise.task].needs:
        if field in ("rack", "table", "tiles", "choices") and not getattr(exercise, field):
            raise request.fault(field, "input.missing")
    if exercise.taken and exercise.taken not in exercise.rack:
        raise request.fault("taken", "input.taken-not-held", tile=exercise.taken)
    if exercise.task == "play":
        opens = exercise.goal.startswith("open")
        if opens and exercise.opened != "none":
            raise request.fault("opened", "exercise.already-opened")
        if exercise.goal in ("lay-off", "exchange") and exercise.opened == "none":
            raise request.fault("opened", "exercise.must-have-opened")
    rules = exercise.setting.rules
    if exercise.task == "count-score" and not rules.is_101 and rules.scoring != "points":
        raise request.fault("rules", "exercise.no-points")
