"""What the coach says, and the lesson behind each reason."""

from typing import NamedTuple

from okey.errors import Note, note
from okey.game import Act, Event, View
from okey.moves import Discard, Lay, Move, Place

_LESSONS = {
    "learn/okey/indicator/": ("wild-discarded",),
    "learn/okey/turn/": ("draw", "take", "missed-take", "needless-take"),
    "learn/okey/winning/": ("win", "missed-win"),
    "learn/okey/discarding/": ("discard", "lost-ground", "fewer-outs"),
    "learn/okey/traditional/": ("show", "missed-show", "smaller-win"),
    "learn/101/counting/": ("open", "not-open", "missed-opening", "broken-meld", "failed-opening"),
    "learn/101/pairs/": ("open-pairs", "missed-pairs", "broken-pair"),
    "learn/101/laying-off/": ("lay", "take-to-lay", "put-back", "missed-lay"),
    "learn/101/exchange/": ("exchange", "missed-exchange"),
    "learn/101/freed-okey/": ("smaller-finish",),
    "learn/101/worked-example/": ("finish", "missed-finish"),
    "learn/101/scoring/": ("fine", "stay-closed"),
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


class Choice(NamedTuple):
    """What a player saw before the move at this place in the log, and all they then did."""

    at: int
    view: View
    events: tuple[Event, ...]

    @property
    def played(self) -> tuple[Act, ...]:
        return tuple(event.move for event in self.events)


class Moment(NamedTuple):
    """A choice that could have been better. `cost` ranks it among the others of its deal."""

    choice: Choice
    better: Advice
    cost: float


def said(reason: str, key: str, /, **particulars: object) -> Note:
    return note(reason, f"coach.{key}", **particulars)


def table_moves(moves: tuple[Act, ...]) -> list[Move]:
    return [move for move in moves if isinstance(move, Lay | Place | Discard)]
