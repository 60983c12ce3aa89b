"""The draws that would help a rack of 101 in its next turn, with the table as it stands."""

from collections import Counter

from okey.explain.advice.model import Hope
from okey.moves import Turn
from okey.odds.gains import gains_of
from okey.odds.sight import beside, completing, same_number
from okey.odds.table_101 import fits_of
from okey.solver.best import cheapest_turn
from okey.solver.masks import FACE_AT, held_in, indexes
from okey.solver.opening import opening_draws
from okey.solver.spans import PointsSearch, whole_rack
from okey.tiles import OKEY, Tile, Tiles, in_order

_MOST_TO_FINISH = 3
"""A draw seldom finishes a longer rack, and each costs a search."""

_MOST_LOOSE_FOR_ELDEN = 6
_ANY_POINTS = 1000


def before_opening(end: Turn, unseen: Counter[Tile]) -> Hope | None:
    """For a rack that cannot open: the draws that open it, or else those that add points."""
    draws = opening_draws(end.rack, end.setting, end.last_opening)
    tiles = [draw.tile for draw in draws if unseen[draw.tile]]
    if any(tile != OKEY for tile in tiles):
        return Hope.among("opens", tiles, unseen)
    held, faces = held_in(end.rack, end.setting), held_in(unseen, end.setting).once
    gains = gains_of(held, faces, PointsSearch())
    return Hope.among("builds", (t for gain in gains for t in tiles_of(gain.draws, end)), unseen)


def for_elden(end: Turn, loose: Tiles, unseen: Counter[Tile]) -> Hope | None:
    """The draws with which the whole rack goes down in its own melds."""
    if len(loose) > _MOST_LOOSE_FOR_ELDEN:
        return None
    racks = {tile: held_in((*end.rack, tile), end.setting) for tile in in_order(unseen)}
    return Hope.among("elden", (t for t in racks if whole_rack(racks[t], 1, _ANY_POINTS)), unseen)


def after_opening(end: Turn, unseen: Counter[Tile]) -> Hope | None:
    """The draws that finish, with the okey if any do; or else those that can go on the table."""
    held = held_in(end.rack, end.setting)
    faces = fits_of(end.table, end.setting.rules).any
    if end.opened == "melds" and len(end.rack) > 2:
        faces |= completing(held.once, held.once)
    if any(meld.kind == "pair" for meld in end.table) and len(end.rack) > 1:
        faces |= held.once
    tiles, kind = tiles_of(faces, end), "lays"
    if len(end.rack) <= _MOST_TO_FINISH:
        faces |= (beside(held.once) | beside(held.once, 2) | same_number(held.once)) * bool(
            held.okeys
        )
        likely = [tile for tile in (*tiles_of(faces, end), OKEY) if unseen[tile]]
        finishes = {tile: _finish(end, tile) for tile in likely}
        other = next((tile for tile in unseen if tile not in finishes), None)
        if other and _finish(end, other) == max(finishes.values(), default=0) > 0:
            return Hope("all", (), unseen.total())
        if most := max(finishes.values(), default=0):
            tiles = tuple(tile for tile in likely if finishes[tile] == most)
            kind = "finishes" if most == 1 else "doubles"
    return Hope.among(kind, tiles, unseen)


def _finish(end: Turn, draw: Tile) -> int:
    """1 where the draw finishes, and 2 where it does so with the okey."""
    line = cheapest_turn(Turn(end.setting, (*end.rack, draw), end.table, end.opened))
    return line.finished + line.with_okey if line else 0


def tiles_of(faces: int, end: Turn) -> Tiles:
    return in_order(end.setting.tile_for(FACE_AT[at]) for at in indexes(faces))
