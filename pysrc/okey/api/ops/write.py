"""Tiles as text for a text box, which `parse` reads back the same in that language.

Takes `tiles` or `table`. Gives `text`. A pin is left out where the meld reads the same without it.
"""

from okey.api.positions import read_setting, written_groups
from okey.api.request import Reply, Request
from okey.melds import read_meld
from okey.notation.writing import write_groups
from okey.setting import Setting
from okey.tiles import Piece


def answer(request: Request) -> Reply:
    setting = read_setting(request)
    groups = written_groups(request, "table" if request.has("table") else "tiles")
    return {"text": write_groups((_plainest(group, setting) for group in groups), request.lang)}


def _plainest(pieces: list[Piece], setting: Setting) -> list[Piece]:
    plain = [Piece(piece.tile) for piece in pieces]
    same = plain == pieces or read_meld(plain, setting) == read_meld(pieces, setting)
    return plain if same else pieces
