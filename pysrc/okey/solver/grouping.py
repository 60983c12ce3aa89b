"""The tiles of a rack that a player would stand side by side."""

from okey.setting import Setting
from okey.solver.opening import best_opening
from okey.solver.win import Study
from okey.solver.win_layout import lay_out
from okey.tiles import Tile, in_order, without

Tiles = tuple[Tile, ...]


def runs_and_sets(rack: Tiles, setting: Setting) -> list[Tiles]:
    """The richest melds in 101; in the 14-tile game, the melds and the melds in the making."""
    if setting.rules.is_101:
        return [meld.tiles for meld in best_opening(rack, setting).melds]
    extra = len(rack) - setting.rules.rack_size
    if extra not in (0, 1):
        return []
    discard = Study(rack, setting).discards()[0].discard if extra else None
    layout = lay_out(without(rack, [discard] if discard else []), setting, seven_pairs=False)
    return [*(meld.tiles for meld in layout.melds), *(part.tiles for part in layout.partial)]


def pairs(rack: Tiles, setting: Setting) -> list[Tiles]:
    """Twins, then each wild tile beside the highest tile that has no twin."""
    real = [tile for tile in in_order(rack) if not setting.is_wild(tile)]
    twins = [(tile, tile) for tile in dict.fromkeys(real) if real.count(tile) > 1]
    singles = sorted((tile for tile in real if real.count(tile) == 1), key=lambda t: -t.number)
    return [*twins, *zip(singles, without(rack, real), strict=False)]
