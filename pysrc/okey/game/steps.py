"""One move in a deal of any preset."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from okey.errors import Note, note
from okey.game import table_moves
from okey.game.acts import Act, Draw, PutBack, Show, Take, TakeUp, Win
from okey.game.deal import Deal, at_seat, known_after, logged, new_deal, with_tile
from okey.game.ending import after_discard
from okey.melds import read_meld
from okey.moves import Discard, why_not_take
from okey.rules import SEATS
from okey.tiles import OKEY, Tile, in_order, without


class Step(NamedTuple):
    """What a move did and why. After a refusal, `deal` is as it was.

    A failed opening that the house rules fine counts as played: the melds are back in the rack.
    """

    legal: bool
    note: Note
    deal: Deal


def step(deal: Deal, move: Act) -> Step:
    """Play a move for the seat whose turn it is."""
    after = _outcome(deal, move)
    if isinstance(after, Note):
        return Step(False, after, deal)
    if after is deal.untouched:
        return Step(True, note("take-up", "game.take-up"), after)
    return Step(True, after.log[-1].note, after)


def replayed(deal: Deal) -> Iterator[Deal]:
    """The deal as dealt, and after each move of its log: item n comes before `log[n]`."""
    so_far = new_deal(deal.rules, deal.seed, deal.number, deal.starter)
    yield so_far
    for event in deal.log:
        so_far = step(so_far, event.move).deal
        yield so_far


def rewound(deal: Deal, moves: int) -> Deal:
    """The deal after only this many of its moves."""
    return deal if moves == len(deal.log) else next(islice(replayed(deal), moves, None))


def takeable(deal: Deal) -> Tile | Note:
    """The discard that the mover may take, or why there is none."""
    if deal.phase != "draw":
        return note("already-drawn", "game.already-drawn")
    pile = deal.piles[deal.previous]
    if not pile:
        return note("no-discard", "game.no-discard")
    if deal.has_put_back:
        return note("already-put-back", "game.already-put-back", tile=pile[-1])
    return why_not_take(pile[-1], deal.opened[deal.seat], deal.rules) or pile[-1]


def why_not_show(deal: Deal) -> Note | None:
    """The twin counts where points are kept, in one's first turn, and only if it was dealt."""
    twin = deal.setting.indicator
    if deal.rules.is_101 or deal.rules.scoring != "points":
        return note("no-showing", "game.no-showing")
    if deal.turns >= SEATS or deal.shown is not None or twin in (deal.drawn, deal.taken):
        return note("too-late-to-show", "game.too-late-to-show")
    if twin not in deal.rack:
        return note("not-in-rack", "turn.not-in-rack", tiles=[twin])
    return None


def _outcome(deal: Deal, move: Act) -> Deal | Note:
    if deal.phase == "over":
        return note("deal-over", "game.deal-over")
    if isinstance(move, Draw):
        return _draw(deal, move)
    if isinstance(move, Take):
        return _take(deal, move)
    if isinstance(move, Show):
        return why_not_show(deal) or _show(deal, move)
    if deal.phase == "draw":
        return note("draw-first", "game.draw-first")
    if deal.turn is None:
        return _fourteen_tile_move(deal, move)
    if isinstance(move, Win):
        return note("not-in-this-game", "game.no-declaring")
    if isinstance(move, PutBack):
        return table_moves.put_back(deal, deal.turn)
    if isinstance(move, TakeUp):
        return table_moves.take_up(deal, deal.turn)
    return table_moves.table_move(deal, deal.turn, move)


def _draw(deal: Deal, move: Draw) -> Deal | Note:
    if deal.phase != "draw":
        return note("already-drawn", "game.already-drawn")
    tile = deal.stock[-1]
    after = with_tile(deal._replace(stock=deal.stock[:-1], drawn=tile), tile)
    return logged(after, move, _DRAWN)


_DRAWN = note("draw", "game.draw")


def _take(deal: Deal, move: Take) -> Deal | Note:
    tile = takeable(deal)
    if isinstance(tile, Note):
        return tile
    piles = at_seat(deal.piles, deal.previous, deal.piles[deal.previous][:-1])
    after = deal._replace(piles=piles, taken=tile, known=known_after(deal, gained=(tile,)))
    said = note("take", "game.take-to-use" if deal.rules.is_101 else "game.take", tile=tile)
    return logged(with_tile(after, tile), move, said, tile)


def _show(deal: Deal, move: Show) -> Deal:
    twin = deal.setting.indicator
    after = deal._replace(shown=deal.seat, known=known_after(deal, gained=(twin,) if twin else ()))
    return logged(after, move, note("show", "game.show", tile=twin), twin)


def _fourteen_tile_move(deal: Deal, move: Act) -> Deal | Note:
    if not isinstance(move, Discard | Win):
        return note("not-in-this-game", "game.no-table")
    if move.tile not in deal.rack:
        return note("not-in-rack", "turn.not-in-rack", tiles=[move.tile])
    if isinstance(move, Win):
        return _win(deal, move)
    said = note("discard", "turn.discard", tile=move.tile)
    return after_discard(logged(deal, move, said, move.tile), move.tile)


def _win(deal: Deal, move: Win) -> Deal | Note:
    shown = in_order(piece.tile for pieces in move.melds for piece in pieces)
    if shown != in_order(without(deal.rack, [move.tile])):
        return note("not-a-win", "game.other-tiles", tile=move.tile)
    melds = []
    for pieces in move.melds:
        meld = read_meld(pieces, deal.setting)
        if isinstance(meld, Note):
            return meld
        melds.append(meld)
    pairs = [meld for meld in melds if meld.kind == "pair"]
    if pairs and not deal.rules.seven_pairs:
        return note("not-a-win", "game.no-pairs", meld=pairs[0])
    if pairs and len(pairs) < len(melds):
        return note("not-a-win", "game.mixed-pairs", meld=pairs[0])
    key = "game.win-with-okey" if move.tile == OKEY else "game.win"
    after = logged(deal, move, note("finished", key, tile=move.tile), move.tile)
    return after_discard(after._replace(winning=tuple(melds)), move.tile, finished=True)
