"""The one reader of a position, and the fields that describe it."""

from typing import Annotated, NotRequired, TypedDict

from okey.errors import bad_field
from okey.moves import Opening, Turn
from okey.position import LARGEST_RACK, Other, Position, check, check_rack
from okey.reading.decoding import CHECKED_LATER, CLOSED, Between, required
from okey.reading.fields import Fields, Request, Tiles
from okey.reading.tiles import Game, read_row, read_setting, read_table, read_tile, read_tiles
from okey.rules import Opened
from okey.setting import Setting
from okey.tiles import Tile

_ONLY_101 = ("table", "opened", "last_opening", "others")
_MAY_BE_ASSUMED = ("opened", "seen", "stock", "others", "last_opening", "turns")


class OpeningToBeat(TypedDict, total=False):
    points: Annotated[int, Between(0, 300)]
    pairs: Annotated[int, Between(0, LARGEST_RACK // 2)]


LastOpening = Annotated[OpeningToBeat, CLOSED]


class OtherPlayer(TypedDict):
    opened: Opened
    tiles: Annotated[int, Between(1, LARGEST_RACK - 1)]


class PositionFields(Request, total=False):
    rack: Tiles
    """Before the draw if there is an `offer`, or if it is a whole rack of 14 or 21."""
    table: Tiles
    opened: Opened
    seen: Tiles
    """Discards that lie face up, apart from the offer."""
    picked: Tiles
    """What the next player was seen to take, and still holds."""
    stock: Annotated[int, CHECKED_LATER]
    """Tiles left to draw."""
    offer: Tiles
    """The discard that may be taken."""
    taken: Tiles
    """The discard that was taken into the rack."""
    last_opening: LastOpening
    others: list[OtherPlayer]
    """The other three in the order of play, each with the tiles it holds."""


class TurnRequest(Request):
    """The start of a turn in 101."""

    rack: Tiles
    table: NotRequired[Tiles]
    opened: NotRequired[Opened]
    taken: NotRequired[Tiles]
    last_opening: NotRequired[LastOpening]


def read_position(request: Fields, game: Game | None = None, *, drawn: bool = False) -> Position:
    """From whichever of the fields a request has. A `meld` is a table of one.

    `drawn` is for a question about a turn under way, whatever the size of the rack.
    """
    setting = read_setting(request, game)
    table = read_table(request.get("table"), setting)
    if "meld" in request:
        read_row(request["meld"], "meld", setting)
        table = read_table(request["meld"], setting, "meld")
    rack, picked, seen = (
        read_tiles(request.get(field), field, setting) for field in ("rack", "picked", "seen")
    )
    offer, taken = (
        read_tile(request[field], field, setting) if request.get(field) else None
        for field in ("offer", "taken")
    )
    size = setting.rules.rack_size
    has_opened = drawn or (setting.rules.is_101 and len(rack) < size)
    opened = request.get("opened", "melds" if has_opened else "none")
    is_to_draw = not drawn and (offer or (opened == "none" and len(rack) == size))
    position = Position(
        setting,
        rack,
        table,
        opened,
        offer,
        taken,
        Opening(**request.get("last_opening", {})),
        request.get("stock", 0),
        tuple(Other(**other) for other in request.get("others", ())),
        piles=((), (), seen, (offer,) if offer else ()),
        known=((), picked, (), ()),
        phase="draw" if is_to_draw else "play",
        left_out=tuple(field for field in _MAY_BE_ASSUMED if field not in request),
    )
    check(position)
    return position


def read_turn(request: Fields) -> Turn:
    return read_position(request, "101", drawn=True).turn


def read_whole_position(request: Fields) -> Position:
    """One in which there is a move to make."""
    required(request.get("rack"), "rack")
    position = read_position(request)
    for field in () if position.rules.is_101 else _ONLY_101:
        if request.get(field):
            raise bad_field(field, "coach.only-101")
    check_playable(position.rack, position.setting)
    return position


def check_playable(rack: tuple[Tile, ...], setting: Setting) -> None:
    if not setting.rules.is_101 and len(rack) - setting.rules.rack_size not in (0, 1):
        raise bad_field("rack", "win.rack-size", count=len(rack))
    if not rack:
        raise bad_field("rack", "best.empty-rack")


def read_rack(given: object, setting: Setting) -> tuple[Tile, ...]:
    """A rack with nothing beside it."""
    rack = read_tiles(given, "rack", setting)
    check_rack(rack, setting)
    return rack
