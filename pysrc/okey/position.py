"""What one seat can see, and the check of what a real table could show.

Seats count from the player's own, 0, in the order of play: 1 is the next player, 2 the partner's
seat and 3 the previous player.
"""

from collections import Counter
from collections.abc import Iterable
from typing import Literal, NamedTuple

from okey.errors import bad_field, bad_input
from okey.melds import Meld
from okey.moves import Opening, Place, Turn
from okey.rules import SEATS, Opened, Rules
from okey.setting import Setting
from okey.tiles import FULL_SET, Tile, Tiles

OWN, NEXT, OPPOSITE, PREVIOUS = range(SEATS)
LARGEST_RACK = 22


class Other(NamedTuple):
    """Another player, and how many tiles they hold."""

    opened: Opened
    tiles: int


class LaidOkey(NamedTuple):
    """Who put an okey into the meld numbered `to`. In a set it has no fixed face."""

    to: int
    face: Tile | None
    seat: int

    def is_freed_by(self, exchange: Place, setting: Setting) -> bool:
        return self.to == exchange.to and self.face in (None, setting.face(exchange.tile))


class Position(NamedTuple):
    """A game gives one, and a request or an exercise describes one. It holds no hidden tile."""

    setting: Setting
    rack: Tiles = ()
    table: tuple[Meld, ...] = ()
    opened: Opened = "melds"
    offer: Tile | None = None
    """The top of the previous player's pile, while the draw is still to be made."""
    taken: Tile | None = None
    """The discard that this turn began with."""
    last_opening: Opening = Opening()
    stock: int = 0
    others: tuple[Other, ...] = ()
    piles: tuple[Tiles, ...] = ((),) * SEATS
    """Each seat's discards, the top one last. Those of nobody in particular lie opposite."""
    known: tuple[Tiles, ...] = ((),) * SEATS
    """The tiles that everybody saw enter each rack, and has not seen leave."""
    phase: Literal["draw", "play"] = "play"
    left_out: tuple[str, ...] = ("stock", "others", "turns")
    """The fields that were not described, so that their values say nothing."""

    # Only a game knows the rest.
    turns: int = 0
    begun: Turn | None = None
    """In 101, the turn as far as it has been played."""
    shown: int | None = None
    may_show: bool = False
    okeys: tuple[LaidOkey, ...] = ()
    fines: tuple[int, ...] = (0,) * SEATS
    """The points that each seat owes so far."""
    is_discard_fined: bool = False
    """Whether the previous player paid for the last discard."""
    has_failed: bool = False
    """Whether an opening has been fined in this turn."""

    @property
    def rules(self) -> Rules:
        return self.setting.rules

    @property
    def seen(self) -> Tiles:
        """The discards that lie face up, apart from the offer."""
        discards = sum(self.piles, ())
        return discards[:-1] if self.offer else discards

    @property
    def picked(self) -> Tiles:
        """What the next player was seen to take, and still holds."""
        return self.known[NEXT]

    @property
    def turn(self) -> Turn:
        """In 101. Before the draw, it is that of the rack as it stands."""
        start = (self.setting, self.rack, self.table, self.opened, self.last_opening, self.taken)
        return self.begun or Turn(*start)

    def unseen(self) -> Counter[Tile]:
        """The tiles that could be in the stock, for all this seat knows."""
        places = (self.rack, tiles_on(self.table), *self.piles, *self.known[NEXT:])
        return self.setting.unseen(tile for tiles in places for tile in tiles)

    def taking(self, offer: Tile) -> "Position":
        piles = (*self.piles[:PREVIOUS], self.piles[PREVIOUS][:-1])
        rack = (*self.rack, offer)
        return self._replace(phase="play", rack=rack, piles=piles, offer=None, taken=offer)

    def drawing(self, tile: Tile) -> "Position":
        return self._replace(
            phase="play", rack=(*self.rack, tile), offer=None, stock=self.stock - 1
        )

    def after(self, turn: Turn) -> "Position":
        """Once this much of a turn of 101 has been played."""
        return self._replace(rack=turn.rack, table=turn.table, opened=turn.opened, begun=turn)


def tiles_on(table: Iterable[Meld]) -> Tiles:
    return tuple([tile for meld in table for tile in meld.tiles])


def fullest_stock(rules: Rules) -> int:
    """What the racks and the indicator leave."""
    return len(FULL_SET) - 1 - SEATS * rules.rack_size - rules.starter_extra_tile


def check_rack(rack: Tiles, setting: Setting, beside: Tiles = ()) -> None:
    if len(rack) > LARGEST_RACK:
        error = bad_input("too-large", "input.large-rack", limit=LARGEST_RACK, count=len(rack))
        raise error.at("rack")
    setting.check_copies(beside + rack, "rack")


def check(position: Position) -> None:
    """Refuses what no table could show. A position may still lack what a question needs."""
    setting, rack, offer, taken = position.setting, position.rack, position.offer, position.taken
    size, tiles = setting.rules.rack_size, tiles_on(position.table)
    setting.check_copies(tiles, "table")
    check_rack(rack, setting, tiles)
    tiles += rack
    elsewhere = {
        "offer": (offer,) if offer else (),
        "picked": position.picked,
        "seen": position.seen,
    }
    for field, more in elsewhere.items():
        tiles += more
        if len(tiles) > len(FULL_SET):
            raise bad_input("too-large", "input.many-tiles", limit=len(FULL_SET)).at(field)
        if more:
            setting.check_copies(tiles, field)
    if taken and taken not in rack:
        raise bad_field("taken", "input.taken-not-held", tile=taken)
    if offer and taken:
        raise bad_field("offer", "coach.offer-and-taken")
    if offer and len(rack) > size:
        raise bad_field("offer", "coach.offer-after-draw", size=size)
    if taken and position.phase == "draw":
        raise bad_field("taken", "coach.taken-before-draw", size=size + 1)
    if "others" not in position.left_out and len(position.others) != SEATS - 1:
        raise bad_field("others", "coach.three-others", given=len(position.others))
    # With no tile left to draw, the deal has ended before this turn.
    least, most = int(position.phase == "draw"), fullest_stock(setting.rules)
    is_in_range = type(position.stock) is int and least <= position.stock <= most
    if "stock" not in position.left_out and not is_in_range:
        raise bad_field("stock", "input.not-a-number", low=least, high=most)
