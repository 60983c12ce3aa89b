"""`okey-setup`: how a table is set up and the tiles dealt, as a picture to step through.

The reader, in seat 0, deals. Stacks are counted from the dealer's left, in the order of play.
"""

from copy import deepcopy
from html import escape

from okey.explain.game import seat_name
from okey.messages import say
from okey.publish import drawing
from okey.publish.block import Block, BlockError, Fields
from okey.rules import SEATS
from okey.tiles import FULL_SET

_HEIGHT = 5
_THROWS = (3, 2)


def _count(block: Block, of: str) -> int:
    return int(block.ask({"op": "exercise", "task": "count-tiles", "of": of})["answer"])


class _SetupFrames:
    def __init__(self) -> None:
        stacks, spare = divmod(len(FULL_SET), _HEIGHT)
        self.now: Fields = {
            "stacks": [{"tiles": _HEIGHT} for _ in range(stacks)],
            "spare": spare,
            "racks": [0] * SEATS,
        }
        self.frames: list[Fields] = []

    def show(self, stage: str, **changes: object) -> None:
        self.now |= changes
        self.frames.append(deepcopy(self.now) | {"stage": stage})

    def give(self, seat: int, count: int) -> None:
        """From the stacks that follow the one with the indicator."""
        for _ in range(count):
            stack = next(each for each in self.now["stacks"][_THROWS[0] :] if each["tiles"])
            stack["tiles"] -= 1
            stack["taker"] = seat
        self.now["racks"][seat] += count


def _frames(block: Block) -> list[Fields]:
    table, chosen = _SetupFrames(), _THROWS[0] - 1
    in_order = [*range(1, SEATS), 0]
    table.show("stacks")
    table.now["stacks"][chosen]["tiles"] += table.now["spare"]
    table.show("spare", spare=0, die=_THROWS[0], chosen=chosen)
    table.show("indicator", die=_THROWS[1], turned=True)
    for seat in in_order * (_count(block, "hand") // _HEIGHT):
        table.give(seat, _HEIGHT)
    table.show("rounds", die=None)
    for seat in in_order:
        share = _count(block, "starter" if seat == in_order[0] else "hand")
        table.give(seat, share - table.now["racks"][seat])
    table.show("shares")
    table.show("stock")
    table.show("play")
    return table.frames


def render(block: Block) -> str:
    fields, frames = block.fields, _frames(block)
    notes = fields.get("notes", [])
    if len(notes) != len(frames) or "indicator" not in fields:
        raise BlockError(f"the picture needs an 'indicator', and 'notes' for {len(frames)} steps")
    names = [say(seat_name(seat), block.lang) for seat in range(SEATS)]
    fields["frames"] = {"names": names, "all": frames}
    return drawing.listing(map(escape, notes))
