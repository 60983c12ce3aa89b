"""What a deal costs each player, item by item, and how a match stands. Seats count from 0."""

from collections.abc import Iterable, Sequence
from operator import add
from typing import NamedTuple

from okey.errors import Note, note
from okey.moves import Turn
from okey.rules import FINE, SEATS, Opened, Rules, partner_of
from okey.setting import Setting
from okey.tiles import OKEY, Tile

OKEY_IN_RACK = 101
FINISH = -101
WIN_POINTS = 2
SHOWN_POINTS = 1
TAKEN_DISCARD_TIMES = 10
DOUBLING_COLOURS = ("R", "K")


class Fines(NamedTuple):
    """How often a player did each thing that a house rule may fine."""

    discards: int = 0
    failed_openings: int = 0
    exchanged_okeys: int = 0
    others: int = 0
    """Fines for anything else, or that were noted with no cause."""


class Extra(NamedTuple):
    """A fine or a bonus of any size that the table agreed on."""

    seat: int
    points: int
    is_bonus: bool = False
    why: str = ""


class Hand(NamedTuple):
    """A player at the end of a deal of 101. `left` is the rack's `rack_sum`."""

    opened: Opened = "none"
    left: int = 0
    fines: Fines = Fines()
    costs: tuple[int, ...] = ()
    """Each tile's share of `left`, where the sum is to be spelt out."""
    okeys: int = 0
    """How many okeys are counted in `left`."""
    taken_discard: int = 0
    """The number of an unfined discard of this player's that the next one took to open."""


class Ending(NamedTuple):
    """How a deal ended. With no finisher, the stock or the turns ran out."""

    finisher: int | None = None
    with_okey: bool = False
    hands: tuple[Hand, ...] = (Hand(),) * SEATS
    elden: bool = False
    seven_pairs: bool = False
    shown: int | None = None
    """Who showed the indicator's twin."""
    indicator_colour: str | None = None
    extras: tuple[Extra, ...] = ()


class Item(NamedTuple):
    points: int
    note: Note


class DealScore(NamedTuple):
    items: tuple[tuple[Item, ...], ...]
    void: bool = False

    @property
    def totals(self) -> tuple[int, ...]:
        return tuple(sum(item.points for item in items) for items in self.items)


class Standing(NamedTuple):
    """Each seat's total, who leads, and whether the points have ended the match."""

    totals: tuple[int, ...]
    leaders: tuple[int, ...]
    over: bool
    counted: int
    """How many of the deals count: none does after the one that ended the match."""


def tile_cost(tile: Tile, setting: Setting) -> int:
    face = setting.face(tile)
    return face.number if face else OKEY_IN_RACK


def rack_sum(rack: Iterable[Tile], setting: Setting) -> int:
    return sum(tile_cost(tile, setting) for tile in rack)


def penalty(rack: Sequence[Tile], opened: Opened, setting: Setting) -> int:
    """What a rack costs after an opponent's ordinary finish."""
    if opened == "none":
        return setting.rules.unopened_penalty
    left = rack_sum(rack, setting)
    if opened == "melds":
        return left
    return 2 * left - setting.rules.held_okey_flat * rack.count(OKEY) * OKEY_IN_RACK


def printed_number(tile: Tile, setting: Setting) -> int:
    """An okey and a false joker both count as the okey's face."""
    return tile.number or (setting.okey or tile).number


def taken_discard_fine(number: int, opened: Opened) -> int:
    """What a discard costs its thrower, when the next player takes it to open in this way."""
    return number * TAKEN_DISCARD_TIMES * (2 if opened == "pairs" else 1)


def turn_penalty(turn: Turn) -> int:
    return penalty(turn.rack, turn.opened, turn.setting)


def turn_cost(turn: Turn) -> int:
    """What the rack left is at risk of, with the fine of this turn."""
    return turn_penalty(turn) + turn.fine


