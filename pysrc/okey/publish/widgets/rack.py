"""`okey-rack`: the rack lab."""

from okey.publish import drawing
from okey.publish.block import Block
from okey.publish.claims import POSITION

FIELDS = frozenset({*POSITION, "seed", "sync-url"})


def render(block: Block) -> str:
    position = block.remember({"op": "position", **block.given("rack", "table")})
    return drawing.position(position, block.lang)
