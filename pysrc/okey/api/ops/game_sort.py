"""`game-sort`: seat 1's rack in a game, grouped as a player would stand it.

Takes `record`; optional `deal` and `by`: `runs` (the default) or `pairs`. Gives `groups`, each a
list of tiles: the melds or the pairs, and in the 14-tile game the twos that wait for a third tile;
and `rest`, the other tiles.
"""

from okey.api.acts import READER, read_game
from okey.api.request import Reply, Request
from okey.coach.grouping import by_pairs, by_runs
from okey.tiles import codes


def answer(request: Request) -> Reply:
    deal = read_game(request).deal
    grouped = by_pairs if request.choice("by", ("runs", "pairs"), "runs") == "pairs" else by_runs
    *groups, rest = grouped(deal.racks[READER], deal.setting)
    return {"groups": [codes(group) for group in groups], "rest": codes(rest)}
