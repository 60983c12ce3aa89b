"""The state of one deal, with every tile's place. Seats count from 0, in the order of play."""

from collections import Counter
from collections.abc import Iterable
from typing import Literal, NamedTuple, TypeVar

from okey.chance import Chance
from okey.errors import Note
from okey.game.acts import Act, PutBack, Take
from okey.melds import Meld
from okey.moves import Opening, Turn
from okey.position import LaidOkey, tiles_on
from okey.rules import SEATS, Opened, Rules
from okey.scoring import Ending, Fines
from okey.setting import Setting
from okey.tiles import FACES, FULL_SET, Tile, Tiles, in_order, okey_for

T = TypeVar("T")
Phase = Literal["draw", "play", "over"]
Outcome = Literal["finished", "stock-out", "turn-limit", "all-pairs"]

NOBODY_OPENED: tuple[Opened, ...] = ("none", "none", "none", "none")


class Event(NamedTuple):
    """A move as the whole table saw it, so never with a tile from the stock."""

    seat: int
    move: Act
    note: Note
    tile: Tile | None = None
    """The tile that was taken, put back, shown, placed or discarded."""
    fine: int = 0
    reshuffled: bool = False
    discarder_fine: int = 0
    """What the previous player pays, as this move completes an opening with their discard."""


class Deal(NamedTuple):
    setting: Setting
    seed: int
    number: int
    starter: int
    racks: tuple[Tiles, ...]
    stock: Tiles
    """Drawn from the end."""
    seat: int
    """Whose turn it is."""
    phase: Phase = "draw"
    piles: tuple[Tiles, ...] = ((),) * SEATS
    """What each seat has discarded, the top tile last."""
    known: tuple[Tiles, ...] = ((),) * SEATS
    """The tiles that everybody saw enter each rack, and has not seen leave."""
    turns: int = 0
    log: tuple[Event, ...] = ()
    shown: int | None = None

    drawn: Tile | None = None
    taken: Tile | None = None
    """These two are how the present turn began."""
    has_put_back: bool = False
    has_failed: bool = False

    table: tuple[Meld, ...] = ()
    laid_by: tuple[int, ...] = ()
    """Who laid each meld."""
    okeys: tuple[LaidOkey, ...] = ()
    opened: tuple[Opened, ...] = NOBODY_OPENED
    openings: tuple[Opening, ...] = (Opening(),) * SEATS
    """What each seat opened with."""
    to_beat: tuple[Opening, ...] = (Opening(),) * SEATS
    """The opening that each seat must beat, where openings escalate."""
    fines: tuple[Fines, ...] = (Fines(),) * SEATS
    taken_discards: tuple[int, ...] = (0,) * SEATS
    """Each seat's `Hand.taken_discard`."""
    turn: Turn | None = None
    """101, after the draw."""
    untouched: "Deal | None" = None
    """The deal before this turn's first move onto the table, once there is one."""

    outcome: Outcome | None = None
    ending: Ending | None = None
    waived_threshold: bool = False
    """Whether a whole rack finished the deal below the opening threshold."""
    winning: tuple[Meld, ...] = ()
    """How the winner of a 14-tile deal arranged the rack."""

    @property
    def rules(self) -> Rules:
        return self.setting.rules

    @property
    def rack(self) -> Tiles:
        return self.racks[self.seat]

    @property
    def previous(self) -> int:
        return (self.seat - 1) % SEATS

    @property
    def moves(self) -> tuple[Act, ...]:
        return tuple(event.move for event in self.log)

    def pick_ups(self, seat: int) -> Tiles:
        """Every discard that a seat has taken and not put back, the latest last."""
        tiles: list[Tile] = []
        for event in self.log:
            if event.seat == seat and event.tile:
                if isinstance(event.move, Take):
                    tiles.append(event.tile)
                elif isinstance(event.move, PutBack):
                    tiles.pop()
        return tuple(tiles)


def new_deal(rules: Rules, seed: int, number: int = 1, starter: int = 0) -> Deal:
    """The deal that a seed gives at this place in a match. Stored games depend on its tiles."""
    printed = Chance(seed, "deal", number).shuffled(FULL_SET)
    indicator = next(tile for tile in printed if tile.number)
    printed.remove(indicator)
    setting = Setting(rules, indicator)
    tiles = tuple(map(setting.as_played, printed))
    size = rules.rack_size
    racks = tuple(in_order(tiles[seat * size : (seat + 1) * size]) for seat in range(SEATS))
    deal = Deal(setting, seed, number, starter, racks, tiles[SEATS * size :], starter)
    if not rules.starter_extra_tile:
        return deal
    return with_tile(deal._replace(stock=deal.stock[:-1]), deal.stock[-1])


def deal_around(
    table: Iterable[Meld], setting: Setting, seed: int, count: int
) -> tuple[list[Tile], Tile | None]:
    """A rack of tiles that are not on the table, and the setting's indicator or else a new one."""
    chance = Chance(seed, "rack")
    laid = Counter(tiles_on(table))
    if setting.indicator is None:
        # Turning up any other tile would change what the table's tiles mean.
        harmless = [face for face in FACES if laid[face] < 2 and not laid[okey_for(face)]]
        setting = setting._replace(indicator=chance.choice(harmless) if harmless else None)
    stock = in_order((setting.in_play() - laid).elements())
    return chance.shuffled(stock)[:count], setting.indicator


def with_tile(deal: Deal, tile: Tile) -> Deal:
    """The deal once the mover holds the turn's extra tile."""
    rack = (*deal.rack, tile)
    turn = None
    if deal.rules.is_101:
        opened = deal.opened[deal.seat]
        turn = Turn(deal.setting, rack, deal.table, opened, deal.to_beat[deal.seat], deal.taken)
    return deal._replace(racks=at_seat(deal.racks, deal.seat, rack), phase="play", turn=turn)


def at_seat(values: tuple[T, ...], seat: int, value: T) -> tuple[T, ...]:
    return (*values[:seat], value, *values[seat + 1 :])


def logged(deal: Deal, move: Act, said: Note, tile: Tile | None = None, fine: int = 0) -> Deal:
    return deal._replace(log=(*deal.log, Event(deal.seat, move, said, tile, fine)))


def known_after(deal: Deal, gone: Tiles = (), gained: Tiles = ()) -> tuple[Tiles, ...]:
    """`known` once the mover has been seen to part with some tiles and to gain others."""
    known = list(deal.known[deal.seat])
    for tile in gone:
        if tile in known:
            known.remove(tile)
    return at_seat(deal.known, deal.seat, (*known, *gained))
