"""What a reader typed, as tiles. With no `indicator`, they stay as printed."""

from typing import TypedDict

from okey.errors import in_field
from okey.messages import phrase
from okey.notation import read_groups
from okey.notation.writing import write_groups
from okey.reading.fields import Codes, Request
from okey.reading.tiles import read_setting
from okey.tiles import Piece, codes


class ParseRequest(Request):
    text: str
    """Its initials follow `lang`."""


class ParseReply(TypedDict):
    groups: list[Codes]
    tiles: Codes
    text: str
    """The same tiles, written out in the language."""
    message: str


def answer(request: ParseRequest, lang: str) -> ParseReply:
    setting = read_setting(request)
    with in_field("text"):
        typed = read_groups(request["text"], lang)
    groups = [[Piece(setting.as_played(tile), pin) for tile, pin in group] for group in typed]
    pieces = [piece for group in groups for piece in group]
    return {
        "groups": [codes(group) for group in groups],
        "tiles": codes(pieces),
        "text": write_groups(groups, lang),
        "message": phrase("tiles.read" if pieces else "tiles.none", lang, tiles=pieces),
    }
