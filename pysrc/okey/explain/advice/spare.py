"""What there is to say of a discarded tile itself, in either game."""

from okey.errors import Note
from okey.explain.advice.model import said
from okey.position import NEXT, Position
from okey.solver.win import closeness
from okey.tiles import Tile, Tiles


def about_discard(position: Position, tile: Tile, kept: Tiles) -> Note | None:
    setting = position.setting
    if setting.is_wild(tile):
        return said("throws-wild", "warn-wild", tile=tile)
    picked = (other for other in position.picked if not setting.is_wild(other))
    if fed := next((other for other in picked if closeness(tile, [other], setting)), None):
        return said("feeds", "may-feed", tile=tile, picked=fed)
    if tile in kept:
        return said("twin", "has-twin", tile=tile)
    if not closeness(tile, kept, setting):
        return said("isolated", "is-isolated", tile=tile)
    if tile in position.piles[NEXT]:
        return said("safe", "thrown-by-next", tile=tile)
    return None
