"""Puzzles without end: a seed gives a position, and the solver proves that it needs its theme.

A shared link must keep its position, so a candidate is kept or dropped only on exact figures, never
on which of two equal lines a solver prefers. Any other change here needs a new `VERSION`.
"""

from okey.chance import Chance
from okey.errors import bad_field
from okey.exercises.model import DeadEnd, Exercise
from okey.exercises.puzzles.builder import PositionBuilder
from okey.exercises.puzzles.racks import discard_puzzle, opening_puzzle
from okey.exercises.puzzles.turns import TURN_THEMES, turn_puzzle
from okey.rules import PRESETS

VERSION = 1
LEVELS = 3
THEMES = ("open", *TURN_THEMES, "discard")


def check_version(version: int) -> None:
    if version > VERSION:
        raise bad_field("version", "exercise.newer-puzzle")


def puzzle(theme: str, level: int, seed: int) -> Exercise:
    rules, attempt = PRESETS["classic" if theme == "discard" else "101"], 0
    while True:
        builder = PositionBuilder(rules, Chance(VERSION, theme, level, seed, attempt))
        try:
            if theme in TURN_THEMES:
                return turn_puzzle(builder, theme, level)
            return (opening_puzzle if theme == "open" else discard_puzzle)(builder, level)
        except DeadEnd:
            attempt += 1


def daily(year: int, month: int, day: int) -> tuple[str, int, int]:
    """The theme, level and seed of a date. Themes take turns from day to day."""
    seed = (year * 100 + month) * 100 + day
    theme = THEMES[((year * 12 + month) * 31 + day) % len(THEMES)]
    return theme, 1 + Chance(VERSION, "daily", seed).below(LEVELS), seed
