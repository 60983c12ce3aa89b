"""Why a choice of 101 is worth what it is."""

from itertools import pairwise

from okey.errors import Note
from okey.explain.advice import draws_101
from okey.explain.advice.fines import partner_note
from okey.explain.advice.model import Reason, joined, said, table_moves
from okey.explain.advice.spare import about_discard
from okey.game import Take
from okey.moves import Turn, Verdict, replay
from okey.odds.model import Choice, Plan
from okey.position import Position
from okey.rules import SEATS
from okey.scoring import OKEY_IN_RACK, turn_penalty
from okey.solver.best import turn_taking
from okey.solver.grouping import by_pairs, by_runs
from okey.solver.opening import best_opening
from okey.tiles import OKEY, Tile, Tiles


def reason_for(position: Position, choice: Choice) -> Reason:
    if choice.plan == "draw":
        rest = position.turn
        prospects, helpful = _draws(position, rest)
        why = joined(_why_draw(position), prospects)
        return Reason(said("draw", "label-draw"), why, _groups(rest), helpful)
    offer = position.offer if Take() in choice.moves else None
    position = position.taking(offer) if offer else position
    turn, moves = position.turn, table_moves(choice.moves)
    verdicts = replay(turn, moves)
    end = verdicts[-1].turn
    assert end.discarded is not None
    label = said(choice.plan, f"label-{choice.plan}", tile=end.discarded)
    why = _action(position, choice.plan, turn, verdicts)
    if offer:
        why = joined(_why_take(offer, turn, end), why)
    why = joined(why, partner_note(position, moves))
    if end.finished:
        return Reason(label, why, [()])
    # With fewer tiles in the stock than seats, this turn is most likely the last.
    prospects, helpful = _draws(position, end) if position.stock >= SEATS else (None, ())
    about = about_discard(position, end.discarded, end.rack)
    if end.fine:
        about = said("fine", "is-fined", fine=end.fine)
    return Reason(label, joined(why, about, prospects), _groups(end), helpful)


def exchanged(turn: Turn, verdicts: list[Verdict]) -> Tile | None:
    """The first tile that these moves give for an okey."""
    racks = [turn.rack, *(verdict.turn.rack for verdict in verdicts)]
    for before, after in pairwise(racks):
        if after.count(OKEY) > before.count(OKEY):
            return next(tile for tile in before if before.count(tile) > after.count(tile))
    return None


def _why_draw(position: Position) -> Note:
    if position.offer is None:
        return said("draw", "draw-only")
    key = "draw-unopened" if position.opened == "none" else "draw-unusable"
    return said(
        "draw-101",
        "draw-rather" if turn_taking(position, position.offer) else key,
        tile=position.offer,
    )


def _why_take(offer: Tile, turn: Turn, end: Turn) -> Note:
    if end.finished:
        return said("finish", "take-to-finish", tile=offer)
    if turn.opened == "none":
        return said("open", "take-to-open", tile=offer)
    return said("take-to-lay", "take-to-lay", tile=offer)


def _action(position: Position, plan: Plan, turn: Turn, verdicts: list[Verdict]) -> Note:
    end = verdicts[-1].turn
    tile = end.discarded
    if end.finished:
        key = "last-tile" if len(verdicts) == 1 else "finish-okey" if end.with_okey else "finish"
        return said("finish", key, tile=tile)
    if end.opened == "none":
        opening = best_opening(end.rack, end.setting, end.last_opening)
        if plan == "wait" or opening.opens:
            key = "wait" if opening.opens and position.stock >= SEATS else "stay-closed"
            return said(key, key, tile=tile, penalty=turn_penalty(end))
        figures = {"points": opening.points, "pairs": opening.pair_count}
        return said("not-open", "not-open", tile=tile, **figures)
    if plan == "hold-okey":
        return said("hold-okey", "hold-okey", tile=tile, cost=OKEY_IN_RACK)
    if plan == "lay-little":
        return said("wait", "lay-little", tile=tile, count=len(turn.rack) - len(end.rack) - 1)
    if turn.opened == "none" and not turn.reaches_opening:
        if end.laid.pairs:
            return said("open-pairs", "open-pairs", pairs=end.laid.pairs, tile=tile)
        return said("open", "open", points=end.laid.points, tile=tile)
    if given := exchanged(turn, verdicts):
        return said("exchange", "exchange", given=given, tile=tile)
    if len(verdicts) > 1:
        return said("lay", "lay", count=len(turn.rack) - len(end.rack) - 1, tile=tile)
    key = "lay-nothing" if plan == "wait" else "discard-101"
    return said("discard-101", key, tile=tile, points=turn_penalty(end))


def _draws(position: Position, end: Turn) -> draws_101.Draws:
    if end.opened != "none":
        return draws_101.after_opening(end, position.unseen())
    if best_opening(end.rack, end.setting, end.last_opening).opens:
        return None, ()
    return draws_101.before_opening(end, position.unseen())


def _groups(end: Turn) -> list[Tiles]:
    is_for_pairs = end.opened == "pairs"
    if end.opened == "none":
        opening = best_opening(end.rack, end.setting, end.last_opening)
        is_for_pairs = not opening.pairs_short and opening.points_short > 0
    return (by_pairs if is_for_pairs else by_runs)(end.rack, end.setting)
