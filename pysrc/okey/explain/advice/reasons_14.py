"""Why a choice of the 14-tile game is worth what it is."""

from okey.errors import Note
from okey.explain.advice.model import Reason, joined, said
from okey.explain.advice.spare import about_discard
from okey.game import Take, Win
from okey.moves import Discard
from okey.odds.model import Choice
from okey.position import Position
from okey.solver.grouping import by_pairs, by_runs
from okey.solver.win import study
from okey.tiles import OKEY, Tile, Tiles, without


def reason_for(position: Position, choice: Choice) -> Reason:
    last, setting = choice.moves[-1], position.setting
    offer = position.offer if Take() in choice.moves else None
    if isinstance(last, Win):
        groups = [tuple(piece.tile for piece in meld) for meld in last.melds]
        why = said("win", "take-to-finish" if offer else "win", tile=offer or last.tile)
        return Reason(said("win", "label-finish", tile=last.tile), why, [*groups, ()])
    discard = last.tile if isinstance(last, Discard) else None
    now = study((*position.rack, offer) if offer else position.rack, setting)
    prospect, unseen = now.prospect(discard), position.unseen()
    groups = (by_pairs if prospect.seven_pairs else by_runs)(choice.rack, setting)
    helpful = tuple(tile for tile in prospect.helpful if unseen[tile])
    if discard is None:
        return Reason(said("draw", "label-draw"), _why_draw(position), groups, helpful)
    label = said("discard", "label-discard", tile=discard)
    if not prospect.away:
        helpful = tuple(tile for tile in _freeing_okey(position, choice.rack) if unseen[tile])
    count = sum(unseen[tile] for tile in helpful)
    if not prospect.away:
        key = "wait-for-okey" if helpful else "wait-for-nothing"
        return Reason(label, said("wait-for-okey", key, tile=discard, count=count), groups, helpful)
    why = said("discard", "discard", tile=discard, away=prospect.away, count=count)
    lost = said("loses-ground", "costs-a-tile") if prospect.away > now.away else None
    why = joined(why, lost or about_discard(position, discard, choice.rack))
    if offer:
        key = (
            "take-nearer"
            if prospect.away < study(position.rack, setting).away
            else "take-no-nearer"
        )
        why = joined(said("take", key, tile=offer, count=prospect.away), why)
    return Reason(label, why, groups, helpful)


def _why_draw(position: Position) -> Note:
    if position.offer is None:
        return said("draw", "draw-only")
    now, then = (
        study(rack, position.setting).away
        for rack in (position.rack, (*position.rack, position.offer))
    )
    key = "draw-to-win" if not now else "draw-rather" if then < now else "draw-useless"
    return said("draw", key, tile=position.offer)


def _freeing_okey(position: Position, rack: Tiles) -> tuple[Tile, ...]:
    """Without the okey a winning rack lacks one tile, and whatever fills that place frees it."""
    if OKEY not in rack or position.rules.scoring != "points":
        return ()
    return study(without(rack, [OKEY]), position.setting).prospect(None).helpful
