"""A position as an SVG picture."""

from typing import Literal

from okey.errors import bad_input
from okey.picture import PictureReply, picture_of
from okey.reading.fields import Request, Tiles
from okey.reading.positions import read_position
from okey.reading.tiles import played_groups

LONGEST = {"title": 300, "caption": 1200}


class PictureRequest(Request, total=False):
    tiles: Tiles
    """Groups that need not be melds."""
    table: Tiles
    rack: Tiles
    title: str
    caption: str
    """A question or a verdict, under the tiles."""
    theme: Literal["light", "dark", "auto"]


def answer(request: PictureRequest, lang: str) -> PictureReply:
    setting, rack, table, *_ = read_position(request)
    title, caption = request.get("title", ""), request.get("caption", "")
    for field, text in (("title", title), ("caption", caption)):
        if len(text) > LONGEST[field]:
            raise bad_input("too-large", "input.long-text", limit=LONGEST[field]).at(field)
    return picture_of(
        lang,
        indicator=setting.indicator,
        tiles=played_groups(request.get("tiles"), "tiles", setting),
        table=table,
        rack=rack,
        title=title,
        caption=caption,
        dark=request.get("theme") == "dark",
    )
