"""One tile onto one table meld.

Takes `meld`, `tile`; optional `opened`, `rack`, `end`, `action`. Gives `legal`, `meld`
(afterwards), `reason` and `message`; if legal also `action`, the `end` of a run, and `ends` or
`actions` where there was a choice.
"""

from okey.api.positions import check_position, read_rack, read_setting, read_table_meld, read_tile
from okey.api.request import Reply, Request
from okey.api.turns import placing_fields, read_choices
from okey.moves import Place
from okey.rules import OPENED


def answer(request: Request) -> Reply:
    setting = read_setting(request, "101")
    meld = read_table_meld(request, setting)
    tile = read_tile(request, "tile", setting)
    rack = read_rack(request, setting, [meld]) if request.has("rack") else None
    if rack is None:
        with request.reading("tile"):
            check_position(setting, [tile], [meld])
    opened = request.choice("opened", OPENED, "melds")
    move = Place(tile, 1, *read_choices(request))
    return placing_fields(request, setting, meld, move, opened, rack)
