"""What the rules say of a position that players argue over. It gives no advice."""

from collections.abc import Sequence
from typing import NamedTuple

from okey.errors import BadInput, Note, note
from okey.explain import opening, win
from okey.explain.best import reach_of, why_stuck
from okey.moves import Move, replay, why_not_take
from okey.position import Position, tiles_on
from okey.rules import PRESETS
from okey.solver.best import cheapest_turn
from okey.solver.opening import best_opening, opening_draws
from okey.solver.win import solve_win


class Ruling(NamedTuple):
    allowed: bool
    note: Note


def ruling(position: Position, moves: Sequence[Move] = ()) -> Ruling:
    offer = position.offer
    whole = position.taking(offer) if offer else position
    if not position.rules.is_101:
        solved = solve_win(whole.rack, whole.setting, (*whole.seen, *whole.picked))
        taking = note("take", "ruling.if-taken", tile=offer) if offer else None
        why = win.outcome(solved.best)
        if solved.best.away and solved.best.discard:
            # Naming a discard that does not win would be advice.
            why = note("away", "win.nearest", count=solved.best.away)
        return Ruling(solved.wins, _after(taking, why))
    if moves:
        last = replay(position.turn, moves)[-1]
        return Ruling(last.legal and not last.fine, last.note)
    if offer and (refusal := why_not_take(offer, position.opened, position.rules)):
        return Ruling(False, refusal)
    return _whole_turn(whole)


def _whole_turn(position: Position) -> Ruling:
    turn = position.turn
    line = cheapest_turn(turn)
    if line is None:
        return Ruling(False, why_stuck(turn))
    why = reach_of(turn, line.turn)
    if turn.opened == "none" and not any(turn.laid):
        best = best_opening(turn.rack, turn.setting, turn.last_opening)
        if line.turn.opened == "none" and not best.opens:
            seen = (*position.seen, *position.picked, *tiles_on(turn.table))
            draws = opening_draws(turn.rack, turn.setting, turn.last_opening, seen)
            return Ruling(False, opening.outcome(best, draws))
        why = _after(opening.outcome(best, ()), why)
    if turn.taken:
        return Ruling(True, _after(note("take", "ruling.may-take", tile=turn.taken), why))
    return Ruling(line.turn.finished or line.turn.opened != turn.opened, why)


def _after(first: Note | None, why: Note) -> Note:
    return note(why.reason, "coach.joined", why=first, then=why) if first else why


def deciding(position: Position, moves: Sequence[Move]) -> list[str]:
    """The changed switches that, each put back alone, would give another verdict."""
    rules, given = position.rules, ruling(position, moves)

    def decides(key: str) -> bool:
        usual = rules._replace(**{key: getattr(PRESETS[rules.preset], key)})
        elsewhere = position._replace(setting=position.setting._replace(rules=usual))
        try:
            other = ruling(elsewhere, moves)
        except BadInput:
            return True
        return (other.allowed, other.note.reason) != (given.allowed, given.note.reason)

    return list(filter(decides, rules.changes))
