"""What a choice does and leaves, in facts that a player can check."""

from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from okey.errors import Note
from okey.explain.advice import draws_101
from okey.explain.advice.model import Hope, said, table_moves
from okey.game import Act, Take, Win
from okey.moves import Discard, Turn, replay
from okey.odds.choices_101 import plays_for_pairs
from okey.odds.fines import partner_fine
from okey.odds.model import Choice, Plan
from okey.position import Position, tiles_on
from okey.rules import SEATS
from okey.scoring import is_elden, turn_penalty
from okey.solver.best import turn_taking
from okey.solver.grouping import by_pairs, by_runs
from okey.solver.opening import BestOpening, best_opening
from okey.solver.win import study
from okey.solver.win_layout import lay_out
from okey.tiles import OKEY, Tile, Tiles, in_order, without


class Outlook(NamedTuple):
    deed: Note
    """The choice as an instruction."""
    groups: list[Tiles]
    """The tiles that it keeps, standing as the figures here count them. The loose ones are last."""
    hope: Hope | None = None
    discard: Tile | None = None
    end: Turn | None = None
    """This and the rest are for 101."""
    points: int = 0
    pairs: int = 0
    """Toward an opening. Only the nearer way is counted."""
    freed_by: Tile | None = None
    """The tile that is exchanged for an okey."""
    partner_fine: int = 0


def outlook_of(position: Position, choice: Choice) -> Outlook:
    return _outlook(position, choice.plan, choice.moves, choice.rack)


@lru_cache(maxsize=128)
def _outlook(position: Position, plan: Plan, moves: tuple[Act, ...], rack: Tiles) -> Outlook:
    offer = position.offer if Take() in moves else None
    if not position.rules.is_101:
        return _in_okey(position, offer, moves[-1], rack)
    if plan == "draw":
        return _kept(position, position.turn, _draw_101(position))
    position = position.taking(offer) if offer else position
    turn, laying = position.turn, table_moves(moves)
    turns = [turn, *(verdict.turn for verdict in replay(turn, laying))]
    end, freed_by = turns[-1], _exchanged(turns)
    if end.finished:
        found = Outlook(_finish(turn, end, offer), [()], end=end)
    else:
        deed = _play(position, plan, end, freed_by)
        if offer:
            reason = "open" if turn.opened == "none" else "take-to-lay"
            deed = said(reason, "take-and", tile=offer, then=deed)
        found = _kept(position, end, deed)
    fine = partner_fine(position, laying)
    return found._replace(discard=end.discarded, freed_by=freed_by, partner_fine=fine)


def _in_okey(position: Position, offer: Tile | None, last: Act, rack: Tiles) -> Outlook:
    setting, unseen = position.setting, position.unseen()
    if isinstance(last, Win):
        melds = [tuple(piece.tile for piece in meld) for meld in last.melds]
        deed = said("win", "take-to-win" if offer else "win", tile=offer or last.tile)
        return Outlook(deed, [*melds, ()], discard=last.tile)
    discard = last.tile if isinstance(last, Discard) else None
    prospect = study((*position.rack, offer) if offer else position.rack, setting).prospect(discard)
    layout = lay_out(rack, setting, prospect.seven_pairs)
    groups = [*(meld.tiles for meld in layout.melds), *(part.tiles for part in layout.partial)]
    kind, helpful = "helps", prospect.helpful
    if discard is None:
        key = "draw" if position.offer else "draw-only"
        deed = said("draw", key if prospect.away else "draw-to-win")
    elif prospect.away:
        deed = said("discard", "discard", tile=discard, away=prospect.away)
    else:
        deed = said("wait-for-okey", "win-in-hand", tile=discard)
    if not prospect.away and OKEY in rack and position.rules.scoring == "points":
        # Without the okey a winning rack lacks one tile, and whatever fills that place frees it.
        kind, helpful = "doubles", study(without(rack, [OKEY]), setting).prospect(None).helpful
    if offer:
        deed = said("take", "take-and", tile=offer, then=deed)
    return Outlook(deed, [*groups, layout.spare], Hope.among(kind, helpful, unseen), discard)


