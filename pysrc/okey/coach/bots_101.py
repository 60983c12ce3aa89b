"""How bots play 101."""

from functools import lru_cache

from okey.coach.levels import Level
from okey.game import Act, PutBack, TakeUp, View
from okey.moves import Discard, Turn, replay, why_fined
from okey.rules import SEATS
from okey.solver.best import Line, best_turn
from okey.solver.opening import best_opening
from okey.solver.win import closeness
from okey.tiles import OKEY, Tile, without

# A turn is solved before a discard is taken and again after, so the last few are kept.
best_line = lru_cache(maxsize=SEATS)(best_turn)


def line_with(view: View, offer: Tile) -> Line | None:
    """The best turn that starts by taking the discard, if that tile can reach the table."""
    rack, opened = (*view.rack, offer), view.opened[view.seat]
    if opened == "none" and not best_opening(rack, view.setting, view.last_opening).opens:
        return None
    return best_line(Turn(view.setting, rack, view.table, opened, view.last_opening, offer))


def takes(view: View, offer: Tile, level: Level) -> bool:
    return level != "easy" and line_with(view, offer) is not None


def play(view: View, level: Level) -> tuple[Act, ...]:
    turn = view.turn
    assert turn is not None
    line = best_turn(turn, ["exchange"]) if level == "easy" else best_line(turn)
    if line is None:
        return (TakeUp() if any(turn.laid) else PutBack(),)
    if line.finished or line.turn.fine:
        return line.moves
    laying = line.moves[:-1]
    after = replay(turn, laying)[-1].turn if laying else turn
    safe = [t for t in after.rack if t != OKEY and not why_fined(t, after.table, turn.setting)]
    if line.turn.opened == "none":
        melds = best_opening(after.rack, turn.setting).melds
        spare = without(after.rack, (tile for meld in melds for tile in meld.tiles))
        safe = [tile for tile in safe if tile in spare] or safe
    if not safe:
        return line.moves
    return (*laying, Discard(min(safe, key=lambda t: closeness(t, after.rack, turn.setting))))
