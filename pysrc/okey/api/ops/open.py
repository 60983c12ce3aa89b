"""What a rack of 101 can open with, and which draws would let it. Exact."""

from typing import NotRequired, TypedDict

from okey.api.fields import Explained, explain, meld_codes, table_codes
from okey.api.turns import OpeningFigures, opening_fields
from okey.explain.opening import hints, outcome, steps
from okey.messages import say
from okey.position import tiles_on
from okey.reading.fields import Codes, Request, Tiles
from okey.reading.positions import LastOpening, read_position
from okey.solver.opening import best_opening, opening_draws
from okey.tiles import codes, in_order, without


class OpenRequest(Request):
    rack: Tiles
    table: NotRequired[Tiles]
    seen: NotRequired[Tiles]
    last_opening: NotRequired[LastOpening]


class OpeningTile(TypedDict):
    tile: str
    unseen: int
    with_melds: bool
    with_pairs: bool


class OpeningStep(TypedDict):
    meld: Codes
    total: int
    message: str


class OpenReply(Explained):
    opens: bool
    points: int
    """The most that runs and sets can score."""
    melds: list[Codes]
    spare: Codes
    pairs: list[Codes]
    pair_count: int
    with_melds: bool
    with_pairs: bool
    whole_rack: bool
    """True where `melds` open only because they hold 21 tiles."""
    needed: OpeningFigures
    short: OpeningFigures
    draws: list[OpeningTile]
    """For a rack that does not open, each tile that would open it."""
    outs: int
    steps: list[OpeningStep]
    hints: list[str]


def answer(request: OpenRequest, lang: str) -> OpenReply:
    position = read_position(request, "101")
    setting, rack, last = position.setting, position.rack, position.last_opening
    seen = position.seen + tiles_on(position.table)
    best = best_opening(rack, setting, last)
    draws = () if best.opens else opening_draws(rack, setting, last, seen)
    spare = in_order(without(rack, tiles_on(best.melds)))
    return {
        "points": best.points,
        "melds": table_codes(best.melds),
        "spare": codes(spare),
        "pairs": table_codes(best.pairs),
        "pair_count": best.pair_count,
        "opens": best.opens,
        "with_melds": not best.points_short,
        "with_pairs": not best.pairs_short,
        "whole_rack": best.whole_rack,
        "needed": opening_fields(best.needed),
        "short": {"points": best.points_short, "pairs": best.pairs_short},
        "draws": [
            {"tile": tile.code, "unseen": unseen, "with_melds": melds, "with_pairs": pairs}
            for tile, unseen, melds, pairs in draws
        ],
        "outs": sum(draw.unseen for draw in draws),
        "steps": [
            {"meld": meld_codes(meld), "total": total, "message": say(told, lang)}
            for meld, total, told in steps(best)
        ],
        "hints": [say(hint, lang) for hint in hints(best, spare)],
        **explain(outcome(best, draws), lang),
    }
