"""The faces that the melds on a table of 101 would take, as masks."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from okey.melds import Meld
from okey.odds.sight import beside, same_number
from okey.placing import Placing, place
from okey.rules import Rules
from okey.setting import Setting
from okey.solver.masks import FACE_AT, INDEX_OF, indexes
from okey.tiles import OKEY


class TableFits(NamedTuple):
    """The faces that the table's melds take: above a run, below one, in a set, and for an okey."""

    high: int = 0
    low: int = 0
    fourth: int = 0
    exchange: int = 0

    @property
    def any(self) -> int:
        return self.high | self.low | self.fourth | self.exchange


@lru_cache(maxsize=2048)
def _taken_by(meld: Meld, rules: Rules) -> TableFits:
    tiles = (OKEY if wild else face for face, wild in zip(meld.faces, meld.wild, strict=True))
    meld, setting = meld._replace(tiles=tuple(tiles)), Setting(rules)
    taken = dict.fromkeys(TableFits._fields, 0)
    faces = sum(1 << INDEX_OF[face] for face in meld.faces)
    for index in indexes(faces | (beside(faces) if meld.kind == "run" else same_number(faces))):
        placing = place(meld, FACE_AT[index], setting)
        if isinstance(placing, Placing):
            way = "exchange" if placing.action == "exchange" else placing.end or "fourth"
            taken[way] |= 1 << index
    return TableFits(**taken)


def fits_of(table: Iterable[Meld], rules: Rules) -> TableFits:
    high = low = fourth = exchange = 0
    for meld in table:
        if meld.kind != "pair":
            a, b, c, d = _taken_by(meld, rules)
            high, low, fourth, exchange = high | a, low | b, fourth | c, exchange | d
    return TableFits(high, low, fourth, exchange)
