"""What each tile means in one deal, given the rules and the indicator."""

from collections import Counter
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from okey.errors import bad_input
from okey.rules import Rules
from okey.tiles import COPIES, FACES, FALSE_JOKER, OKEY, Tile, okey_for

# Every tile's count in one number, ten bits each: adding these is far quicker than a `Counter`.
_TALLY = {tile: 1 << 10 * at for at, tile in enumerate((*FACES, FALSE_JOKER, OKEY, None))}
_ONE_EACH = sum(_TALLY.values())
_FOUR_OR_MORE = _ONE_EACH * 0b1111111100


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
            raise bad_input("needs-indicator", "input.needs-indicator")
        return okey_for(self.indicator)

    def tile_for(self, face: Tile) -> Tile:
        """The tile that plays as a face: for the okey's own face, a false joker."""
        return FALSE_JOKER if face == self.okey else face

    def in_play(self) -> Counter[Tile]:
        """How many of each tile can be drawn or held."""
        return _in_play(self.indicator).copy()

    def unseen(self, known: Iterable[Tile]) -> Counter[Tile]:
        """The tiles in play that are not among these."""
        unseen = self.in_play()
        if not self.indicator and not self.rules.false_joker_wild:
            # The false jokers are counted already, as the face that nobody has named.
            del unseen[FALSE_JOKER]
        for tile in known:
            unseen[tile] -= 1
            if unseen[tile] <= 0:
                del unseen[tile]
        return unseen

    def check_copies(self, tiles: Iterable[Tile], field: str | None = None) -> None:
        """Refuse more of a tile than the box holds."""
        tiles = tuple(tiles)
        tally = sum(map(_TALLY.__getitem__, tiles), _TALLY[self.indicator])
        if not (tally + _ONE_EACH) & _FOUR_OR_MORE:
            return
        if self.indicator and tiles.count(self.indicator) >= COPIES:
            error = bad_input("too-many-copies", "input.indicator-copies", tile=self.indicator)
        else:
            tile, count = Counter(tiles).most_common(1)[0]
            error = bad_input("too-many-copies", "input.too-many-copies", tile=tile, count=count)
        raise error.at(field)


@cache
def _in_play(indicator: Tile | None) -> Counter[Tile]:
    as_played = Setting(indicator=indicator).as_played
    tiles = Counter({as_played(tile): COPIES for tile in (*FACES, FALSE_JOKER, OKEY)})
    return tiles - Counter([indicator] if indicator else [])
