"""What each tile means in one deal, given the rules and the indicator."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from okey.errors import InputError
from okey.rules import Rules
from okey.tiles import COPIES, FACES, FALSE_JOKER, OKEY, Tile, okey_for


class Setting(NamedTuple):
    """The rules and the indicator. Everywhere past `as_played`, a wild okey is `OKEY`."""

    rules: Rules = Rules()
    indicator: Tile | None = None

    @property
    def okey(self) -> Tile | None:
        """The face printed on the okey, when the indicator is known."""
        return okey_for(self.indicator) if self.indicator else None

    def as_played(self, printed: Tile) -> Tile:
        return OKEY if printed == self.okey else printed

    def is_wild(self, tile: Tile) -> bool:
        return tile == OKEY or (tile == FALSE_JOKER and self.rules.false_joker_wild)

    def face(self, tile: Tile) -> Tile | None:
        """The face that a tile plays as, or None for a wild one."""
        if tile.number:
            return tile
        if self.is_wild(tile):
            return None
        if self.indicator is None:
            raise InputError("needs-indicator", "input.needs-indicator")
        return okey_for(self.indicator)

    def tile_for(self, face: Tile) -> Tile:
        """The tile that plays as a face: for the okey's own face, a false joker."""
        return FALSE_JOKER if face == self.okey else face

    def in_play(self) -> Counter[Tile]:
        """How many of each tile can be drawn or held."""
        stock = Counter({self.as_played(tile): COPIES for tile in (*FACES, FALSE_JOKER, OKEY)})
        if self.indicator:
            stock[self.indicator] -= 1
        return stock

    def check_copies(self, tiles: Iterable[Tile]) -> None:
        """Refuse a position that holds more of a tile than the box does."""
        for tile, count in Counter(tiles).items():
            if tile == self.indicator and count >= COPIES:
                raise InputError("too-many-copies", "input.indicator-copies", tile=tile)
            if count > COPIES:
                raise InputError("too-many-copies", "input.too-many-copies", tile=tile, count=count)
