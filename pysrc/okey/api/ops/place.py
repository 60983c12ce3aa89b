"""One tile onto one table meld."""

from typing import NotRequired

from okey.api.turns import Placed, placed_fields
from okey.moves import Place
from okey.placing import Action, End
from okey.reading.fields import Request, Tiles
from okey.reading.positions import read_turn
from okey.reading.tiles import read_tile
from okey.rules import Opened


class PlaceRequest(Request):
    meld: Tiles
    tile: Tiles
    opened: NotRequired[Opened]
    rack: NotRequired[Tiles]
    end: NotRequired[End]
    action: NotRequired[Action]


def answer(request: PlaceRequest, lang: str) -> Placed:
    setting, held, (meld,), opened, *_ = read_turn(request)
    tile, rack = read_tile(request["tile"], "tile", setting), held if "rack" in request else None
    if rack is None:
        setting.check_copies((*meld.tiles, tile), "tile")
    move = Place(tile, 1, request.get("end"), request.get("action"))
    return placed_fields(setting, meld, move, opened, rack, lang)
