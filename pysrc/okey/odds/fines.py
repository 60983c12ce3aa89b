"""The fines of 101 that each seat owes, as far as a turn's laying settles them."""

from collections.abc import Iterator, Sequence

from okey.moves import Move, Place, after_moves, replay
from okey.position import OPPOSITE, OWN, PREVIOUS, Position
from okey.rules import FINE
from okey.scoring import printed_number, taken_discard_fine


def fines_after(position: Position, moves: Sequence[Move] = ()) -> tuple[int, ...]:
    """In points. The mover's own discard is left out."""
    owed, rules = list(position.fines), position.rules
    if rules.taken_discard_fine:
        owed[PREVIOUS] += _for_the_taken(position, moves)
    if rules.exchanged_okey_fine:
        for seat in _robbed(position, moves):
            owed[seat] += FINE * (seat != OWN)
    return tuple(owed)


def partner_fine(position: Position, moves: Sequence[Move]) -> int:
    """What these moves cost the partner."""
    more = fines_after(position, moves)[OPPOSITE] - position.fines[OPPOSITE]
    return more if position.rules.partners else 0


def _robbed(position: Position, moves: Sequence[Move]) -> Iterator[int]:
    """Who laid each okey that these moves take."""
    okeys = list(position.okeys)
    for move, (_, _, _, placing, _) in zip(moves, replay(position.turn, moves), strict=False):
        if isinstance(move, Place) and placing and placing.action == "exchange":
            freed = next((okey for okey in okeys if okey.is_freed_by(move, position.setting)), None)
            if freed:
                okeys.remove(freed)
                yield freed.seat


def _for_the_taken(position: Position, moves: Sequence[Move]) -> int:
    """What the previous player pays if these moves open with their discard."""
    if not position.taken or position.opened != "none" or position.is_discard_fined:
        return 0
    laid = after_moves(position.turn, moves).laid
    number = printed_number(position.taken, position.setting) if any(laid) else 0
    return taken_discard_fine(number, "pairs" if laid.pairs else "melds")
