"""Rules, exact solvers and scores for the tile games Okey and 101.

>>> from okey import Meld, Tile
>>> run = Meld.parse("red 4-okey-6")
>>> run.place(Tile.parse("R5")).action
'exchange'
>>> run.place(Tile.parse("B7")).reason
'wrong-colour'
"""

# ruff: noqa: F403, F405
from importlib import import_module
from typing import TYPE_CHECKING

__all__ = [
    "BadInput",
    "Discard",
    "Draw",
    "Game",
    "Lay",
    "Meld",
    "MeldVerdict",
    "Move",
    "OpeningAnswer",
    "Place",
    "PlaceVerdict",
    "PlayedTurn",
    "Player",
    "PutBack",
    "RankedDiscard",
    "Rules",
    "ScoreAnswer",
    "ScoreItem",
    "Show",
    "Step",
    "Take",
    "TakeUp",
    "Tile",
    "Turn",
    "Win",
    "WinAnswer",
    "best_opening",
    "best_turn",
    "check_meld",
    "check_win",
    "place",
    "read_tiles",
    "replay",
    "score",
]

if TYPE_CHECKING:
    from okey.answers import *
    from okey.errors import BadInput
    from okey.functions import *
    from okey.game import Draw, PutBack, Show, Take, TakeUp, Win
    from okey.moves import Discard, Lay, Place
    from okey.rules import Rules
    from okey.tiles import Tile
    from okey.values import Game, Meld, Turn
else:
    # The public `Game` and `Turn` come before the engine's own.
    _HOMES = ("values", "answers", "functions", "errors", "game", "moves")

    def __getattr__(name: str) -> object:
        # On first use, since browsers load this package for `okey.api` alone.
        if name not in __all__:
            raise AttributeError(f"module 'okey' has no attribute {name!r}")
        modules = (vars(import_module(f"okey.{home}")) for home in _HOMES)
        globals()[name] = value = next(names[name] for names in modules if name in names)
        return value

    def __dir__() -> list[str]:
        return __all__
