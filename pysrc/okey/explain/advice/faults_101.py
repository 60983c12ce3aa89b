"""Where the exact figures show why a choice of 101 was worse than the best."""

from collections import Counter

from okey.errors import Note
from okey.explain.advice.fines import partner_note
from okey.explain.advice.model import joined, said, table_moves
from okey.explain.advice.reasons_101 import exchanged
from okey.game import Take
from okey.moves import Turn, Verdict, replay, why_fined
from okey.odds.model import Choice
from okey.position import Position
from okey.scoring import rack_sum, turn_cost, turn_penalty
from okey.solver.opening import best_opening, opening_draws
from okey.tiles import OKEY, Tile, in_order, without


def progress(position: Position) -> int:
    """The points of the tiles that are neither on the table nor, before opening, in a meld."""
    if position.opened != "none":
        return rack_sum(position.rack, position.setting)
    melds = best_opening(position.rack, position.setting).melds
    spare = without(position.rack, (tile for meld in melds for tile in meld.tiles))
    return rack_sum((tile for tile in spare if tile != OKEY), position.setting)


def fault(position: Position, played: Choice, best: Choice) -> Note | None:
    moves = table_moves(best.moves)
    if position.phase == "play":
        verdicts = (replay(position.turn, table_moves(each.moves)) for each in (played, best))
        why = _in_turn(position, position.turn, *verdicts)
    elif position.offer and Take() in best.moves:
        why, position = (
            _missed_take(position, position.offer, best),
            position.taking(position.offer),
        )
    else:
        return None
    return why and joined(why, partner_note(position, moves))


def _missed_take(position: Position, offer: Tile, best: Choice) -> Note:
    if best.plan == "finish":
        return said("missed-finish", "missed-take-finish", tile=offer)
    if position.opened == "none":
        return said("missed-opening", "missed-take-open", tile=offer)
    return said("missed-lay", "missed-take-lay", tile=offer)


def _in_turn(
    position: Position, turn: Turn, played: list[Verdict], better: list[Verdict]
) -> Note | None:
    end, best = played[-1].turn, better[-1].turn
    if best.finished:
        if end.finished:
            return said("smaller-finish", "smaller-finish", tile=best.discarded)
        return said("missed-finish", "missed-finish", points=turn_cost(end))
    if end.fine > best.fine:
        return _needless_fine(played[-1].note, end, best)
    if end.opened == best.opened == "none":
        return _in_discard(position, end, best)
    if end.opened == "none":
        penalty = turn_penalty(end)
        if best.laid.pairs:
            return said("missed-pairs", "missed-pairs", pairs=best.laid.pairs, penalty=penalty)
        return said("missed-opening", "missed-opening", points=best.laid.points, penalty=penalty)
    if end.finished or best.opened != end.opened or turn_cost(end) <= turn_cost(best):
        return None
    costs = {"points": turn_cost(end), "least": turn_cost(best)}
    given = exchanged(turn, better)
    if given and not exchanged(turn, played):
        return said("missed-exchange", "missed-exchange", tile=given, **costs)
    return said("missed-lay", "missed-lay", **costs) if len(best.rack) < len(end.rack) else None


def _needless_fine(why: Note, end: Turn, best: Turn) -> Note:
    """The better discard may be safe only after other moves, and then those are named."""
    other = best.discarded
    if other and other in end.rack and not why_fined(other, end.table, end.setting):
        return said("fine", "fined", why=why, other=other)
    laid, more = (Counter(tile for meld in t.table for tile in meld.tiles) for t in (end, best))
    key = "fined-unless-played" if laid < more else "fined-otherwise"
    return said("fine", key, why=why, other=other, tiles=in_order((more - laid).elements()))


def _in_discard(position: Position, end: Turn, best: Turn) -> Note | None:
    left, kept = (best_opening(t.rack, t.setting, t.last_opening) for t in (end, best))
    tiles = {"tile": end.discarded, "other": best.discarded}
    if left.points < kept.points:
        return said("broken-meld", "broken-meld", points=left.points, most=kept.points, **tiles)
    if kept.pairs_short < left.pairs_short <= 2:
        return said("broken-pair", "broken-pair", pairs=kept.pair_count, **tiles)
    unseen = position.unseen()
    count, most = (
        sum(unseen[draw.tile] for draw in opening_draws(t.rack, t.setting, t.last_opening))
        for t in (end, best)
    )
    if count < most:
        return said("fewer-openers", "fewer-openers", left=count, most=most, **tiles)
    return None
