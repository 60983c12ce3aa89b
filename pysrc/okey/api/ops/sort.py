"""A rack put in order.

Takes `rack`; optional `by`: `runs` (by colour, the default) or `pairs` (by number, with the pairs
first). Gives `rack`, with wild tiles last, and `groups`, the same tiles as a player would stand
them: the best melds or the pairs, then the rest as one group.
"""

from collections import Counter

from okey.api.positions import read_rack, read_setting
from okey.api.request import Reply, Request
from okey.solver import grouping
from okey.tiles import COLOURS, Tile, codes, without


def answer(request: Request) -> Reply:
    setting = read_setting(request)
    rack = read_rack(request, setting)
    by_pairs = request.choice("by", ("runs", "pairs"), "runs") == "pairs"
    copies = Counter(rack)

    def rank(tile: Tile) -> tuple[int, ...]:
        face = setting.face(tile)
        if face is None:
            return (1, ord(tile.colour))
        colour = COLOURS.index(face.colour)
        return (0, -copies[tile], face.number, colour) if by_pairs else (0, colour, face.number)

    with request.reading("rack"):
        rack = tuple(sorted(rack, key=rank))
        groups = (grouping.pairs if by_pairs else grouping.runs_and_sets)(rack, setting)
    rest = without(rack, (tile for group in groups for tile in group))
    return {"rack": codes(rack), "groups": [codes(group) for group in (*groups, rest) if group]}
