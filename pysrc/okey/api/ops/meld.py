"""Whether tiles make a meld."""

from typing import NotRequired

from okey.api.fields import Explained, explain, meld_codes
from okey.errors import Note
from okey.melds import Kind, describe, read_meld
from okey.messages import say
from okey.reading.fields import Codes, Request, Tiles
from okey.reading.tiles import read_row, read_setting
from okey.tiles import codes


class MeldRequest(Request):
    tiles: Tiles


class MeldReply(Explained):
    legal: bool
    tiles: Codes
    kind: NotRequired[Kind]
    points: NotRequired[int]


def answer(request: MeldRequest, lang: str) -> MeldReply:
    setting = read_setting(request)
    pieces = read_row(request["tiles"], "tiles", setting)
    setting.check_copies((piece.tile for piece in pieces), "tiles")
    meld = read_meld(pieces, setting)
    if isinstance(meld, Note):
        why = say(meld, lang)
        return {"legal": False, "tiles": codes(pieces), "reason": meld.reason, "message": why}
    return {
        "legal": True,
        "kind": meld.kind,
        "tiles": meld_codes(meld),
        "points": meld.points,
        **explain(describe(meld, setting), lang),
    }
