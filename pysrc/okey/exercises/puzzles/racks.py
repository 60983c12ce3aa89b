"""Puzzles about a rack alone: its opening, or its best discard."""

from okey.exercises.arranging import greedy_melds
from okey.exercises.counted import Counted
from okey.exercises.model import Exercise, require
from okey.exercises.puzzles.builder import PositionBuilder
from okey.melds import points_of
from okey.solver.opening import best_opening
from okey.tiles import in_order

_CLEAR_LEAD = 2
"""In helpful tiles: a lead of one is too fine to ask of a person."""


def opening_puzzle(builder: PositionBuilder, level: int) -> Exercise:
    """Only just enough points, too few pairs, and at the top level more than greed can find."""
    for lowest in ((8, 6, 4), (8, 6, 1), (1,))[level - 1]:
        builder.rack_meld(lowest)
    if level == 3:
        builder.crossing()
    if level > 1:
        builder.rack_fragment(5)
        builder.rack_okey()
    size = (14, 18, 22)[level - 1]
    while len(builder.rack) < size:
        (builder.neighbour if len(builder.rack) % 3 < level - 1 else builder.any_tile)()
    rack, setting = builder.position.rack, builder.setting
    opening = best_opening(rack, setting)
    margin = opening.points - opening.needed.points
    require(0 <= margin <= (20, 8, 12)[level - 1] and opening.pairs_short)
    require(level < 3 or points_of(greedy_melds(rack, setting)) < opening.needed.points)
    return Exercise("arrange", builder.position, goal="open")


def discard_puzzle(builder: PositionBuilder, level: int) -> Exercise:
    """One best discard: a lone tile, the weakest of several, or one that seen tiles decide."""
    for add in (builder.rack_meld, builder.rack_meld, builder.rack_fragment, builder.rack_fragment):
        add()
    builder.fill(builder.setting.rules.rack_size, builder.neighbour)
    (builder.stray if level == 1 else builder.neighbour)()
    exercise = Exercise("pick-discard", builder.position)
    counted = Counted(exercise)
    best = counted.prospects[counted.best[0]]
    rivals = [counted.prospects[tile] for tile in counted.spare if tile not in counted.best]
    require(1 <= best.away <= 2 and rivals)
    rival = max(rivals, key=lambda prospect: prospect.outs)
    if level == 3:
        before = counted.best
        lost = in_order(tile for tile in best.helpful if tile not in rival.helpful)
        exercise = exercise.with_position(piles=((), (), builder.face_up(lost, 4), ()))
        counted = Counted(exercise)
        require(not set(counted.best) & set(before))
    else:
        require(best.outs - rival.outs >= _CLEAR_LEAD)
        require(level > 1 or best.discard == builder.rack[-1])
    require(len(counted.best) == 1)
    return exercise
