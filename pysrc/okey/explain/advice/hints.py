"""The first choice of the odds as advice: at once, or hint by hint."""

from okey.errors import Note, note
from okey.explain.advice.model import Advice, joined, said
from okey.explain.advice.reasons import as_good, reason_for, way_back
from okey.explain.best import first_move_hints
from okey.explain.ruling import ruling
from okey.game import Show, Win
from okey.moves import Discard, Lay, Place
from okey.odds.options import Odds


def advice_on(odds: Odds) -> Note:
    if not odds.options:
        return way_back(odds.position).note
    return joined(reason_for(odds.position, odds.best.choice).note, as_good(odds))


def hint(odds: Odds) -> Advice:
    """For the mover: the draw, or once that is made, the rest of the turn."""
    position = odds.position
    if position.may_show:
        return Advice(said("show", "show", tile=position.setting.indicator), (Show(),), proved=True)
    if not odds.options:
        return way_back(position)
    moves = odds.best.choice.moves
    return Advice(
        advice_on(odds), moves if position.phase == "play" else moves[:1], odds.best.proved
    )


def hints_toward(odds: Odds) -> list[Note]:
    """What is certain of the position, then where to begin, then the advice itself."""
    position, hints = odds.position, [ruling(odds.position).note]
    first = odds.best.choice.moves[0] if odds.options else None
    if isinstance(first, Lay | Place):
        hints += first_move_hints(position.turn, first)
    elif isinstance(first, Discard | Win):
        *groups, _ = reason_for(position, odds.best.choice).groups
        hints += [note("hint", "win.hint-together", tiles=group) for group in groups[:1]]
    return [*hints, advice_on(odds)]