def is_elden(start: Turn, end: Turn) -> bool:
    """Whether this turn is kafa, or finishes though nobody had opened, as a bare table shows."""
    return end.is_kafa or (end.finished and start.opened == "none" and not start.table)


def fines_in_force(rules: Rules) -> Fines:
    """For each kind, whether these rules fine it."""
    return Fines(rules.discard_fines, rules.failed_opening_fine, rules.exchanged_okey_fine, True)


def score_deal(ending: Ending, rules: Rules) -> DealScore:
    """Extras are never doubled, and stand in a void deal too."""
    score = (_score_101 if rules.is_101 else _score_14)(ending, rules)
    if not ending.extras:
        return score
    items = ((*own, *_extra_items(seat, ending, rules)) for seat, own in enumerate(score.items))
    return score._replace(items=tuple(items))


def seat_after(first: int, deals: Sequence[DealScore]) -> int:
    """Dealing and starting pass to the next seat with each deal, but a void one is replayed."""
    return (first + sum(not deal.void for deal in deals)) % SEATS


def standing(deals: Sequence[DealScore], rules: Rules) -> Standing:
    counts_down = not rules.is_101 and rules.scoring == "points"
    start = rules.starting_points if counts_down else 0
    totals, counted, over = (start,) * SEATS, 0, False
    while counted < len(deals) and not over:
        totals = tuple(map(add, totals, deals[counted].totals))
        counted, over = counted + 1, counts_down and min(totals) <= 0
    leaders = tuple(seat for seat, gap in enumerate(gaps(totals, rules)) if not gap)
    return Standing(totals, leaders, over, counted)


def gaps(totals: Sequence[int], rules: Rules) -> list[int]:
    """How far each seat's side is behind the leaders."""
    sides = [side_total(totals, seat, rules) for seat in range(SEATS)]
    best = min(sides) if rules.is_101 else max(sides)
    return [abs(total - best) for total in sides]


