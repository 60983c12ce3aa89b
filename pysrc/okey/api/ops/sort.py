"""A rack put in order."""

from typing import Literal, NotRequired, TypedDict

from okey.reading.fields import Codes, Request, Tiles
from okey.reading.positions import read_rack
from okey.reading.tiles import read_setting
from okey.solver.grouping import by_pairs, by_runs, in_a_row
from okey.tiles import codes


class SortRequest(Request):
    rack: Tiles
    by: NotRequired[Literal["runs", "pairs"]]


class SortReply(TypedDict):
    rack: Codes
    groups: list[Codes]
    """The melds or the pairs, and in the 14-tile game the twos that wait for a third tile."""
    rest: Codes


def answer(request: SortRequest, lang: str) -> SortReply:
    setting, order = read_setting(request), request.get("by", "runs")
    rack = read_rack(request["rack"], setting)
    row = in_a_row(rack, setting, pairs_first=order == "pairs")
    *groups, rest = (by_pairs if order == "pairs" else by_runs)(row, setting)
    return {"rack": codes(row), "groups": [codes(group) for group in groups], "rest": codes(rest)}
