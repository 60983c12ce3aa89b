"""Rules, exact solvers and scores for the tile games Okey and 101.

>>> import okey
>>> okey.place("red 4-okey-6", "R5").action
'exchange'
>>> okey.place("red 4-okey-6", "B7").reason
'wrong-colour'
"""

from importlib import import_module
from typing import TYPE_CHECKING

__all__ = [
    "BadInput",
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
    from okey.asking import (
        BadInput,
        best_opening,
        best_turn,
        check_meld,
        check_win,
        place,
        read_tiles,
        replay,
        score,
    )
else:

    def __getattr__(name: str) -> object:
        # On first use, since browsers load this package for `okey.api` alone.
        if name not in __all__:
            raise AttributeError(f"module 'okey' has no attribute {name!r}")
        globals()[name] = value = getattr(import_module("okey.asking"), name)
        return value

    def __dir__() -> list[str]:
        return __all__
