"""A position, checked and put into codes."""

from typing import TypedDict

from okey.api.fields import code_of, table_codes
from okey.reading.fields import Codes, Tiles
from okey.reading.positions import PositionFields, read_position
from okey.reading.tiles import played_groups, printed_groups
from okey.tiles import codes


class PositionRequest(PositionFields, total=False):
    tiles: Tiles
    """Groups that need not be melds."""


class PositionReply(TypedDict):
    rack: Codes
    printed: Codes
    """The rack as it was given, with the okey's face not turned to `J`."""
    table: list[Codes]
    tiles: list[Codes]
    indicator: str | None
    okey: str | None
    rack_size: int
    """The tiles that a player holds between turns."""


def answer(request: PositionRequest, lang: str) -> PositionReply:
    setting, rack, table, *_ = read_position(request)
    groups = played_groups(request.get("tiles"), "tiles", setting)
    printed = printed_groups(request.get("rack"), "rack")
    return {
        "rack": codes(rack),
        "printed": [piece.tile.code for group in printed for piece in group],
        "table": table_codes(table),
        "tiles": [codes(group) for group in groups],
        "indicator": code_of(setting.indicator),
        "okey": code_of(setting.okey),
        "rack_size": setting.rules.rack_size,
    }
