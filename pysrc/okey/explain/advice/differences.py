"""What one choice has that another lacks, with a rough weight by which the greatest is found."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from okey.errors import Note
from okey.explain.advice.draws_101 import tiles_of
from okey.explain.advice.model import said
from okey.explain.advice.outlook import Outlook, outlook_of
from okey.game import Take
from okey.moves import Turn
from okey.odds.model import Choice
from okey.odds.options import unmodelled
from okey.odds.table_101 import fits_of
from okey.position import NEXT, Position, tiles_on
from okey.scoring import turn_penalty
from okey.solver.win import closeness, study
from okey.tiles import OKEY, Tile, in_order, without

_MOST_NAMED = 3
_DECISIVE = 1000
_LEAST_GAP = 2
"""In percentage points. A smaller one is within what the networks disagree on."""
# Weights are roughly in points of 101: these for a whole chance, and for each tile that may come.
_CHANCES = {"elden": 400, "doubled": 300, "finish": 100, "open": 100}
_HOPES = {
    "elden": 9,
    "all": 5,
    "doubles": 4,
    "finishes": 3,
    "opens": 3,
    "helps": 3,
    "lays": 1,
    "builds": 1,
}


class Difference(NamedTuple):
    weight: float
    note: Note
    """A clause about the better choice. Its reason, if it has one, names the other's fault."""


def differences(position: Position, better: Choice, worse: Choice) -> list[Note]:
    """The one or two greatest. A fact that the player can check comes before a forecast."""
    if better.plan == "finish":
        return [said("missed-finish" if position.rules.is_101 else "missed-win", "by-finishing")]
    ours, theirs = outlook_of(position, better), outlook_of(position, worse)
    facts = _in_hopes(ours, theirs, better, worse)
    if ours.end and theirs.end:
        facts += _in_fines(ours, theirs, ours.end, theirs.end)
        facts += _in_101(ours, theirs, ours.end, theirs.end)
        facts += _in_places(position, better, ours.end, theirs.end)
    else:
        facts += _in_okey(position, better, worse)
    # Where one choice lays more than the other, the discard is not what parts them.
    is_alike = len(better.rack) == len(worse.rack)
    if is_alike and ours.discard and theirs.discard and ours.discard != theirs.discard:
        facts += _in_discards(position, better, ours.discard, theirs.discard)
    facts.sort(key=_greatest_first)
    others = sorted([*facts[1:], *_in_forecasts(position, better, worse)], key=_greatest_first)
    first, *rest = [*facts[:1], *others] or [_by(0, "", "estimate")]
    return [first.note, *(note for weight, note in rest[:1] if weight * 3 >= first.weight)]


def percent(chance: float) -> int:
    """As a page rounds a reply's three decimals. An estimate is never shown as a certainty."""
    whole = int(round(chance, 3) * 100 + 0.5)
    return whole if chance in (0, 1) else min(max(whole, 1), 99)


def _greatest_first(difference: Difference) -> float:
    return -difference.weight


def _by(weight: float, reason: str, key: str, /, **particulars: object) -> Difference:
    return Difference(weight, said(reason, f"by-{key}", **particulars))


def _in_hopes(ours: Outlook, theirs: Outlook, better: Choice, worse: Choice) -> list[Difference]:
    hope, rival = ours.hope, theirs.hope
    # A draw's tiles come a turn sooner than a take's, and a longer rack has more to wait for.
    is_alike = len(better.rack) == len(worse.rack) and bool(ours.discard) == bool(theirs.discard)
    if hope is None:
        return []
    if hope.kind == "all":
        return [] if rival == hope else [_by(100, "", "sure", hope=hope.note)]
    weight, reason = _HOPES[hope.kind], {"helps": "fewer-outs", "opens": "fewer-openers"}
    if hope.kind in ("elden", "doubles") and (rival is None or rival.kind != hope.kind):
        key = "hope-some" if hope.tiles[_MOST_NAMED:] else "hope"
        return [_by(weight * hope.size, "", key, hope=hope.note, tiles=hope.tiles[:_MOST_NAMED])]
    if not is_alike or better.away < worse.away or (rival and _HOPES[rival.kind] > weight):
        return []
    rival = rival if rival and rival.kind == hope.kind else None
    fewer, others = (rival.size, rival.tiles) if rival else (0, ())
    if hope.size <= fewer:
        richest = [tile for tile in hope.tiles[:_MOST_NAMED] if tile not in others]
        return [_by(3, "", "richest", tiles=richest)] if richest and hope.kind == "builds" else []
    tiles = [tile for tile in hope.tiles if tile not in others][:_MOST_NAMED]
    figures = {"hope": hope.note, "tiles": tiles, "fewer": fewer}
    return [_by(weight * (hope.size - fewer), reason.get(hope.kind, ""), "draws", **figures)]


