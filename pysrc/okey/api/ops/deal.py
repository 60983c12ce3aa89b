"""A random rack. The same `seed` always gives the same one.

Takes `seed`; optional `count` (by default a rack that has drawn: 15 tiles, or 22 in 101), and an
`indicator` and `table` to deal around. Gives `rack` and `indicator`.
"""

from collections import Counter

from okey.api.limits import LARGEST_NUMBER
from okey.api.positions import read_setting, read_table
from okey.api.request import Reply, Request
from okey.chance import Chance
from okey.tiles import FACES, codes, in_order, okey_for


def answer(request: Request) -> Reply:
    setting = read_setting(request)
    chance = Chance(request.integer("seed", 0, LARGEST_NUMBER), "rack")
    most = setting.rules.rack_size + 1
    count = request.integer("count", 1, most, most)
    laid = Counter(tile for meld in read_table(request, setting) for tile in meld.tiles)
    if setting.indicator is None:
        # Turning up any other tile would change what the table's tiles mean.
        harmless = [face for face in FACES if laid[face] < 2 and not laid[okey_for(face)]]
        setting = setting._replace(indicator=chance.choice(harmless) if harmless else None)
    stock = in_order((setting.in_play() - laid).elements())
    return {
        "rack": codes(chance.shuffled(stock)[:count]),
        "indicator": setting.indicator and setting.indicator.code,
    }
