"""A table that is being keyed or typed, where melds part by themselves."""

import re
from contextlib import suppress
from itertools import pairwise
from typing import TypedDict

from okey.entering import Row, entered, is_meld, is_unfinished, partings, shift
from okey.errors import BadInput, bad_input, in_field
from okey.notation import read_groups
from okey.reading.fields import Codes, Request, Tiles
from okey.reading.tiles import printed_groups, printed_tile, read_setting
from okey.setting import Setting
from okey.tiles import Piece, codes


class EnterRequest(Request, total=False):
    table: Tiles
    keys: str
    """All that was keyed after `table`. A `|` closes a meld."""
    tile: Tiles
    text: str
    """A typed table, in place of the other three. Its initials follow `lang`."""


class EnterReply(TypedDict):
    groups: list[Codes]
    """As printed."""
    unfinished: bool
    """Whether the last group is not yet a meld."""
    shifts: list[int]
    """For each boundary, by how many tiles it can move and still part two melds, or 0."""


def answer(request: EnterRequest, lang: str) -> EnterReply:
    setting = read_setting(request)
    if "text" in request:
        with in_field("text"):
            rows = _typed(request["text"], lang, setting)
    else:
        table = list(map(tuple, printed_groups(request.get("table"), "table")))
        rows = entered(table, _keys(request), setting)
    return {
        "groups": [codes(row) for row in rows],
        "unfinished": is_unfinished(rows, setting),
        "shifts": [shift(left, right, setting) for left, right in pairwise(rows)],
    }


def _keys(request: EnterRequest) -> list[Row]:
    given = request.get("keys", "")
    # An empty stretch stands for a `|` before the first key or after the last.
    keys: list[Row] = [()] * given.lstrip().startswith("|")
    keys += map(tuple, printed_groups(given, "keys"))
    keys += [()] * (not keys or given.rstrip().endswith("|"))
    if "tile" in request:
        keys[-1] += (Piece(printed_tile(request["tile"], "tile")),)
    return keys


def _typed(text: str, lang: str, setting: Setting) -> list[Row]:
    """Commas part melds if each part is one. Otherwise they only part tiles."""
    groups = list(map(tuple, read_groups(text, lang)))
    with suppress(BadInput):
        parts = list(map(tuple, read_groups(re.sub("[,،]", "|", text), lang)))
        if sum(parts, ()) == sum(groups, ()) and all(is_meld(part, setting) for part in parts):
            return parts
    rows: list[Row] = []
    for group in groups:
        ways = [] if is_meld(group, setting) else partings(group, setting)
        if len(ways) > 1:
            first, second = next(pair for pair in zip(*ways, strict=False) if pair[0] != pair[1])
            raise bad_input("ambiguous-text", "input.two-partings", first=first, second=second)
        rows += ways[0] if ways else [group]
    return rows
