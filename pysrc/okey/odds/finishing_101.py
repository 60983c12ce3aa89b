"""How near a rack of 101 is to being empty, as numbers for the network."""

from collections.abc import Sequence

from okey.odds.clearing import Relief
from okey.odds.network import Features, named
from okey.odds.sight import Sight, beside, same_number
from okey.odds.table_101 import TableFits
from okey.solver.masks import STEP, Held, indexes
from okey.solver.spans import total_of

_MOST_CLEARED = 3


def toward_finishing(
    sight: Sight, table: TableFits, loose: Held, reliefs: Sequence[Relief], draws: int
) -> Features:
    """For a rack with these loose tiles, and this many draws to come."""
    once, twice, okeys = loose
    count, numbers = loose.size - okeys, total_of(once, twice)
    by_cleared = [0.0] * (_MOST_CLEARED + 1)
    saving = nearly = finish = with_okey = 0.0
    counted, idle = 0, once
    for _, faces, rest in reliefs:
        if faces := faces & sight.once & ~counted:
            counted |= faces
            idle &= rest.once
            chance, left = sight.chance(faces), rest.size - rest.okeys
            by_cleared[min(max(count - left, 0), _MOST_CLEARED)] += chance
            saving += chance * (numbers - total_of(rest.once, rest.twice))
            nearly += chance * (left <= 3)
            finish += chance * (left <= 1)
            with_okey += chance * (not left and bool(rest.okeys))
    pace = sum([chance * cleared for cleared, chance in enumerate(by_cleared, 1)])
    near = once & (table.high << STEP | table.low >> STEP)
    linked = once & (beside(once) | beside(once, 2) | same_number(once))
    demands = [sight.demand(at) for at in indexes(once)]
    scaled = [chance * scale for chance, scale in zip(by_cleared, (3, 8, 6, 10), strict=True)]
    return {
        **named("loose_is", [count == each for each in range(5)]),
        "loose": count / 8,
        "loose_sum": numbers / 50,
        "free_okeys": okeys,
        "only_okeys_loose": bool(okeys) and not count,
        "finishes_with_free_okey": bool(okeys) * finish * 4,
        **named("draw_clears", scaled),
        "draw_saves": saving / 4,
        "draw_nearly_finishes": nearly * 3,
        "draw_finishes": finish * 4,
        "draw_finishes_last_tile": finish * 4 * (count < 2),
        "finishes_in_time": 2 - 2 * (1 - finish) ** (2 * draws),
        "draw_finishes_with_okey": with_okey * 5,
        "loose_at_the_end": (count - 1 - 1.5 * draws * pace) / 6,
        "loose_idle": idle.bit_count() / 4,
        "loose_near_table": near.bit_count() / 3,
        "loose_isolated": (count - (linked | near).bit_count()) / 4,
        "loose_twins": twice.bit_count() / 2,
        "loose_unwanted": (len(demands) - sum(demands)) / 5,
        "loose_least_demand": min(demands, default=1),
    }
