"""A deal as one seat sees it. Bots and the coach are given this and never the deal."""

from typing import TypeVar

from okey.game.deal import Deal
from okey.game.steps import takeable, why_not_show
from okey.game.table_moves import was_discard_fined
from okey.position import Other, Position
from okey.rules import FINE, SEATS
from okey.scoring import taken_discard_fine
from okey.tiles import Tile

T = TypeVar("T")


def position_of(deal: Deal, seat: int) -> Position:
    """Outside the seat's own turn, it stands before a draw with nothing on offer."""

    def from_here(by_seat: tuple[T, ...]) -> tuple[T, ...]:
        return by_seat[seat:] + by_seat[:seat]

    others = map(Other, deal.opened, map(len, deal.racks))
    is_mover = seat == deal.seat and deal.phase != "over"
    offer = takeable(deal) if is_mover else None
    return Position(
        deal.setting,
        deal.racks[seat],
        deal.table,
        deal.opened[seat],
        offer=offer if isinstance(offer, Tile) else None,
        taken=deal.taken if is_mover else None,
        last_opening=deal.to_beat[seat],
        stock=len(deal.stock),
        others=from_here(tuple(others))[1:],
        piles=from_here(deal.piles),
        known=from_here(deal.known),
        phase="play" if is_mover and deal.phase == "play" else "draw",
        left_out=(),
        turns=deal.turns,
        begun=deal.turn if is_mover else None,
        shown=None if deal.shown is None else (deal.shown - seat) % SEATS,
        may_show=is_mover and why_not_show(deal) is None,
        okeys=tuple(okey._replace(seat=(okey.seat - seat) % SEATS) for okey in deal.okeys),
        fines=from_here(tuple([fines_of(deal, each) for each in range(SEATS)])),
        is_discard_fined=is_mover and was_discard_fined(deal),
        has_failed=is_mover and deal.has_failed,
    )


def fines_of(deal: Deal, seat: int) -> int:
    """In points, so far."""
    taken = taken_discard_fine(deal.taken_discards[seat], deal.opened[(seat + 1) % SEATS])
    return FINE * sum(deal.fines[seat]) + taken
