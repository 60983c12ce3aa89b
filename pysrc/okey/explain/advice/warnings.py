"""A word before a move that is fined, lets a finish go, or is a blunder by the odds."""

from okey.bots.deeper import odds_of
from okey.errors import Note
from okey.explain.advice.model import Advice, joined, said
from okey.explain.advice.outlook import outlook_of
from okey.explain.advice.reasons import fault_of, judged
from okey.game import Act, Draw, Event, PutBack, Take, Win
from okey.moves import Discard, Lay, Place, Turn, play
from okey.odds.fines import partner_fine
from okey.odds.options import Odds
from okey.position import Position
from okey.solver.best import cheapest_turn
from okey.tiles import OKEY


def warning(position: Position, move: Act, event: Event | None) -> Advice | None:
    """For a legal move, and what the table would see of it: nothing, if it leaves no trace."""
    fine = _fine(event) or _partner_fine(position, move)
    if fine and fine.reason == "failed-opening":
        return Advice(fine, proved=True)
    if position.may_show and isinstance(move, Discard | Win):
        return Advice(
            said("missed-show", "warn-show", tile=position.setting.indicator), proved=True
        )
    if isinstance(move, Draw | Take | Discard | Win):
        worse = _worse_choice(odds_of(position), move)
    else:
        worse = _spoilt_finish(position, position.turn, move) if position.begun else None
    if worse and worse.proved:
        return worse._replace(note=joined(worse.note, fine))
    if fine:
        return Advice(fine, proved=True)
    if isinstance(move, Discard) and position.setting.is_wild(move.tile) and len(position.rack) > 1:
        return Advice(said("throws-wild", "warn-wild", tile=move.tile), proved=True)
    return worse


def _worse_choice(odds: Odds, move: Act) -> Advice | None:
    position, option, finish = odds.position, judged(odds, [move]), odds.finish
    is_101 = position.rules.is_101
    if finish and option.choice.plan == "finish" and option.loss > finish.loss:
        reason = "smaller-finish" if is_101 else "smaller-win"
        tile = outlook_of(position, finish.choice).discard
        return Advice(said(reason, "warn-smaller", tile=tile), proved=True)
    if option.is_good:
        return None
    if finish is odds.best:
        key = "warn-take" if position.offer else "warn-finish" if is_101 else "warn-win"
        reason = "missed-finish" if is_101 else "missed-win"
        return Advice(said(reason, key, tile=position.offer), proved=True)
    if option.grade != "blunder":
        return None
    reason = outlook_of(position, odds.best.choice).deed.reason
    return Advice(said(reason, "warn-blunder", why=fault_of(odds, option).note))


def _spoilt_finish(position: Position, turn: Turn, move: Act) -> Advice | None:
    """Within a turn, so long as finishing is what the odds advise."""
    line = cheapest_turn(turn) if isinstance(move, Lay | Place | PutBack) else None
    if line is None or not line.finished or odds_of(position).best.choice.plan != "finish":
        return None
    why = said("missed-finish", "warn-put-back", tile=turn.taken)
    if isinstance(move, Lay | Place):
        rest = cheapest_turn(play(turn, move).turn)
        if rest is None or not rest.finished:
            why = said("missed-finish", "warn-spoils")
        elif line.with_okey and not rest.with_okey:
            why = said("smaller-finish", "warn-smaller", tile=OKEY)
        elif line.turn.is_kafa and not rest.turn.is_kafa:
            why = said("smaller-finish", "warn-kafa")
        else:
            return None
    return Advice(why, proved=True)


def _fine(event: Event | None) -> Note | None:
    if event is None or not event.fine:
        return None
    if event.note.reason in ("okey-discarded", "playable-discarded"):
        return event.note._replace(reason="fine")
    return said("failed-opening", "warn-failed-opening", fine=event.fine)


def _partner_fine(position: Position, move: Act) -> Note | None:
    fine = partner_fine(position, [move]) if isinstance(move, Place) else 0
    return said("fine", "warn-partner-fine", fine=fine) if fine else None