def _draw_101(position: Position) -> Note:
    if position.offer is None:
        return said("draw", "draw-only")
    key = "draw-unopened" if position.opened == "none" else "draw-unusable"
    is_usable = turn_taking(position, position.offer)
    return said("draw-101", "draw" if is_usable else key, tile=position.offer)


def _finish(turn: Turn, end: Turn, offer: Tile | None) -> Note:
    key = "finish-okey" if end.with_okey else "last-tile" if len(turn.rack) == 1 else "finish"
    how = said("finish", key, tile=end.discarded)
    if offer:
        how = said("finish", "take-and", tile=offer, then=how)
    return said("finish", "finish-elden" if is_elden(turn, end) else "finish-now", how=how)


def _play(position: Position, plan: Plan, end: Turn, freed_by: Tile | None) -> Note:
    turn, tile = position.turn, end.discarded
    laid = len(turn.rack) - len(end.rack) - 1
    if end.opened == "none":
        if plan != "wait":
            return said("not-open", "throw", tile=tile)
        key = "wait" if position.stock >= SEATS else "stay-closed"
        return said(key, key, tile=tile, penalty=turn_penalty(end))
    if plan == "hold-okey":
        return said(plan, plan, tile=tile)
    if plan == "lay-little":
        return said("wait", "open-least" if turn.opened == "none" else plan, count=laid, tile=tile)
    if turn.opened == "none" and not turn.reaches_opening:
        key = "open-pairs" if end.laid.pairs else "open"
        return said(key, key, points=end.laid.points, pairs=end.laid.pairs, tile=tile)
    if freed_by:
        return said("exchange", "exchange", given=freed_by, tile=tile)
    if laid:
        return said("lay", "lay", count=laid, tile=tile)
    return said("discard-101", "lay-nothing" if plan == "wait" else "throw", tile=tile)


def grouped(turn: Turn) -> list[Tiles]:
    """A rack of 101 as the coach counts it, by runs or by pairs. The loose tiles are last."""
    if turn.opened != "none":
        return (by_pairs if turn.opened == "pairs" else by_runs)(turn.rack, turn.setting)
    opening, is_for_pairs = _aim(turn)
    melds = opening.pairs if is_for_pairs else opening.melds
    return [*(meld.tiles for meld in melds), in_order(without(turn.rack, tiles_on(melds)))]


def _aim(turn: Turn) -> tuple[BestOpening, bool]:
    opening = best_opening(turn.rack, turn.setting, turn.last_opening)
    return opening, plays_for_pairs(opening.points_short, opening.pairs_short)


def _kept(position: Position, end: Turn, deed: Note) -> Outlook:
    # With fewer tiles in the stock than seats, a discard most likely ends the player's last turn.
    draws_again, unseen = not end.discarded or position.stock >= SEATS, position.unseen()
    groups = grouped(end)
    if end.opened != "none":
        hope = draws_101.after_opening(end, unseen) if draws_again else None
        return Outlook(deed, groups, hope, end=end)
    opening, is_for_pairs = _aim(end)
    points, pairs = (0, opening.pair_count) if is_for_pairs else (opening.points, 0)
    hope = None
    if draws_again and not opening.opens:
        hope = draws_101.before_opening(end, unseen)
    elif draws_again and (not end.table or position.rules.elden_after_openings):
        hope = draws_101.for_elden(end, groups[-1], unseen)
    if deed.reason == "not-open" and not opening.opens:
        key = "not-open-pairs" if is_for_pairs else "not-open"
        deed = said("not-open", key, tile=end.discarded, points=points, pairs=pairs)
    return Outlook(deed, groups, hope, end=end, points=points, pairs=pairs)


def _exchanged(turns: list[Turn]) -> Tile | None:
    for before, after in pairwise(turn.rack for turn in turns):
        if after.count(OKEY) > before.count(OKEY):
            return next(tile for tile in before if before.count(tile) > after.count(tile))
    return None