def places(totals: Sequence[int], rules: Rules) -> list[int]:
    """From 1. Level sides share a place."""
    behind = gaps(totals, rules)
    sides = behind[: SEATS // 2] if rules.partners else behind
    return [1 + sum(other < gap for other in sides) for gap in behind]


def side_total(totals: Sequence[int], seat: int, rules: Rules) -> int:
    """Partners add up in 101. In the 14-tile game they always score alike, so it counts once."""
    together = rules.partners and rules.is_101
    return totals[seat] + (totals[partner_of(seat)] if together else 0)


def _item(points: int, reason: str, /, **particulars: object) -> Item:
    return Item(points, note(reason, f"scoring.{reason}", points=points, **particulars))


def _score_101(ending: Ending, rules: Rules) -> DealScore:
    if rules.all_pairs_void and all(hand.opened == "pairs" for hand in ending.hands):
        return DealScore(((_item(0, "all-pairs-void"),),) * SEATS, void=True)
    if ending.finisher is None and rules.stock_out == "void":
        return DealScore(((_item(0, "stock-out-void"),),) * SEATS, void=True)
    return DealScore(
        tuple(
            (
                *_rack_items(seat, ending, rules),
                *_fine_items(hand.fines, rules),
                *_taken_discard_items(seat, ending, rules),
            )
            for seat, hand in enumerate(ending.hands)
        )
    )


def _tiles_left(hand: Hand) -> Item:
    points, why = _item(hand.left, "tiles-left")
    if hand.costs[1:]:
        terms = " + ".join(map(str, hand.costs))
        why = note(why.reason, "scoring.tiles-added", terms=terms, points=points)
    if OKEY_IN_RACK in hand.costs:
        why = note(why.reason, "scoring.with-okeys", what=why, cost=OKEY_IN_RACK)
    return Item(points, why)


def _rack_items(seat: int, ending: Ending, rules: Rules) -> list[Item]:
    hand, flat = ending.hands[seat], []
    if seat == ending.finisher:
        items = [_item(FINISH, "finished")]
    elif rules.are_allies(seat, ending.finisher):
        return [_item(0, "partner-finished")]
    elif hand.opened == "none":
        items = [_item(rules.unopened_penalty, "never-opened")]
    else:
        if rules.held_okey_flat and hand.okeys:
            flat = [_item(hand.okeys * OKEY_IN_RACK, "held-okeys", cost=OKEY_IN_RACK)]
            costs = tuple(cost for cost in hand.costs if cost != OKEY_IN_RACK)
            hand = hand._replace(left=hand.left - flat[0].points, costs=costs)
        items = [_tiles_left(hand)]
        if hand.opened == "pairs":
            items.append(_item(hand.left, "opened-with-pairs"))
    if ending.finisher is not None:
        doublings = {
            "kafa" if rules.elden_after_openings else "elden": ending.elden,
            "pairs-finish": not ending.elden and ending.hands[ending.finisher].opened == "pairs",
            "okey-finish": ending.with_okey,
        }
        _double(items, doublings)
    return items + flat


def _double(items: list[Item], doublings: dict[str, bool]) -> None:
    """Each doubling is an item that adds the sum so far once more."""
    for reason, applies in doublings.items():
        if applies:
            so_far = sum(item.points for item in items)
            items.append(_item(so_far, reason))


def _fine_items(fines: Fines, rules: Rules) -> list[Item]:
    reasons = ("discard-fine", "failed-opening-fine", "exchanged-okey-fine", "other-fine")
    return [
        _item(count * FINE, reason, count=count)
        for reason, count, applies in zip(reasons, fines, fines_in_force(rules), strict=True)
        if count and applies
    ]


def _taken_discard_items(seat: int, ending: Ending, rules: Rules) -> list[Item]:
    number = ending.hands[seat].taken_discard
    if not (number and rules.taken_discard_fine):
        return []
    fine = taken_discard_fine(number, ending.hands[(seat + 1) % SEATS].opened)
    return [_item(fine, "taken-discard-fine", number=number, times=fine // number)]


def _extra_items(seat: int, ending: Ending, rules: Rules) -> list[Item]:
    """In the 14-tile game more is better, and partners share every score."""
    items = []
    for extra in ending.extras:
        if seat == extra.seat or (not rules.is_101 and rules.are_allies(seat, extra.seat)):
            points = -extra.points if extra.is_bonus == rules.is_101 else extra.points
            what = _item(points, "agreed-bonus" if extra.is_bonus else "agreed-fine").note
            explained = note(what.reason, "scoring.agreed-for", what=what, why=extra.why)
            items.append(Item(points, explained if extra.why else what))
    return items


def _score_14(ending: Ending, rules: Rules) -> DealScore:
    score = _points_lost if rules.scoring == "points" else _deals_won
    items = tuple(score(seat, ending, rules) for seat in range(SEATS))
    return DealScore(items, void=ending.finisher is None)


def _deals_won(seat: int, ending: Ending, rules: Rules) -> tuple[Item, ...]:
    if ending.finisher is None:
        return (_item(0, "no-winner"),)
    won = rules.are_allies(seat, ending.finisher)
    return (_item(1, "deal-won") if won else _item(0, "deal-lost"),)


def _points_lost(seat: int, ending: Ending, rules: Rules) -> tuple[Item, ...]:
    if ending.finisher is None:
        key = "scoring.no-winner" if ending.shown is None else "scoring.no-winner-shown"
        items = [Item(0, note("no-winner", key))]
    elif rules.are_allies(seat, ending.finisher):
        items = [_item(0, "won" if seat == ending.finisher else "partner-won")]
    else:
        items = [_item(-WIN_POINTS, "opponent-won")]
        doublings = {
            "seven-pairs": ending.seven_pairs,
            "okey-finish": ending.with_okey,
            "coloured": rules.coloured_doubles and ending.indicator_colour in DOUBLING_COLOURS,
        }
        _double(items, doublings)
    if ending.shown is not None and not rules.are_allies(seat, ending.shown):
        items.append(_item(-SHOWN_POINTS, "indicator-shown"))
    return tuple(items)
