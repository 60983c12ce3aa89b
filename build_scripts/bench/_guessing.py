"""A deal with its hidden tiles dealt afresh, as the mover might imagine them."""

from functools import partial
from random import Random

from okey.game import Deal, position_of
from okey.placing import accepts
from okey.rules import SEATS
from okey.solver.win import closeness
from okey.tiles import OKEY, Tile, without

_TILES_SEEN_IN_A_TURN = 2


def guessed(deal: Deal, luck: Random) -> Deal:
    hidden = sorted(position_of(deal, deal.seat).unseen().elements())
    racks, others = list(deal.racks), [seat for seat in range(SEATS) if seat != deal.seat]
    luck.shuffle(others)
    for seat in sorted(others, key=lambda seat: deal.opened[seat] == "none"):
        luck.shuffle(hidden)
        guess = _kept if deal.opened[seat] == "none" else _left_over
        dealt = guess(deal, seat, hidden, len(racks[seat]) - len(deal.known[seat]))
        racks[seat], hidden = (*deal.known[seat], *dealt), list(without(hidden, dealt))
    luck.shuffle(hidden)
    assert len(hidden) == len(deal.stock)
    return deal._replace(racks=tuple(racks), stock=tuple(hidden))


def _kept(deal: Deal, seat: int, hidden: list[Tile], size: int) -> list[Tile]:
    """An Okey rack improves with each turn, so a random one would make too slow a rival.

    In 101 the better racks have opened, and those that are still closed are like random ones.
    """
    known, turns = deal.known[seat], 0 if deal.rules.is_101 else deal.turns // SEATS
    tiles = hidden[: size + _TILES_SEEN_IN_A_TURN * turns]
    while len(tiles) > size:
        tiles.remove(
            min(tiles, key=partial(closeness, rack=(*known, *tiles), setting=deal.setting))
        )
    return tiles


def _left_over(deal: Deal, seat: int, hidden: list[Tile], size: int) -> list[Tile]:
    """Who has opened would have laid off what the table takes."""

    def fits(tile: Tile) -> bool:
        return tile != OKEY and any(accepts(meld, tile, deal.setting) for meld in deal.table)

    return sorted(hidden, key=fits)[:size]
