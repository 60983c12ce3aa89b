"""Builds positions out of one box of tiles, so that no tile is used more often than it exists."""

from collections import Counter
from collections.abc import Callable, Iterable
from typing import TypeVar

from okey.chance import Chance
from okey.exercises.counted import go_together
from okey.exercises.model import DeadEnd, require
from okey.melds import SHORTEST, Meld, run_from, set_of
from okey.placing import Placing, accepts, place
from okey.position import Position
from okey.rules import Rules
from okey.setting import Setting
from okey.tiles import COLOURS, FACES, HIGHEST, OKEY, Tile, in_order

T = TypeVar("T")

_TRIES = 30


class PositionBuilder:
    """Each method adds one ingredient. Links depend on the exact use that it makes of `chance`."""

    def __init__(self, rules: Rules, chance: Chance) -> None:
        self.chance = chance
        self.setting = Setting(rules, chance.choice(FACES))
        self.table: list[Meld] = []
        self.rack: list[Tile] = []
        self._box = self.setting.in_play()
        self._grown: list[Meld] = []
        """The table as it will be once the rack's lay-offs and exchanges are made."""

    @property
    def position(self) -> Position:
        """Of the rack alone."""
        return Position(self.setting, in_order(self.rack))

    def fill(self, size: int, add: Callable[[], None]) -> None:
        while len(self.rack) < size:
            add()

    def table_meld(self) -> None:
        self.table.append(self._meld(self._take_meld(self._faces)))
        self._grown.append(self.table[-1])

    def rack_meld(self, lowest: int = 1) -> None:
        self.rack += self._take_meld(lambda: self._faces(lowest))

    def rack_fragment(self, lowest: int = 1) -> None:
        """Two tiles that need a third."""
        shuffled = self.chance.shuffled
        self.rack += self._take_meld(lambda: shuffled(self._faces(lowest)[:SHORTEST])[:2])

    def rack_okey(self) -> None:
        self.rack += self._take([OKEY])

    def exchange(self) -> None:
        """A meld with an okey, and in the rack the tile that frees it."""

        def settled() -> list[Tile]:
            faces = self._faces()
            return faces if faces[0].number != faces[1].number else self._set(faces[0].number)

        faces = self._take_meld(settled)
        self._hide(faces, faces, self.chance.choice(faces))

    def guarded_exchange(self) -> None:
        """A three-tile set with an okey, and in the rack both of its missing colours."""
        faces = self._take_meld(lambda: self._set(1 + self.chance.below(HIGHEST)))
        self.rack.append(faces[-1])
        self._hide(faces[:-1], faces, faces[0])

    def lay_off(self, bridged: bool = False) -> None:
        """A tile that fits the table as it has grown; if `bridged`, only beyond an okey."""
        options = []
        for at, meld in enumerate(self._grown):
            if bridged:
                bridge = place(meld, OKEY, self.setting)
                if not isinstance(bridge, Placing) or bridge.end != "high":
                    continue
                meld = bridge.meld
            for tile in _beside(meld):
                placing = place(meld, tile, self.setting, action="lay-off")
                if self._box[tile] and isinstance(placing, Placing):
                    options += [(at, tile, placing.meld)] * (not bridged or placing.end == "high")
        at, tile, self._grown[at] = self._pick(options)
        self.rack += self._take([tile])

    def lure(self) -> None:
        """A set for the rack, which falls apart if the one tile that fits the table goes there."""
        runs = [meld for meld in self.table if meld.kind == "run"]
        bait = self._pick([tile for meld in runs for tile in _beside(meld) if self._box[tile]])
        others = [tile for tile in self._set(bait.number) if tile != bait and self._box[tile]]
        require(len(others) >= SHORTEST - 1)
        self.rack += self._take([bait, *others[: SHORTEST - 1]])

    def crossing(self) -> None:
        """A run of four for the rack, which is worth more as three and a set of its lowest tile."""

        def tiles() -> list[Tile]:
            first, *others = self._set(4 + self.chance.below(6))[:SHORTEST]
            return [*others, *(Tile(first.colour, first.number + step) for step in range(4))]

        self.rack += self._take_meld(tiles)

    def stray(self) -> None:
        """A tile that goes with none in the rack."""
        self._add_one(
            tile
            for tile in self._left()
            if not any(go_together(tile, held, self.setting) or tile == held for held in self.rack)
        )

    def near_miss(self) -> None:
        """A tile that looks as if it belonged to a table meld, and fits none."""
        shown = {face.number for meld in self._grown for face in meld.faces}
        alike = [tile for tile in self._left() if {tile.number - 1, tile.number} & shown]
        self._add_one(tile for tile in alike if not self._fits(tile))

    def neighbour(self) -> None:
        """A tile that offers one of the rack's tiles a second use."""
        self._add_one(
            tile
            for tile in self._left()
            if tile not in self.rack
            and any(
                tile.number == held.number
                or (tile.colour == held.colour and abs(tile.number - held.number) == 1)
                for held in self.rack
            )
        )

    def any_tile(self) -> None:
        self._add_one(self._left())

    def face_up(self, wanted: Iterable[Tile], count: int) -> tuple[Tile, ...]:
        """Up to `count` of the box's copies of the wanted tiles, taken out of play."""
        copies = [tile for tile in wanted if tile.number for _ in range(self._box[tile])]
        return in_order(self._take(self.chance.shuffled(copies)[:count]))

    def _left(self) -> list[Tile]:
        return [tile for tile in FACES if self._box[tile]]

    def _fits(self, tile: Tile) -> bool:
        return any(accepts(meld, tile, self.setting) for meld in (*self.table, *self._grown))

    def _pick(self, options: list[T]) -> T:
        require(options)
        return self.chance.choice(options)

    def _add_one(self, options: Iterable[Tile]) -> None:
        self.rack += self._take([self._pick(list(options))])

    def _take(self, tiles: list[Tile]) -> list[Tile]:
        require(not Counter(tiles) - self._box)
        self._box.subtract(tiles)
        return tiles

    def _take_meld(self, propose: Callable[[], list[Tile]]) -> list[Tile]:
        for _ in range(_TRIES):
            tiles = propose()
            if all(self._box[tile] for tile in tiles):
                return self._take(tiles)
        raise DeadEnd

    def _set(self, number: int) -> list[Tile]:
        return [Tile(colour, number) for colour in self.chance.shuffled(COLOURS)]

    def _faces(self, lowest: int = 1) -> list[Tile]:
        """A run or a set, mostly of three tiles."""
        length = SHORTEST + (self.chance.below(4) == 0)
        if self.chance.below(5) < 2:
            return self._set(lowest + self.chance.below(HIGHEST + 1 - lowest))[:length]
        colour = self.chance.choice(COLOURS)
        first = lowest + self.chance.below(HIGHEST + 2 - lowest - length)
        return [Tile(colour, first + step) for step in range(length)]

    def _meld(self, faces: list[Tile], hidden: Tile | None = None) -> Meld:
        tiles = [OKEY if face == hidden else face for face in faces]
        if faces[0].number == faces[1].number:
            return set_of(faces[0].number, tiles, self.setting)
        return run_from(faces[0], tiles, self.setting)

    def _hide(self, shown: list[Tile], whole: list[Tile], hidden: Tile) -> None:
        self._take([OKEY])
        self.rack.append(hidden)
        self.table.append(self._meld(shown, hidden))
        self._grown.append(self._meld(whole))


def _beside(meld: Meld) -> list[Tile]:
    first, last = meld.faces[0], meld.faces[-1]
    if meld.kind == "set":
        return [Tile(colour, first.number) for colour in COLOURS]
    numbers = (first.number - 1, last.number + 1)
    return [Tile(first.colour, number) for number in numbers if 1 <= number <= HIGHEST]
