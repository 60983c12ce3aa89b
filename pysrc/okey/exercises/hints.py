"""Hints, and those that several tasks share."""

from collections.abc import Sequence

from okey.exercises.model import Exercise, Hint, words
from okey.melds import Meld
from okey.tiles import Tiles


def hint(name: str, /, **particulars: object) -> Hint:
    return Hint(words(f"hint.{name}", **particulars))


def pointer(name: str, tiles: Tiles, meld: int | None = None) -> Hint:
    """A hint that names some tiles and lights them up."""
    return Hint(words(f"hint.{name}", tiles=tiles), tiles, meld)


def win_hint(exercise: Exercise) -> Hint:
    return hint("win-or-pairs" if exercise.setting.rules.seven_pairs else "win")


def first_meld_hint(melds: Sequence[Meld]) -> list[Hint]:
    return [pointer("together", meld.tiles) for meld in melds[:1]]
