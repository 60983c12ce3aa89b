"""A deal that is joined half-way, with the tiles that an author has chosen for it."""

from collections import Counter
from collections.abc import Sequence

from okey.game import READER, Act, Deal, Draw, step
from okey.melds import Meld
from okey.messages import say
from okey.moves import Discard
from okey.position import LaidOkey
from okey.publish.block import BlockError
from okey.rules import SEATS, Opened
from okey.setting import Setting
from okey.tiles import Tile


def staged(
    setting: Setting,
    rack: Sequence[Tile],
    table: tuple[Meld, ...],
    opened: Opened,
    to_come: Sequence[Tile],
    turns_before: int,
) -> Deal:
    """`to_come` are the tiles that will be drawn. The other racks get what is left in the box."""
    named = [*rack, *to_come, *(piece.tile for meld in table for piece in meld.pieces)]
    setting.check_copies(named)
    spare = tuple(tile for tile in (setting.in_play() - Counter(named)).elements() if tile.number)
    size = len(spare) // SEATS
    racks = (tuple(rack), *(spare[seat * size :][:size] for seat in range(1, SEATS)))
    others: Opened = "melds" if table else "none"
    return Deal(
        setting,
        seed=0,
        number=1,
        starter=READER,
        racks=racks,
        stock=spare[:size],
        seat=(READER - turns_before) % SEATS,
        turns=SEATS,
        table=table,
        laid_by=(SEATS - 1,) * len(table),
        okeys=tuple(
            LaidOkey(to, face if meld.kind == "run" else None, SEATS - 1)
            for to, meld in enumerate(table, 1)
            for face, wild in zip(meld.faces, meld.wild, strict=True)
            if wild
        ),
        opened=(opened, others, others, others),
    )


def after(deal: Deal, *acts: Act) -> Deal:
    """The deal after moves that the rules must allow, and must not fine."""
    for act in acts:
        legal, why, deal = step(deal, act)
        if not legal or deal.log[-1].fine:
            raise BlockError(f"the deal cannot go as written: {say(why)}")
    return deal


def after_drawing(deal: Deal, tile: Tile) -> Deal:
    return after(deal._replace(stock=(*deal.stock, tile)), Draw())


def after_throwing(deal: Deal, tile: Tile) -> Deal:
    """Another player's turn: they draw this tile, and discard it."""
    return after(after_drawing(deal, tile), Discard(tile))
