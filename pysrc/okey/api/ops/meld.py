"""Whether tiles make a meld.

Takes `tiles`. Gives `legal`, `tiles`, `reason` and `message`; for a meld also `kind` and `points`.
"""

from okey.api.positions import meld_codes, read_row, read_setting
from okey.api.request import Reply, Request
from okey.errors import Note
from okey.melds import describe, read_meld
from okey.tiles import codes


def answer(request: Request) -> Reply:
    setting = read_setting(request)
    pieces = read_row(request, "tiles", setting)
    with request.reading("tiles"):
        setting.check_copies(piece.tile for piece in pieces)
    meld = read_meld(pieces, setting)
    if isinstance(meld, Note):
        return {"legal": False, "tiles": codes(pieces), **request.explain(meld)}
    return {
        "legal": True,
        "kind": meld.kind,
        "tiles": meld_codes(meld),
        "points": meld.points,
        **request.explain(describe(meld, setting)),
    }
