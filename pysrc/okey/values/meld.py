"""A run, a set or a pair."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from okey import melds as engine
from okey.errors import BadInput, Note, bad_field, in_field
from okey.messages import say
from okey.moves import Place
from okey.picture import picture_of
from okey.placing import Action, End, place
from okey.reading.fields import Speaking
from okey.reading.tiles import read_row, read_setting
from okey.rules import AnyRules
from okey.setting import Setting
from okey.tiles import Piece, Tile, codes
from okey.values.moves import Verdict, checked_move

AnyTiles = str | Iterable[Tile | str]
"""Text, or tiles one by one."""


@dataclass(frozen=True)
class Placement(Verdict):
    """`meld` is the meld afterwards, and after a refusal as it was."""

    meld: "Meld"
    action: Action | None = None
    end: End | None = None


@dataclass(frozen=True, repr=False)
class Meld:
    """Made by `parse`, or found on a table.

    >>> Meld.parse("red 4-okey-6").place(Tile.parse("R5")).action
    'exchange'
    """

    kind: engine.Kind
    tiles: tuple[Tile, ...]
    faces: tuple[Tile, ...]
    """What each tile plays as."""
    pieces: tuple[Piece, ...]
    """The tiles with each wild one pinned, for `Lay` and `Win`."""
    points: int
    _meld: engine.Meld
    _setting: Setting = field(compare=False)
    _lang: str = field(compare=False)

    @classmethod
    def parse(
        cls,
        tiles: AnyTiles,
        *,
        rules: AnyRules = "101",
        indicator: Tile | str | None = None,
        lang: str = "en",
    ) -> "Meld":
        """Tiles that make no meld raise `BadInput`, whose `code` is the reason."""
        with Speaking(lang) as known:
            setting = read_setting({"rules": rules, "indicator": indicator})
            pieces = read_row(tiles, "tiles", setting)
            setting.check_copies((piece.tile for piece in pieces), "tiles")
            meld = engine.read_meld(pieces, setting)
            if isinstance(meld, Note):
                raise BadInput(meld, meld.reason, "tiles")
        return public_meld(meld, setting, known)

    def place(
        self, tile: Tile, *, end: End | None = None, action: Action | None = None
    ) -> Placement:
        """What the tile does here in 101, for a player who has opened."""
        setting = self._setting
        with Speaking(self._lang):
            if not setting.rules.is_101:
                raise bad_field("rules", "input.only-101", name="place")
            played = checked_move(Place(tile, 1, end, action), setting).tile
            with in_field("tile"):
                setting.check_copies((*self.tiles, played))
                setting.face(played)
            placing = place(self._meld, played, setting, end, action)
        if isinstance(placing, Note):
            return Placement(False, placing.reason, say(placing, self._lang), self)
        why, after = placing.note, public_meld(placing.meld, setting, self._lang)
        return Placement(True, why.reason, say(why, self._lang), after, placing.action, placing.end)

    def __iter__(self) -> Iterator[Piece]:
        return iter(self.pieces)

    def __len__(self) -> int:
        return len(self.tiles)

    def __str__(self) -> str:
        return " ".join(codes(self.pieces))

    def __repr__(self) -> str:
        return f"<Meld {self}>"

    def _repr_svg_(self) -> str:
        return picture_of(self._lang, indicator=self._setting.indicator, table=[self._meld])["svg"]


def public_meld(meld: engine.Meld, setting: Setting, lang: str) -> Meld:
    return Meld(meld.kind, meld.tiles, meld.faces, meld.pieces, meld.points, meld, setting, lang)
