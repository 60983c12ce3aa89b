"""Where the exact figures show why a choice of the 14-tile game was worse than the best."""

from okey.errors import Note
from okey.explain.advice.model import said
from okey.game import Take, Win
from okey.moves import Discard
from okey.odds.model import Choice
from okey.position import Position
from okey.solver.win import study
from okey.tiles import Tile


def progress(position: Position) -> int:
    return study(position.rack, position.setting).away


def fault(position: Position, played: Choice, best: Choice) -> Note | None:
    if position.offer:
        return _in_draw(position, position.offer, best)
    last, better = played.moves[-1], best.moves[-1]
    if isinstance(better, Win):
        if isinstance(last, Win):
            return said("smaller-win", "smaller-finish", tile=better.tile)
        return said("missed-win", "missed-win", tile=better.tile)
    if isinstance(last, Discard) and isinstance(better, Discard):
        return _in_discard(position, last.tile, better.tile)
    return None


def _in_draw(position: Position, offer: Tile, best: Choice) -> Note | None:
    now, then = progress(position), study((*position.rack, offer), position.setting).away
    if Take() not in best.moves:
        return said("needless-take", "needless-take", tile=offer) if then == now > 0 else None
    if best.plan == "finish":
        return said("missed-win", "missed-take-finish", tile=offer)
    return said("missed-take", "missed-take", tile=offer, count=then) if then < now else None


def _in_discard(position: Position, tile: Tile, other: Tile) -> Note | None:
    if position.setting.is_wild(tile):
        return said("throws-wild", "throws-wild", tile=tile, other=other)
    now, unseen = study(position.rack, position.setting), position.unseen()
    played, best = now.prospect(tile), now.prospect(other)
    tiles = {"tile": tile, "other": other}
    if played.away > best.away:
        return said("loses-ground", "loses-ground", away=played.away, best=best.away, **tiles)
    count, most = played.outs_among(unseen), best.outs_among(unseen)
    if played.away == best.away and count < most:
        return said("fewer-outs", "fewer-outs", count=count, most=most, **tiles)
    return None
