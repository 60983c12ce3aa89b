"""A seeded puzzle, which the solver has proved to need its theme.

Takes `theme` (`open`, `lay-off`, `exchange`, `lay-off-then-exchange`, `finish`, `finish-okey`,
`discard`), `level` (1 to 3) and `seed`; or `date` (`2026-12-31`) for that day's puzzle. `version`
is optional: the same version always gives the same position. Gives `version`, `theme`, `level`,
`seed` and `exercise`, the fields to send to `exercise` and `judge`.
"""

import re

from okey.api.exercises import position_fields
from okey.api.limits import LARGEST_NUMBER
from okey.api.request import Reply, Request
from okey.coach.puzzles import LEVELS, THEMES, VERSION, daily, puzzle

_DATE = r"([0-9]{4})-(0[1-9]|1[0-2])-(0[1-9]|[12][0-9]|3[01])"


def answer(request: Request) -> Reply:
    if request.integer("version", 1, LARGEST_NUMBER, VERSION) > VERSION:
        raise request.fault("version", "exercise.newer-puzzle")
    if request.has("date"):
        theme, level, seed = daily(*_read_date(request))
    else:
        theme = request.choice("theme", THEMES)
        level = request.integer("level", 1, LEVELS, 1)
        seed = request.integer("seed", 0, LARGEST_NUMBER)
    exercise = puzzle(theme, level, seed)
    fields = {"task": exercise.task, "rules": exercise.setting.rules.preset}
    if exercise.goal:
        fields["goal"] = exercise.goal
    return {
        "version": VERSION,
        "theme": theme,
        "level": level,
        "seed": seed,
        "exercise": fields | position_fields(exercise),
    }


def _read_date(request: Request) -> tuple[int, int, int]:
    # Not `datetime`, which browsers would have to download for this alone.
    if date := re.fullmatch(_DATE, request.text("date")):
        year, month, day = map(int, date.groups())
        leap = year % 4 == 0 and (year % 100 != 0 or year % 400 == 0)
        if day <= (28 + leap if month == 2 else 30 if month in (4, 6, 9, 11) else 31):
            return year, month, day
    raise request.fault("date", "exercise.bad-date", text=request.text("date"))
