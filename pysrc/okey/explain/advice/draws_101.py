"""The draws that would help a rack of 101 in its next turn, with the table as it stands."""

from collections import Counter

from okey.errors import Note
from okey.explain.advice.model import said
from okey.moves import Turn
from okey.odds.gains import arranged, gains_of
from okey.odds.sight import beside, completing, same_number
from okey.odds.table_101 import fits_of
from okey.solver.best import cheapest_turn
from okey.solver.masks import FACE_AT, held_in, indexes
from okey.solver.opening import opening_draws
from okey.solver.spans import PointsSearch
from okey.tiles import OKEY, Tile, Tiles, in_order

_MOST_NAMED = 6
_MOST_TO_FINISH = 3
"""A draw seldom finishes a longer rack, and each costs a search."""

Draws = tuple[Note | None, Tiles]


def before_opening(end: Turn, unseen: Counter[Tile]) -> Draws:
    """For a rack that cannot open: the draws that open it, or else those that add points."""
    setting, search = end.setting, PointsSearch()
    held = held_in(end.rack, setting)
    points, _, spare = arranged(held, search)
    gains = gains_of(held, held_in(unseen, setting).once, search)
    draws = opening_draws(end.rack, setting, end.last_opening)
    tiles, key = tuple(draw.tile for draw in draws if unseen[draw.tile]), "opens"
    if any(tile != OKEY for tile in tiles):
        gains = [gain for gain in gains if points + gain.points >= end.needed.points]
    else:
        tiles, key = _tiles(_union([gain.draws for gain in gains]), end, unseen), "builds"
    if not tiles:
        return None, ()
    why = said(key, f"draws-{key}", count=sum(unseen[tile] for tile in tiles))
    # The loose tiles that the richest of those draws would use.
    keep = 0
    for gain in gains:
        more = keep | spare.once & ~gain.spare
        keep = more if more.bit_count() <= _MOST_NAMED else keep
    if keep:
        why = said(key, "keep", tiles=_tiles(keep, end, Counter(end.rack)), why=why)
    return why, tiles


def after_opening(end: Turn, unseen: Counter[Tile]) -> Draws:
    """The draws that finish, with the okey if any do; or else those that can go on the table."""
    held = held_in(end.rack, end.setting)
    faces = fits_of(end.table, end.setting.rules).any
    if end.opened == "melds" and len(end.rack) > 2:
        faces |= completing(held.once, held.once)
    if any(meld.kind == "pair" for meld in end.table) and len(end.rack) > 1:
        faces |= held.once
    tiles, key = _tiles(faces, end, unseen), "lays"
    if len(end.rack) <= _MOST_TO_FINISH:
        faces |= (beside(held.once) | beside(held.once, 2) | same_number(held.once)) * bool(
            held.okeys
        )
        likely = (*_tiles(faces, end, unseen), *[OKEY] * bool(unseen[OKEY]))
        finishes = {tile: _finish(end, tile) for tile in likely}
        other = next((tile for tile in unseen if tile not in finishes), None)
        if other and _finish(end, other) == max(finishes.values(), default=0) > 0:
            return said("finishes", "draws-all-finish"), ()
        if most := max(finishes.values(), default=0):
            tiles = tuple(tile for tile in likely if finishes[tile] == most)
            key = "finishes" if most == 1 else "doubles"
    if not tiles:
        return None, ()
    return said(key, f"draws-{key}", count=sum(unseen[tile] for tile in tiles)), tiles


def _finish(end: Turn, draw: Tile) -> int:
    """1 where the draw finishes, and 2 where it does so with the okey."""
    line = cheapest_turn(Turn(end.setting, (*end.rack, draw), end.table, end.opened))
    return line.finished + line.with_okey if line else 0


def _tiles(faces: int, end: Turn, among: Counter[Tile]) -> Tiles:
    tiles = (end.setting.tile_for(FACE_AT[at]) for at in indexes(faces))
    return in_order(tile for tile in tiles if among[tile])


def _union(masks: list[int]) -> int:
    union = 0
    for mask in masks:
        union |= mask
    return union
