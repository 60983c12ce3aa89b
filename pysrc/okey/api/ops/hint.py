"""`hint`: the coach's advice to seat 1, from what that seat can see.

Takes `record`, a game in which seat 1 is to move.

Gives `moves` for the `game` op (the draw, or once that is made, the rest of the turn); `tiles`,
those on the rack that the moves use; `reason` and `message`; `lesson`, the path of a page on the
site; and `proved`: true where exact search settles the advice, false where it is an estimate.
"""

from collections import Counter

from okey.api.acts import READER, act_json, read_game
from okey.api.advice import advice_fields
from okey.api.request import Reply, Request
from okey.coach.advice.hints import hint
from okey.game import Act, PutBack, Show, View, Win, view_of
from okey.moves import Discard, Lay, Place
from okey.tiles import Tile, codes


def answer(request: Request) -> Reply:
    view = view_of(read_game(request).deal, READER)
    if view.phase == "over":
        raise request.fault("record", "game.deal-over")
    if view.mover != READER:
        raise request.fault("record", "coach.not-your-turn")
    advice = hint(view)
    used = Counter(tile for move in advice.moves for tile in _tiles(move, view))
    return {
        "moves": [act_json(move) for move in advice.moves],
        "tiles": codes((used & Counter(view.rack)).elements()),
        **advice_fields(request, advice),
    }


def _tiles(move: Act, view: View) -> list[Tile]:
    if isinstance(move, Lay):
        return [piece.tile for piece in move.pieces]
    if isinstance(move, Place | Discard | Win):
        return [move.tile]
    shown = view.setting.indicator if isinstance(move, Show) else None
    tile = view.taken if isinstance(move, PutBack) else shown
    return [tile] if tile else []
