"""The first choice of the odds as advice: at once, or hint by hint."""

from okey.errors import Note, note
from okey.explain.advice.model import Advice, joined, said
from okey.explain.advice.outlook import outlook_of
from okey.explain.advice.reasons import reason_for
from okey.explain.best import first_move_hints
from okey.explain.ruling import ruling
from okey.game import PutBack, Show, TakeUp, Win
from okey.moves import Discard, Lay, Place, take_up_fine
from okey.odds.options import Odds
from okey.position import Position


def advice_on(odds: Odds) -> Note:
    return reason_for(odds, odds.best) if odds.options else _way_back(odds.position).note


def hint(odds: Odds) -> Advice:
    """For the mover: the draw, or once that is made, the rest of the turn."""
    position = odds.position
    if position.may_show:
        why = said("show", "show", tile=position.setting.indicator)
        if odds.finish:
            why = joined(outlook_of(position, odds.finish.choice).deed, why)._replace(reason="show")
        return Advice(why, (Show(),), proved=True)
    if not odds.options:
        return _way_back(position)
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
        *groups, _ = outlook_of(position, odds.best.choice).groups
        hints += [note("hint", "win.hint-together", tiles=group) for group in groups[:1]]
    return [*hints, advice_on(odds)]


def _way_back(position: Position) -> Advice:
    """For a turn of 101 that was begun and cannot be ended."""
    turn = position.turn
    if not any(turn.laid) and turn.taken:
        return Advice(said("put-back", "put-back", tile=turn.taken), (PutBack(),), proved=True)
    fine = take_up_fine(turn, position.has_failed)
    why = said("not-open", "take-up-fined" if fine else "take-up", fine=fine)
    return Advice(why, (TakeUp(),), proved=True)
