"""The hard bot's estimates: what a tile may yet become, and who may want it."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from okey.melds import Meld, companions
from okey.position import Position
from okey.setting import Setting
from okey.solver.win import closeness
from okey.tiles import Tile, shifted


def meld_chances(
    tile: Tile, rack: Sequence[Tile], unseen: Counter[Tile], setting: Setting, per_copy: float
) -> Iterator[tuple[float, int]]:
    """For each meld of three with this tile: how likely the rest is to be had, and its points.

    `per_copy` is the chance of getting any one unseen tile.
    """
    for first, second, points in _companion_tiles(tile, setting):
        chance = 1.0 if first in rack else per_copy * unseen[first]
        yield chance * (1.0 if second in rack else per_copy * unseen[second]), points


def lay_off_chance(
    tile: Tile, table: Iterable[Meld], unseen: Counter[Tile], setting: Setting, per_copy: float
) -> float:
    """How likely the one tile is to come that lies between this one and a run on the table."""
    face = setting.face(tile)
    if face is None:
        return 0
    runs = [meld.faces for meld in table if meld.kind == "run"]
    ends = {-1: [run[-1] for run in runs], 1: [run[0] for run in runs]}
    return per_copy * sum(
        unseen[setting.tile_for(Tile(face.colour, face.number + way))]
        for way, faces in ends.items()
        if shifted(face, 2 * way) in faces
    )


def appeal(tile: Tile, position: Position) -> int:
    """How well a discard would go with what the next player was seen to pick up and still holds."""
    return closeness(tile, position.picked, position.setting)


def _companion_tiles(tile: Tile, setting: Setting) -> Iterator[tuple[Tile, Tile, int]]:
    face, okey = setting.face(tile), setting.okey
    for one, two, points in companions(face, setting.rules.one_after_thirteen) if face else ():
        if okey not in (one, two):
            yield one, two, points
        elif not setting.rules.false_joker_wild:
            yield setting.tile_for(one), setting.tile_for(two), points
