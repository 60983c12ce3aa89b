"""Before opening every discard costs the same, so what the rack can become decides between them."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from okey.moves import Turn
from okey.position import tiles_on
from okey.scoring import tile_cost
from okey.solver.masks import INDEX_OF, Held, held_in
from okey.solver.opening import most_pairs, opening_draws
from okey.solver.spans import PointsSearch, whole_rack
from okey.tiles import OKEY, Tile


class Prospects(NamedTuple):
    """What a rack holds toward an opening. More is better, in the order of the fields."""

    outs: int
    """The unseen tiles with which it would open."""
    points: int
    pairs: int


class Outlook:
    """The prospects that each discard would leave to a player who has laid nothing."""

    def __init__(self, turn: Turn) -> None:
        self._setting, self._needed = turn.setting, turn.needed
        self._held = held_in(turn.rack, turn.setting)
        self._search = PointsSearch()
        seen = tiles_on(turn.table)
        # No discard makes a draw help that would not help the rack as it is.
        self._draws = opening_draws(turn.rack, turn.setting, turn.last_opening, seen)
        self._outs = sum(draw.unseen for draw in self._draws)

    def best_discard(self, tiles: Iterable[Tile]) -> Tile:
        """The one that leaves the best prospects; of equals, the one that leaves the least sum."""
        choices = [tile for tile in tiles if tile != OKEY] or [OKEY]
        choices.sort(
            key=lambda tile: (self._kept(tile), tile_cost(tile, self._setting)), reverse=True
        )
        # Outs are slow to count, and the first choice nearly always keeps them all.
        best, fewest = choices[0], self._outs
        for tile in choices:
            if (lost := self._outs_lost(tile, fewest)) < fewest:
                best, fewest = tile, lost
        return best

    def after(self, discard: Tile) -> Prospects:
        return Prospects(self._outs - self._outs_lost(discard, self._outs), *self._kept(discard))

    def _without(self, tile: Tile) -> Held:
        index = self._index(tile)
        return self._held.less(0, 1) if index is None else self._held.less(1 << index)

    def _kept(self, discard: Tile) -> tuple[int, int]:
        held = self._without(discard)
        return self._search.most(*held), most_pairs(held)

    def _outs_lost(self, discard: Tile, enough: int) -> int:
        """Counted no further than `enough`."""
        held, lost = self._without(discard), 0
        for draw in self._draws:
            if lost < enough and not self._opens(held, draw.tile):
                lost += draw.unseen
        return lost

    def _index(self, tile: Tile) -> int | None:
        face = self._setting.face(tile)
        return INDEX_OF[face] if face else None

    def _opens(self, held: Held, draw: Tile) -> bool:
        index, size = self._index(draw), self._setting.rules.rack_size
        drawn = Held(held.once, held.twice, held.okeys + 1) if index is None else held.plus(index)
        points = max(self._needed.points, 1)
        return (
            min(most_pairs(drawn), size // 2) >= self._needed.pairs
            or self._search.most_within(drawn, size, points - 1)[0] >= points
            or bool(whole_rack(drawn, drawn.size - size, points))
        )


# A turn is looked at to choose its discard, and again to say why.
outlook = lru_cache(maxsize=1)(Outlook)
