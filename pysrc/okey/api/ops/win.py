"""Whether a rack of the 14-tile game wins, and if not, how near it is. Exact."""

from typing import NotRequired, TypedDict

from okey.api.fields import Explained, code_of, explain, table_codes
from okey.explain.win import hints, outcome
from okey.messages import say
from okey.reading.fields import Codes, Request, Tiles
from okey.reading.positions import check_playable, read_position
from okey.solver.win import Prospect, Win, solve_win
from okey.tiles import OKEY, codes


class WinRequest(Request):
    rack: Tiles
    seen: NotRequired[Tiles]


class Distance(TypedDict):
    away: int
    """The fewest tiles to swap for a win."""
    helpful: Codes
    """The tiles that lower `away`."""
    unseen: dict[str, int]
    outs: int


class PartialMeld(TypedDict):
    tiles: Codes
    waits: Codes


class RankedDiscard(Distance):
    tile: str
    best: bool
    message: str


class WinReply(Explained, Distance):
    """With 15 tiles, all but `discards` describes the 14 that the best discard leaves."""

    wins: bool
    discard: str | None
    with_okey: bool
    seven_pairs: bool
    melds: list[Codes]
    partial: list[PartialMeld]
    spare: Codes
    discards: list[RankedDiscard]
    """Each different tile, ranked by `away`, then by what the win scores, then by `outs`."""
    hints: list[str]


def answer(request: WinRequest, lang: str) -> WinReply:
    position = read_position(request, "14")
    check_playable(position.rack, position.setting)
    win = solve_win(position.rack, position.setting, position.seen)
    best, layout = win.best, win.layout
    return {
        "wins": win.wins,
        "discard": code_of(best.discard),
        "with_okey": win.wins and best.discard == OKEY,
        "seven_pairs": best.seven_pairs,
        "melds": table_codes(layout.melds),
        "partial": [
            {"tiles": codes(tiles), "waits": codes(waits)} for tiles, waits in layout.partial
        ],
        "spare": codes(layout.spare),
        **_distance(best, win),
        "discards": [
            {
                "tile": option.discard.code,
                **_distance(option, win),
                "best": option.merit == best.merit,
                "message": say(outcome(option), lang),
            }
            for option in win.discards
            if option.discard
        ],
        "hints": [say(hint, lang) for hint in hints(win)],
        **explain(outcome(best), lang),
    }


def _distance(prospect: Prospect, win: Win) -> Distance:
    return {
        "away": prospect.away,
        "helpful": codes(prospect.helpful),
        "unseen": {tile.code: win.unseen[tile] for tile in prospect.helpful},
        "outs": prospect.outs,
    }
