"""The fines that a turn's own cost leaves out: a failed opening, and a partner's lost okey."""

from collections.abc import Sequence

from okey.moves import Move, Turn, falls_short
from okey.odds.fines import fines_after
from okey.position import OPPOSITE, Position
from okey.rules import FINE


def take_up_fine(position: Position, turn: Turn) -> int:
    is_fined = position.rules.failed_opening_fine and not position.has_failed
    return FINE if is_fined and falls_short(turn) else 0


def partner_fine(position: Position, moves: Sequence[Move]) -> int:
    """What these moves cost the partner."""
    more = fines_after(position, moves)[OPPOSITE] - fines_after(position)[OPPOSITE]
    return more if position.rules.partners else 0