def _in_forecasts(position: Position, better: Choice, worse: Choice) -> Iterator[Difference]:
    if unmodelled(position.rules):
        return
    ours, theirs = better.forecast, worse.forecast
    gaps = []
    for name, weight in _CHANCES.items():
        chance, less = percent(getattr(ours, name)), percent(getattr(theirs, name))
        if chance - less >= _LEAST_GAP and not (name == "open" and ours.open == 1):
            gaps.append(_by(weight * (chance - less) / 100, "", name, chance=chance, less=less))
    # These chances overlap, so a second would say the same again.
    yield from sorted(gaps, key=_greatest_first)[:1]
    if not position.rules.is_101 or worse.plan == "finish":
        return
    chance, more = percent(ours.beaten), percent(theirs.beaten)
    if more - chance >= 2 * _LEAST_GAP:
        yield _by((more - chance) / 2, "", "beaten", chance=chance, more=more)
    if (gap := ours.shut_out - theirs.shut_out) * 100 >= _LEAST_GAP:
        yield _by(gap * 50, "", "shut-out")
    if ours.open == theirs.open == 1 and (gap := round(theirs.caught) - round(ours.caught)) > 1:
        yield _by(gap / 2, "", "caught", points=round(ours.caught), more=round(theirs.caught))


def _in_okey(position: Position, better: Choice, worse: Choice) -> Iterator[Difference]:
    takes, offer = Take() in better.moves, position.offer
    if better.away < worse.away:
        key = "nearer" if better.away else "win-in-hand"
        reason = "missed-take" if takes else "loses-ground"
        yield _by(100, reason, key, away=better.away, more=worse.away)
    elif (
        offer and not takes and study((*position.rack, offer), position.setting).away == better.away
    ):
        yield _by(100, "needless-take", "no-nearer", tile=offer)


def _in_fines(ours: Outlook, theirs: Outlook, end: Turn, other: Turn) -> Iterator[Difference]:
    if other.fine > end.fine:
        key = "fine-okey" if other.discarded == OKEY else "fine"
        yield _by(_DECISIVE, "fine", key, tile=other.discarded, fine=other.fine)
    if theirs.partner_fine > ours.partner_fine:
        yield _by(_DECISIVE, "fine", "partner-fine", fine=theirs.partner_fine)


def _in_101(ours: Outlook, theirs: Outlook, end: Turn, other: Turn) -> Iterator[Difference]:
    laid, rival = _laid(end), _laid(other)
    risks = {"points": turn_penalty(end), "more": turn_penalty(other)}
    saving = risks["more"] - risks["points"]
    if end.opened == other.opened == "none":
        if ours.points > theirs.points > 0:
            gain = ours.points - theirs.points
            yield _by(gain * 3, "broken-meld", "melds", points=ours.points, less=theirs.points)
        if ours.pairs and other.discarded and other.discarded in other.rack:
            yield _by(50, "broken-pair", "pair", tile=other.discarded, pairs=ours.pairs)
    elif other.opened == "none":
        reason = "missed-pairs" if end.opened == "pairs" else "missed-opening"
        yield _by(60, reason, "opens", **risks)
    elif ours.freed_by and not theirs.freed_by:
        yield _by(60, "missed-exchange", "exchange", tile=ours.freed_by)
    elif end.opened == other.opened and laid > rival and (saving > 0 or other.fine):
        # It may be these tiles that make the discard safe.
        weight = _DECISIVE / 2 if other.fine > end.fine else saving * 2
        yield _by(weight, "missed-lay", "lays", tiles=in_order((laid - rival).elements()), **risks)
    elif end.opened != "none" and saving > 0:
        yield _by(saving / 2, "", "lighter", **risks)


def _laid(turn: Turn) -> Counter[Tile]:
    return Counter(tiles_on(turn.table))


def _in_places(position: Position, better: Choice, end: Turn, other: Turn) -> Iterator[Difference]:
    """What the others are given: a last turn, or somewhere to lay off."""
    is_anyone_closed = any(rival.opened == "none" for rival in position.others)
    if better.plan == "draw" and position.stock == 1:
        yield _by(100, "", "last-tile-closed" if is_anyone_closed else "last-tile")
    elif position.stock and not other.finished:
        fitting, more = (fits_of(each.table, position.rules).any for each in (end, other))
        unseen = position.unseen()
        tiles = [tile for tile in tiles_of(more & ~fitting, end) if unseen[tile]]
        if tiles and _laid(end) < _laid(other):
            key = "hides-some" if tiles[_MOST_NAMED:] else "hides"
            yield _by(2 * len(tiles), "", key, tiles=tiles[:_MOST_NAMED])


def _in_discards(
    position: Position, better: Choice, tile: Tile, other: Tile
) -> Iterator[Difference]:
    """`tile` is the better discard."""
    setting = position.setting
    if other not in better.rack or setting.is_wild(tile):
        return
    if setting.is_wild(other):
        yield _by(_DECISIVE / 4, "throws-wild", "wild", tile=other)
        return
    rest = [each for each in without(better.rack, [other]) if not setting.is_wild(each)]
    picked = [each for each in position.picked if not setting.is_wild(each)]
    fed = next((each for each in picked if closeness(other, [each], setting)), None)
    if fed and not closeness(tile, picked, setting):
        yield _by(8, "feeds", "feeds", tile=other, picked=fed)
    elif tile in position.piles[NEXT] and other not in position.piles[NEXT]:
        yield _by(1.5, "", "safe", tile=tile)
    if tile in rest and other not in rest:
        yield _by(0.8, "", "twin", tile=tile)
    elif closeness(other, rest, setting) > closeness(tile, rest, setting):
        near = in_order({each for each in rest if closeness(other, [each], setting)})
        yield _by(0.9, "", "neighbours", tile=other, tiles=near[:_MOST_NAMED])
