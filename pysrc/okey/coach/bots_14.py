"""How bots play the 14-tile game.

Medium is greedy: it keeps its best arrangement, takes any discard that adds to its melds, and
discards its most isolated tile. Easy does the same, but takes a discard only to win with it. Hard
plays by the exact distance from a win and the unseen tiles that would shorten it, minds what the
next player has picked up, and lets a win wait when one with the okey is likely enough.
"""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache

from okey.coach.chances import appeal, meld_chances
from okey.coach.levels import Level
from okey.game import Act, View, Win
from okey.moves import Discard
from okey.rules import SEATS
from okey.setting import Setting
from okey.solver.win import Prospect, Study, closeness, solve_win
from okey.tiles import OKEY, Tile, in_order, without

# The chance of getting a given unseen tile before the deal ends.
_PER_COPY = 0.15
# In unseen helpful tiles: the worth of a likely meld, and of each point of `appeal`.
_MELD_WORTH = 2.0
_APPEAL_COST = 0.15
# Somebody wins in about one round in ten after 16 turns, and one in five after 32.
_RISK_PER_TURN = 1 / 160

remembered_study = lru_cache(maxsize=3 * SEATS)(Study)


def study(rack: Iterable[Tile], setting: Setting) -> Study:
    """A rack is looked at before a discard is taken and again after, so searches are kept."""
    return remembered_study(in_order(rack), setting)


def outs(prospect: Prospect, unseen: Counter[Tile]) -> int:
    return sum(unseen[tile] for tile in prospect.helpful)


def takes(view: View, offer: Tile, level: Level) -> bool:
    then = study((*view.rack, offer), view.setting)
    if level == "easy":
        return not then.away
    now = study(view.rack, view.setting)
    if not now.away:
        return winning_move((*view.rack, offer), view.setting).tile == OKEY
    if not then.away:
        return True
    if level == "medium":
        return then.melded > now.melded
    # A tile that only starts a meld is worth less than a fresh one from the stock.
    return then.away < now.away and (then.melded > now.melded or then.away == 1)


def play(view: View, level: Level) -> tuple[Act, ...]:
    now = study(view.rack, view.setting)
    if not now.away:
        win = winning_move(view.rack, view.setting)
        waiting = wait_for_okey_finish(view, win) if level == "hard" else None
        return (Discard(waiting) if waiting else win,)
    if level == "hard":
        return (Discard(best_discard(view)),)
    isolated = min(now.unmelded(), key=lambda tile: closeness(tile, view.rack, view.setting))
    return (Discard(isolated),)


def winning_move(rack: Iterable[Tile], setting: Setting) -> Win:
    """The win that scores most, for 15 tiles that hold one."""
    win = solve_win(tuple(rack), setting)
    return Win(win.best.discard or OKEY, tuple(meld.pieces for meld in win.layout.melds))


def best_discard(view: View) -> Tile:
    now, unseen = study(view.rack, view.setting), view.unseen()

    def worth(tile: Tile) -> float:
        chances = meld_chances(tile, view.rack, unseen, view.setting, _PER_COPY)
        lost = sum(chance for chance, _ in chances) / view.rack.count(tile) ** 2
        left = outs(now.prospect(tile), unseen)
        return left - _MELD_WORTH * lost - _APPEAL_COST * appeal(tile, view)

    return max(now.spare_tiles(), key=worth)


def wait_for_okey_finish(view: View, win: Win) -> Tile | None:
    """The discard that keeps the win in hand for a round, if the chance to double it is worth more.

    Waiting gains the stake again when the next draw frees the okey, and loses it, with a third as
    much paid out, when somebody else finishes first.
    """
    rules = view.setting.rules
    if rules.scoring != "points" or win.tile == OKEY or OKEY not in view.rack:
        return None
    if view.stock_left < SEATS or (rules.turn_limit and view.turns + SEATS >= rules.turn_limit):
        return None
    # Without the okey the rack lacks one tile, and whatever fills that place frees the okey.
    rest, unseen = study(without(view.rack, [OKEY]), view.setting), view.unseen()
    chances = {
        tile: outs(rest.prospect(tile), unseen) / unseen.total()
        for tile in study(view.rack, view.setting).spare_tiles()
        if tile != OKEY
    }
    tile, risk = max(chances, key=chances.__getitem__), view.turns * _RISK_PER_TURN
    return tile if (1 - risk) * chances[tile] > risk * 4 / 3 else None
