"""Tiles as text for a text box, which `parse` reads back the same in that language."""

from typing import TypedDict

from okey.errors import BadInput, Note
from okey.melds import Meld, read_meld
from okey.notation.writing import write_groups
from okey.reading.decoding import required
from okey.reading.fields import Codes, Request, Tiles
from okey.reading.tiles import printed_groups, read_setting
from okey.setting import Setting
from okey.tiles import Piece, codes


class WriteRequest(Request, total=False):
    tiles: Tiles
    table: Tiles


class WriteReply(TypedDict):
    groups: list[Codes]
    """As printed."""
    text: str
    """It leaves out a pin where the meld reads the same without it."""


def answer(request: WriteRequest, lang: str) -> WriteReply:
    setting = read_setting(request)
    field = "table" if "table" in request else "tiles"
    groups = printed_groups(required(request.get(field), field), field)
    return {
        "groups": [codes(group) for group in groups],
        "text": write_groups((_plainest(group, setting) for group in groups), lang),
    }


def _plainest(pieces: list[Piece], setting: Setting) -> list[Piece]:
    plain = [Piece(piece.tile) for piece in pieces]
    try:
        same = plain == pieces or _reading(plain, setting) == _reading(pieces, setting)
    except BadInput:
        # With a false joker and no indicator yet, no pin is known to be idle.
        return pieces
    return plain if same else pieces


def _reading(pieces: list[Piece], setting: Setting) -> Meld | Note:
    return read_meld([Piece(setting.as_played(tile), pin) for tile, pin in pieces], setting)
