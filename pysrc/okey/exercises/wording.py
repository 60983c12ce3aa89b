"""The sentences and hints that several tasks share."""

from collections.abc import Sequence
from typing import Any

from okey.errors import Note, note
from okey.exercises.model import Hint, Solution
from okey.melds import Meld, points_of
from okey.moves import Opening
from okey.rules import Rules
from okey.tiles import Tile, Tiles


def words(name: str, /, **particulars: object) -> Note:
    """A sentence of the exercises' own catalogue, whose name serves as its reason."""
    return note(name, f"exercise.{name}", **particulars)


def why_no_pair(tile: Tile, other: Tile) -> Note:
    """For a question about pairs, where "too short for a run or a set" would miss the point."""
    return words("no-twin", tile=tile, other=other)


def why_wins(discard: Tile | None, with_pairs: bool) -> Note:
    ending = "-discarding" if discard else ""
    name = f"wins-pairs{ending}" if with_pairs else f"wins{ending}"
    return words(name, tile=discard)._replace(reason=f"wins{ending}")


def why_opens(melds: Sequence[Meld], needed: Opening, rules: Rules) -> Note | None:
    """Why these runs and sets, or these pairs, are an opening, if they are."""
    if melds and melds[0].kind == "pair":
        return words("opens-with-pairs", count=len(melds)) if len(melds) >= needed.pairs else None
    if points_of(melds) >= max(needed.points, 1):
        return words("opens-with-points", points=points_of(melds))
    is_whole = sum(len(meld.tiles) for meld in melds) == rules.rack_size
    return words("opens-whole-rack") if is_whole else None


def unsolvable(name: str, /, **particulars: object) -> Solution[Any]:
    return Solution(None, (note("unsolvable", f"exercise.unsolvable.{name}", **particulars),))


def trivial(name: str) -> Solution[Any]:
    return Solution(None, (note("trivial", f"exercise.trivial.{name}"),))


def hint(name: str, /, **particulars: object) -> Hint:
    return Hint(words(f"hint.{name}", **particulars))


def pointer(name: str, tiles: Tiles) -> Hint:
    """A hint that names some tiles and lights them up."""
    return Hint(words(f"hint.{name}", tiles=tiles), tiles)


def win_hint(rules: Rules) -> Hint:
    return hint("win-or-pairs" if rules.seven_pairs else "win")


def first_meld_hint(melds: Sequence[Meld]) -> list[Hint]:
    return [pointer("together", meld.tiles) for meld in melds[:1]]
