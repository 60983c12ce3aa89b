"""`okey-puzzle`: without scripts, one puzzle with its answer."""

from okey.publish.block import Block, Fields
from okey.publish.widgets import exercise


def request(block: Block) -> Fields:
    theme = block.fields.get("puzzle-theme", "exchange")
    named = block.given("level", "seed", "date", "version")
    return {"op": "puzzle", "theme": theme, "seed": 1, **named}


def render(block: Block) -> str:
    return exercise.sample(block, request(block), "puzzle")
