"""A rack put in order.

Takes `rack`; optional `by`: `runs` (by colour, the default) or `pairs` (by number, with the pairs
first). Gives `rack`, with wild tiles last.
"""

from collections import Counter

from okey.api.positions import read_rack, read_setting
from okey.api.request import Reply, Request
from okey.tiles import COLOURS, Tile, codes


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
        return {"rack": codes(sorted(rack, key=rank))}
