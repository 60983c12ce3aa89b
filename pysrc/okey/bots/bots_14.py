"""How bots play the 14-tile game.

Medium is greedy: it keeps its best arrangement, takes any discard that adds to its melds, and
discards its most isolated tile. Easy does the same, but takes a discard only to win with it. Hard
plays by the exact distance from a win and the unseen tiles that would shorten it, minds what the
next player has picked up, and lets a win wait when one with the okey is likely enough.
"""

from okey.bots.chances import appeal, meld_chances
from okey.bots.levels import Level
from okey.game import Act, Win
from okey.moves import Discard
from okey.position import Position
from okey.rules import SEATS
from okey.solver.declaring import winning_move
from okey.solver.win import closeness, study
from okey.tiles import OKEY, Tile, without

# The chance of getting a given unseen tile before the deal ends.
_PER_COPY = 0.15
# In unseen helpful tiles: the worth of a likely meld, and of each point of `appeal`.
_MELD_WORTH = 2.0
_APPEAL_COST = 0.15
# Somebody wins in about one round in ten after 16 turns, and one in five after 32.
_RISK_PER_TURN = 1 / 160


def takes(position: Position, offer: Tile, level: Level) -> bool:
    then = study((*position.rack, offer), position.setting)
    if level == "easy":
        return not then.away
    now = study(position.rack, position.setting)
    if not now.away:
        return winning_move((*position.rack, offer), position.setting).tile == OKEY
    if not then.away:
        return True
    if level == "medium":
        return then.melded > now.melded
    # A tile that only starts a meld is worth less than a fresh one from the stock.
    return then.away < now.away and (then.melded > now.melded or then.away == 1)


def play(position: Position, level: Level) -> tuple[Act, ...]:
    now = study(position.rack, position.setting)
    if not now.away:
        win = winning_move(position.rack, position.setting)
        waiting = wait_for_okey_finish(position, win) if level == "hard" else None
        return (Discard(waiting) if waiting else win,)
    if level == "hard":
        return (Discard(best_discard(position)),)
    isolated = min(
        now.unmelded(), key=lambda tile: closeness(tile, position.rack, position.setting)
    )
    return (Discard(isolated),)


def best_discard(position: Position) -> Tile:
    now, unseen = study(position.rack, position.setting), position.unseen()

    def worth(tile: Tile) -> float:
        chances = meld_chances(tile, position.rack, unseen, position.setting, _PER_COPY)
        lost = sum(chance for chance, _ in chances) / position.rack.count(tile) ** 2
        left = now.prospect(tile).outs_among(unseen)
        return left - _MELD_WORTH * lost - _APPEAL_COST * appeal(tile, position)

    return max(now.spare_tiles(), key=worth)


def wait_for_okey_finish(position: Position, win: Win) -> Tile | None:
    """The discard that keeps the win in hand for a round, if the chance to double it is worth more.

    Waiting gains the stake again when the next draw frees the okey, and loses it, with a third as
    much paid out, when somebody else finishes first.
    """
    rules = position.rules
    if rules.scoring != "points" or win.tile == OKEY or OKEY not in position.rack:
        return None
    if position.stock < SEATS or (rules.turn_limit and position.turns + SEATS >= rules.turn_limit):
        return None
    # Without the okey the rack lacks one tile, and whatever fills that place frees the okey.
    rest, unseen = study(without(position.rack, [OKEY]), position.setting), position.unseen()
    chances = {
        tile: rest.prospect(tile).outs_among(unseen) / unseen.total()
        for tile in study(position.rack, position.setting).spare_tiles()
        if tile != OKEY
    }
    tile, risk = max(chances, key=chances.__getitem__), position.turns * _RISK_PER_TURN
    return tile if (1 - risk) * chances[tile] > risk * 4 / 3 else None
