"""What the coach says, and the lesson behind each reason."""

from collections.abc import Iterable
from functools import reduce
from typing import NamedTuple

from okey.errors import Note, note
from okey.game import Act
from okey.moves import Discard, Lay, Move, Place
from okey.tiles import Tiles

_LESSONS = {
    "learn/okey/indicator/": ("throws-wild",),
    "learn/okey/winning/": ("win", "missed-win"),
    "learn/okey/discarding/": ("discard", "loses-ground", "fewer-outs"),
    "learn/okey/traditional/": ("show", "missed-show"),
    "learn/101/counting/": ("failed-opening",),
    "learn/101/laying-off/": ("lay", "take-to-lay", "put-back", "missed-lay"),
    "learn/101/exchange/": ("exchange", "missed-exchange"),
    "learn/101/freed-okey/": ("smaller-finish", "hold-okey"),
    "learn/101/worked-example/": ("finish", "missed-finish"),
    "learn/101/scoring/": ("stay-closed",),
    "learn/strategy/taking/": ("draw", "take", "missed-take", "needless-take"),
    "learn/strategy/okey-finish/": ("smaller-win", "wait-for-okey"),
    "learn/strategy/keeping/": ("not-open", "broken-meld", "fewer-openers"),
    "learn/strategy/runs-or-pairs/": ("open-pairs", "missed-pairs", "broken-pair"),
    "learn/strategy/waiting/": ("open", "missed-opening", "wait"),
    "learn/strategy/feeding/": ("fine",),
    "learn/strategy/101/": ("draw-101", "discard-101"),
}
LESSON_FOR = {reason: page for page, reasons in _LESSONS.items() for reason in reasons}


class Advice(NamedTuple):
    """Moves and the reason for them. `proved` is for what exact search or the rules settle."""

    note: Note
    moves: tuple[Act, ...] = ()
    proved: bool = False

    @property
    def lesson(self) -> str:
        return LESSON_FOR[self.note.reason]


class Reason(NamedTuple):
    """What a choice does, in facts that a player can check."""

    label: Note
    """A few words that tell it from the other choices."""
    note: Note
    groups: list[Tiles]
    """The tiles that it keeps, as they should stand. The last group is the loose ones."""
    helpful: Tiles = ()
    """The unseen tiles that the note speaks of."""


def said(reason: str, key: str, /, **particulars: object) -> Note:
    return note(reason, f"coach.{key}", **particulars)


def joined(first: Note, *more: Note | None) -> Note:
    """Several sentences under the reason of the first."""
    return reduce(
        lambda why, then: said(why.reason, "joined", why=why, then=then), filter(None, more), first
    )


def table_moves(moves: Iterable[Act]) -> list[Move]:
    return [move for move in moves if isinstance(move, Lay | Place | Discard)]
