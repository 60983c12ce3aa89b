"""Tiles and melds out of a field, or out of Python's values.

A reader takes the value, and the field's name for any error. An absent field has no tiles.
"""

from typing import Literal

from okey.errors import Note, bad_field, bad_input, bad_request, in_field
from okey.melds import SHORTEST, Meld, read_meld
from okey.notation import plain_codes, read_groups
from okey.reading.fields import Fields, Tiles, decoded
from okey.rules import read_rules
from okey.setting import Setting
from okey.tiles import FACES, Piece, Tile

Game = Literal["101", "14"]

_BY_CODE = {tile.code: tile for tile in FACES}


def read_setting(request: Fields, game: Game | None = None) -> Setting:
    """The rules and the indicator. `game` is for an op that only one of the two games has."""
    usual = "classic" if game == "14" else "101"
    rules = read_rules(request.get("rules", usual), usual)
    if game and rules.is_101 != (game == "101"):
        raise bad_field("rules", f"input.only-{game}", name=request["op"])
    return Setting(rules, read_indicator(request.get("indicator")))


def read_indicator(given: object) -> Tile | None:
    if given is None or given in ("", []):
        return None
    indicator = printed_tile(given, "indicator")
    if not indicator.number:
        raise bad_field("indicator", "input.joker-indicator", tile=indicator)
    return indicator


def printed_groups(given: object, field: str) -> list[list[Piece]]:
    """Groups of tiles as they are printed, whatever the indicator."""
    if given is None:
        return []
    parts = [given] if isinstance(given, str) else decoded(Tiles, given, field)
    parts = [parts] if isinstance(parts, str) else parts
    texts = [part if isinstance(part, str) else " ".join(part) for part in parts]
    with in_field(field):
        groups = read_groups(" | ".join(texts))
    is_flat_list = all(isinstance(part, str) for part in parts) and len(groups) == len(parts) > 1
    if is_flat_list and all(len(group) == 1 for group in groups):
        return [[group[0] for group in groups]]
    return groups


def printed_tile(given: object, field: str) -> Tile:
    if isinstance(given, str) and given in _BY_CODE:
        return _BY_CODE[given]
    return _only_tile(printed_groups(given, field), field)


def played_groups(given: object, field: str, setting: Setting) -> list[list[Piece]]:
    """Groups of tiles as they play in this deal, not yet judged as melds."""
    groups = printed_groups(given, field)
    with in_field(field):
        return [[_as_played(piece, setting) for piece in group] for group in groups]


def read_row(given: object, field: str, setting: Setting) -> list[Piece]:
    """The tiles of one would-be meld."""
    groups = played_groups(given, field, setting)
    if len(groups) != 1:
        raise bad_field(field, "input.not-one-meld", count=len(groups))
    return groups[0]


def read_tiles(given: object, field: str, setting: Setting) -> tuple[Tile, ...]:
    if tiles := plain_codes(given, setting.okey):
        return tiles
    return tuple(piece.tile for group in played_groups(given, field, setting) for piece in group)


def read_tile(given: object, field: str, setting: Setting) -> Tile:
    return _only_tile(played_groups(given, field, setting), field)


def read_table(given: object, setting: Setting, field: str = "table") -> tuple[Meld, ...]:
    groups = played_groups(given, field, setting)
    table = []
    with in_field(field):
        setting.check_copies(piece.tile for group in groups for piece in group)
        for number, group in enumerate(groups, 1):
            meld = read_meld(group, setting)
            if isinstance(meld, Note):
                # Commas part tiles, but readers put them between melds too.
                key = "input.joined-melds" if len(group) >= 2 * SHORTEST else "input.bad-table"
                raise bad_input("bad-table", key, number=number, why=meld)
            table.append(meld)
    return tuple(table)


def _as_played(piece: Piece, setting: Setting) -> Piece:
    tile = setting.as_played(piece.tile)
    face = setting.face(tile)
    if face and piece.pin not in (None, face):
        raise bad_request("input.false-pin", face=face, pin=piece.pin)
    return Piece(tile, None if face else piece.pin)


def _only_tile(groups: list[list[Piece]], field: str) -> Tile:
    pieces = [piece for group in groups for piece in group]
    if len(pieces) != 1:
        raise bad_field(field, "input.not-one-tile", count=len(pieces))
    if pieces[0].pin:
        raise bad_field(field, "input.pinned-tile")
    return pieces[0].tile
