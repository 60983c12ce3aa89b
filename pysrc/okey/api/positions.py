"""Tiles, racks, tables and turns out of a request, and melds into a reply."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Literal

from okey.api.limits import MAX_RACK
from okey.api.request import Request
from okey.errors import InputError, Note, bad_request
from okey.melds import SHORTEST, Meld, read_meld
from okey.moves import Opening, Turn
from okey.notation import plain_codes, read_groups
from okey.rules import OPENED
from okey.setting import Setting
from okey.tiles import FALSE_JOKER, FULL_SET, OKEY, Piece, Tile, codes

_LARGEST_OPENING = 300


def read_setting(request: Request, game: Literal["101", "14"] | None = None) -> Setting:
    """The rules and the indicator. `game` is for an op that only one of the two games has."""
    rules = request.rules("classic" if game == "14" else "101")
    if game and rules.is_101 != (game == "101"):
        raise request.fault("rules", f"input.only-{game}", name=request.fields.get("op"))
    return Setting(rules, read_indicator(request))


def read_indicator(request: Request) -> Tile | None:
    if request.fields.get("indicator") in (None, "", []):
        return None
    with request.reading("indicator"):
        indicator = _only_tile(written_groups(request, "indicator"))
        if not indicator.number:
            raise bad_request("input.joker-indicator", tile=indicator)
    return indicator


def written_groups(request: Request, name: str) -> list[list[Piece]]:
    """A field's tiles as written: text, a list of codes, or a list of either for several melds."""
    value = request.value(name)
    parts = value if isinstance(value, list | tuple) else [value]
    texts = []
    for part in parts:
        words = part if isinstance(part, list | tuple) else [part]
        if not all(isinstance(word, str) for word in words):
            raise request.fault(name, "input.not-tiles")
        texts.append(" ".join(words))
    with request.reading(name):
        groups = read_groups(" | ".join(texts))
    is_flat_list = all(isinstance(part, str) for part in parts) and len(groups) == len(parts) > 1
    if is_flat_list and all(len(group) == 1 for group in groups):
        return [[group[0] for group in groups]]
    return groups


def read_melds_as_written(request: Request, name: str, setting: Setting) -> list[list[Piece]]:
    """A field's tiles as they play in this deal, not yet judged as melds."""
    with request.reading(name):
        groups = written_groups(request, name)
        return [[_as_played(piece, setting) for piece in group] for group in groups]


def read_row(request: Request, name: str, setting: Setting) -> list[Piece]:
    """The tiles of one would-be meld."""
    groups = read_melds_as_written(request, name, setting)
    if len(groups) != 1:
        raise request.fault(name, "input.not-one-meld", count=len(groups))
    return groups[0]


def read_tiles(request: Request, name: str, setting: Setting) -> tuple[Tile, ...]:
    if tiles := plain_codes(request.value(name)):
        okey = setting.okey
        if okey is not None:
            return tuple([OKEY if tile == okey else tile for tile in tiles])
        if FALSE_JOKER not in tiles:
            return tiles
    groups = read_melds_as_written(request, name, setting)
    return tuple(piece.tile for group in groups for piece in group)


def read_tile(request: Request, name: str, setting: Setting) -> Tile:
    with request.reading(name):
        return _only_tile(read_melds_as_written(request, name, setting))


def read_rack(
    request: Request, setting: Setting, table: Iterable[Meld] = (), name: str = "rack"
) -> tuple[Tile, ...]:
    """A rack, checked for its size and for copies together with the table and the indicator."""
    rack = read_tiles(request, name, setting)
    with request.reading(name):
        if len(rack) > MAX_RACK:
            raise InputError("too-large", "input.large-rack", limit=MAX_RACK, count=len(rack))
        check_position(setting, rack, table)
    return rack


def read_table(request: Request, setting: Setting, name: str = "table") -> tuple[Meld, ...]:
    """The melds on the table; none if the field is absent."""
    groups = read_melds_as_written(request, name, setting) if request.has(name) else []
    table = []
    with request.reading(name):
        setting.check_copies(piece.tile for group in groups for piece in group)
        for number, group in enumerate(groups, 1):
            meld = read_meld(group, setting)
            if isinstance(meld, Note):
                # Commas part tiles, but readers put them between melds too.
                key = "input.joined-melds" if len(group) >= 2 * SHORTEST else "input.bad-table"
                raise InputError("bad-table", key, number=number, why=meld)
            table.append(meld)
    return tuple(table)


def read_table_meld(request: Request, setting: Setting) -> Meld:
    """The one table meld in the field `meld`."""
    read_row(request, "meld", setting)
    return read_table(request, setting, "meld")[0]


def read_turn(request: Request) -> Turn:
    """The start of a turn in 101: `rack`, `table`, `opened`, `last_opening` and `taken`."""
    setting = read_setting(request, "101")
    table = read_table(request, setting)
    rack = read_rack(request, setting, table)
    taken = read_tile(request, "taken", setting) if request.has("taken") else None
    if taken and taken not in rack:
        raise request.fault("taken", "input.taken-not-held", tile=taken)
    opened = request.choice("opened", OPENED, "melds")
    return Turn(setting, rack, table, opened, read_last_opening(request), taken)


def read_last_opening(request: Request) -> Opening:
    if not request.has("last_opening"):
        return Opening()
    last = request.child("last_opening", Opening._fields)
    return Opening(
        last.integer("points", 0, _LARGEST_OPENING, 0), last.integer("pairs", 0, MAX_RACK // 2, 0)
    )


def check_position(setting: Setting, rack: Sequence[Tile], table: Iterable[Meld] = ()) -> None:
    tiles = [*rack, *[tile for meld in table for tile in meld.tiles]]
    if len(tiles) > len(FULL_SET):
        raise InputError("too-large", "input.many-tiles", limit=len(FULL_SET))
    setting.check_copies(tiles)


def meld_codes(meld: Meld) -> list[str]:
    return list(_meld_codes(meld))


def table_codes(table: Iterable[Meld]) -> list[list[str]]:
    return list(map(list, map(_meld_codes, table)))


@lru_cache(maxsize=1024)
def _meld_codes(meld: Meld) -> tuple[str, ...]:
    return tuple(codes(meld.pieces))


def _as_played(piece: Piece, setting: Setting) -> Piece:
    tile = setting.as_played(piece.tile)
    face = setting.face(tile)
    if face and piece.pin not in (None, face):
        raise bad_request("input.false-pin", face=face, pin=piece.pin)
    return Piece(tile, None if face else piece.pin)


def _only_tile(groups: list[list[Piece]]) -> Tile:
    pieces = [piece for group in groups for piece in group]
    if len(pieces) != 1:
        raise bad_request("input.not-one-tile", count=len(pieces))
    if pieces[0].pin:
        raise bad_request("input.pinned-tile")
    return pieces[0].tile
