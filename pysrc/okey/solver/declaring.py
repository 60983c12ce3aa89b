"""A player says that they have won the 14-tile game, and the solver arranges their tiles."""

from okey.errors import Note, note
from okey.game.acts import Win
from okey.game.deal import Deal
from okey.setting import Setting
from okey.solver.win import solve_win, study
from okey.tiles import OKEY, Tile, Tiles, without


def declared_win(deal: Deal, tile: Tile | None) -> Win | Note:
    """The move that discards this tile, or else the best one; or why the rack is no win."""
    if deal.rules.is_101 or deal.phase != "play" or (tile and tile not in deal.rack):
        # There is nothing to arrange, and the rules will say why.
        return Win(tile or OKEY, ())
    if away := study(deal.rack, deal.setting).away:
        return note("not-a-win", "game.not-a-win", count=away)
    if tile is None:
        return winning_move(deal.rack, deal.setting)
    rest = solve_win(without(deal.rack, [tile]), deal.setting)
    if not rest.wins:
        return note("not-a-win", "game.wrong-discard", tile=tile)
    return Win(tile, tuple(meld.pieces for meld in rest.layout.melds))


def winning_move(rack: Tiles, setting: Setting) -> Win:
    """The win that scores most, for 15 tiles that hold one."""
    win = solve_win(rack, setting)
    return Win(win.best.discard or OKEY, tuple(meld.pieces for meld in win.layout.melds))
