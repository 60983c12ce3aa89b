"""The moves that a seat is offered, and the tiles that they use."""

from collections import Counter
from collections.abc import Iterable
from typing import Literal

from okey.game.acts import Act, ActName, PutBack, Show, Win
from okey.game.match import Game
from okey.game.view import position_of
from okey.moves import Discard, Lay, Place
from okey.position import Position
from okey.tiles import Tile

Option = Literal[ActName, "back", "next-deal"]


def options(game: Game, seat: int) -> list[Option]:
    """The kinds of move that are worth offering. The rules still judge each one."""
    deal, position = game.deal, position_of(game.deal, seat)
    if deal.phase == "over":
        return [] if game.is_over else ["next-deal"]
    playing, laying = position.phase == "play", position.begun is not None
    possible: dict[Option, bool] = {
        "show": position.may_show,
        "draw": deal.seat == seat and not playing,
        "take": position.offer is not None,
        "put-back": laying and position.taken is not None,
        "take-up": laying and deal.untouched is not None,
        "meld": laying,
        "place": laying,
        "win": playing and not laying,
        "discard": playing,
        "back": any(event.seat == seat for event in deal.log),
    }
    return [name for name, holds in possible.items() if holds]


def tiles_used(moves: Iterable[Act], position: Position) -> list[Tile]:
    """The tiles of the rack that these moves play."""
    used = Counter(tile for move in moves for tile in _tiles(move, position))
    return list((used & Counter(position.rack)).elements())


def _tiles(move: Act, position: Position) -> list[Tile]:
    if isinstance(move, Lay):
        return [piece.tile for piece in move.pieces]
    if isinstance(move, Place | Discard | Win):
        return [move.tile]
    shown = position.setting.indicator if isinstance(move, Show) else None
    tile = position.taken if isinstance(move, PutBack) else shown
    return [tile] if tile else []
