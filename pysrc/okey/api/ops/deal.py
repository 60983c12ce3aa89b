"""A random rack. The same `seed` always gives the same one."""

from typing import Annotated, NotRequired, TypedDict

from okey.api.fields import code_of
from okey.game.deal import deal_around
from okey.reading.decoding import CHECKED_LATER, whole_number
from okey.reading.fields import Codes, Request, Seed, Tiles
from okey.reading.tiles import read_setting, read_table
from okey.tiles import codes


class DealRequest(Request):
    seed: Seed
    count: NotRequired[Annotated[int, CHECKED_LATER]]
    """By default a rack that has drawn: 15 tiles, or 22 in 101."""
    table: NotRequired[Tiles]


class DealReply(TypedDict):
    rack: Codes
    indicator: str | None


def answer(request: DealRequest, lang: str) -> DealReply:
    setting = read_setting(request)
    most = setting.rules.rack_size + 1
    count = whole_number(request.get("count", most), 1, most, "count")
    table = read_table(request.get("table"), setting)
    rack, indicator = deal_around(table, setting, request["seed"], count)
    return {"rack": codes(rack), "indicator": code_of(indicator)}
