"""Every tile against one table meld.

Takes `meld`; optional `rack` (judge its tiles, in its order, and not the whole box) and `opened`.
Gives `meld`, `kind`, `verdicts` (a `place` reply with `tile` for each), the tiles that it `takes`
and `exchanges`, and `message`.
"""

from collections import Counter

from okey.api.positions import meld_codes, read_rack, read_setting, read_table_meld
from okey.api.request import Reply, Request
from okey.api.turns import placing_fields
from okey.errors import note
from okey.moves import Place
from okey.rules import OPENED
from okey.tiles import FALSE_JOKER, Tile, codes, in_order


def answer(request: Request) -> Reply:
    setting = read_setting(request, "101")
    meld = read_table_meld(request, setting)
    opened = request.choice("opened", OPENED, "melds")
    rack = read_rack(request, setting, [meld]) if request.has("rack") else None
    box = [t for t in in_order(setting.in_play()) if setting.indicator or t != FALSE_JOKER]
    unseen = setting.in_play() - Counter(meld.tiles)

    def judge(tile: Tile) -> Reply:
        if tile not in unseen:
            why = note("too-many-copies", "placing.none-left", tile=tile)
            return {"meld": meld_codes(meld), "legal": False, **request.explain(why)}
        return placing_fields(request, setting, meld, Place(tile, 1), opened, rack)

    tiles = box if rack is None else rack
    verdicts = {tile: judge(tile) for tile in tiles}
    takes = [tile for tile in verdicts if verdicts[tile].get("action") == "lay-off"]
    exchanges = [tile for tile in verdicts if verdicts[tile].get("action") == "exchange"]
    key = "placing.takes" if takes else "placing.takes-none"
    summary = [note("fits", key, meld=meld, tiles=takes)]
    if exchanges:
        summary.append(note("fits", "placing.exchanges", tiles=exchanges))
    return {
        "meld": meld_codes(meld),
        "kind": meld.kind,
        "verdicts": [{"tile": tile.code, **verdicts[tile]} for tile in tiles],
        "takes": codes(takes),
        "exchanges": codes(exchanges),
        "message": " ".join(map(request.say, summary)),
    }
