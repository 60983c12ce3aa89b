"""How near a rack of 101 is to opening, as numbers for the network."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from okey.odds.gains import Gain
from okey.odds.network import Features, named
from okey.odds.sight import Sight, numbered
from okey.solver.masks import NUMBER_AT, Held, indexes

_LOW = numbered(*range(1, 8))
# A round shows a player a draw, and a discard that can be used only to open at once.
_TILES_SEEN_IN_A_ROUND = 1.4


class _Help(NamedTuple):
    points: int
    chance: float
    used: int
    """The spare faces that it takes up."""


def toward_points(
    sight: Sight, held: Held, spare: Held, gains: Sequence[Gain], short: int, draws: int
) -> Features:
    """For a rack that is `short` of the threshold, and has this many draws to come."""
    counted = opens = 0
    helps: list[_Help] = []
    for points, faces, unused in gains:
        if faces := faces & sight.once & ~counted:
            counted |= faces
            opens |= faces * (points >= short)
            helps.append(_Help(points, sight.chance(faces), spare.once & ~unused))
    mean = sum([chance * points for points, chance, _ in helps])
    square = sum([chance * points * points for points, chance, _ in helps])
    surplus = (draws * mean - short) / (draws * square + 25) ** 0.5
    totals = _totals(helps, short, draws * _TILES_SEEN_IN_A_ROUND)
    promises = {at: _promise(sight, held, spare, at) * draws for at in indexes(spare.once)}
    worths = dict(promises)
    for points, chance, used in helps:
        for at in indexes(used):
            worths[at] += chance * min(points, short)
    poorest = sorted([*worths.values(), *[0] * spare.twice.bit_count()])
    reaching = [
        2 * sum([chance for total, chance in totals.items() if total >= short - slack])
        for slack in (0, 12, 28)
    ]
    return {
        "opening_draws": sight.chance(opens) * 4,
        "low_opening_draws": sight.chance(opens & _LOW) * 4,
        "gaining_draws": sight.chance(counted) * 2,
        "opens_in_time": 2 - 2 * (1 - sight.chance(opens)) ** (2 * draws),
        "opens_in_two_draws": _in_two_draws(helps, short) * 20,
        "gain_a_draw": mean / 8,
        "gain_in_all": mean * draws / 30,
        "gain_spread": square**0.5 / 12,
        "gain_surplus": max(surplus, -4) / 2,
        **named("reaches_with_slack", reaching),
        "spare_demand": sum([sight.demand(at) * NUMBER_AT[at] for at in promises]) / 30,
        "spare_promise": sum(promises.values()) / 8,
        **named("poorest_spare", [worth / 2 for worth in (*poorest, 4, 4, 4)[:3]]),
    }


def _in_two_draws(helps: Sequence[_Help], short: int) -> float:
    small, total = [each for each in helps if each.points < short], 0.0
    for at, (points, chance, used) in enumerate(small):
        for other in small[:at]:
            if points + other.points < short:
                break
            if not used & other.used:
                total += chance * other.chance
    return total


def _totals(helps: Sequence[_Help], short: int, tiles: float) -> dict[int, float]:
    """The chance of each gain, up to `short`. Of draws that want the same tile, the best counts."""
    rivals: list[list[_Help]] = []
    for each in helps:
        if group := next((group for group in rivals if group[0].used & each.used), None):
            group.append(each)
        else:
            rivals.append([each])
    totals = {0: 1.0}
    for group in rivals:
        after: dict[int, float] = defaultdict(float)
        none = 1.0
        for points, chance, _ in group:
            first = none * (1 - (1 - chance) ** tiles)
            none -= first
            for total, so_far in totals.items():
                after[min(total + points, short)] += so_far * first
        for total, so_far in totals.items():
            after[total] += so_far * none
        totals = after
    return totals


def _promise(sight: Sight, held: Held, spare: Held, index: int) -> float:
    """The points of the melds that a spare tile could start, by the chance of their other tiles."""
    copies, once = sight.copies, held.once
    weights = [
        points * (copies[a] + 2 * (once >> a & 1)) * (copies[b] + 2 * (once >> b & 1))
        for a, b, points, faces, _ in sight.twos[index]
        if not faces & spare.once
    ]
    return sum(weights) / sight.total**2
