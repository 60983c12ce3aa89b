"""Every tile against one table meld."""

from typing import NotRequired, TypedDict

from okey.api.fields import meld_codes
from okey.api.turns import Placed, placed_fields
from okey.errors import note
from okey.melds import Kind
from okey.messages import say
from okey.moves import Place
from okey.reading.fields import Codes, Request, Tiles
from okey.reading.positions import read_turn
from okey.rules import Opened
from okey.tiles import Tile, codes, in_order


class FitsRequest(Request):
    meld: Tiles
    rack: NotRequired[Tiles]
    """Its tiles are judged, in its order, in place of the whole box."""
    opened: NotRequired[Opened]


class Fit(Placed):
    tile: str


class FitsReply(TypedDict):
    meld: Codes
    kind: Kind
    verdicts: list[Fit]
    takes: Codes
    exchanges: Codes
    message: str


def answer(request: FitsRequest, lang: str) -> FitsReply:
    setting, held, (meld,), opened, *_ = read_turn(request)
    rack = held if "rack" in request else None
    unseen = setting.unseen(meld.tiles)

    def judge(tile: Tile) -> Placed:
        if tile not in unseen:
            why = say(note("too-many-copies", "placing.none-left", tile=tile), lang)
            return Placed(legal=False, meld=meld_codes(meld), reason="too-many-copies", message=why)
        return placed_fields(setting, meld, Place(tile, 1), opened, rack, lang)

    tiles = in_order(setting.unseen(())) if rack is None else rack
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
        "message": " ".join(say(sentence, lang) for sentence in summary),
    }
