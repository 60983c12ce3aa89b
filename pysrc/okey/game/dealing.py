"""A random rack to practise on."""

from collections import Counter
from collections.abc import Iterable

from okey.chance import Chance
from okey.melds import Meld
from okey.position import tiles_on
from okey.setting import Setting
from okey.tiles import FACES, Tile, in_order, okey_for


def deal_around(
    table: Iterable[Meld], setting: Setting, seed: int, count: int
) -> tuple[list[Tile], Tile | None]:
    """A rack of tiles that are not on the table, and the setting's indicator or else a new one."""
    chance = Chance(seed, "rack")
    laid = Counter(tiles_on(table))
    if setting.indicator is None:
        # Turning up any other tile would change what the table's tiles mean.
        harmless = [face for face in FACES if laid[face] < 2 and not laid[okey_for(face)]]
        setting = setting._replace(indicator=chance.choice(harmless) if harmless else None)
    stock = in_order((setting.in_play() - laid).elements())
    return chance.shuffled(stock)[:count], setting.indicator
