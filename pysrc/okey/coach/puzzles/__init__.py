"""Puzzles without end: a seed gives a position, and the solver proves that it needs its theme.

A shared link must keep its position, so a candidate is kept or dropped only on exact figures, never
on which of two equal lines a solver prefers. Any other change here needs a new `VERSION`.
"""

from itertools import count
from typing import NamedTuple

from okey.chance import Chance
from okey.coach.exercises.arranging import greedy_melds
from okey.coach.exercises.discarding import PickDiscard
from okey.coach.exercises.model import Exercise
from okey.coach.exercises.openings import points_of
from okey.coach.exercises.playing import best_end, placings
from okey.coach.puzzles.workbench import DeadEnd, Workbench
from okey.moves import Turn
from okey.rules import PRESETS
from okey.solver.best import best_turn
from okey.solver.opening import best_opening
from okey.solver.plans import Forbidden
from okey.tiles import OKEY

VERSION = 1
LEVELS = 3


class Recipe(NamedTuple):
    """How many of each ingredient go into a turn of 101."""

    table: int
    lay_offs: int = 0
    exchanges: int = 0
    guarded: int = 0
    bridged: int = 0
    melds: int = 0
    fragments: int = 0
    okeys: int = 0
    misses: int = 1


class TurnTheme(NamedTuple):
    """A goal, the kind of move without which it is out of reach, and a recipe for each level."""

    goal: str
    needs: Forbidden | None
    recipes: tuple[Recipe, Recipe, Recipe]


TURN_THEMES = {
    "lay-off": TurnTheme(
        "least-cost",
        "lay-off",
        (
            Recipe(2, lay_offs=2, misses=2),
            Recipe(3, lay_offs=4, misses=3),
            Recipe(5, lay_offs=4, bridged=1, okeys=1, melds=1, misses=3),
        ),
    ),
    "exchange": TurnTheme(
        "finish",
        "exchange",
        (
            Recipe(1, exchanges=1, fragments=1),
            Recipe(2, exchanges=1, lay_offs=2, bridged=1),
            Recipe(3, exchanges=2, lay_offs=2, bridged=1, fragments=1, melds=1),
        ),
    ),
    "lay-off-then-exchange": TurnTheme(
        "finish",
        "lay-off-then-exchange",
        (
            Recipe(1, guarded=1, fragments=1),
            Recipe(3, guarded=1, lay_offs=2, bridged=1),
            Recipe(3, guarded=1, exchanges=1, lay_offs=2, bridged=1, fragments=1, melds=1),
        ),
    ),
    "finish": TurnTheme(
        "finish",
        None,
        (
            Recipe(2, lay_offs=2, melds=1),
            Recipe(4, lay_offs=3, melds=1, fragments=1, okeys=1),
            Recipe(5, lay_offs=3, melds=2, bridged=1, okeys=1),
        ),
    ),
    "finish-okey": TurnTheme(
        "finish-okey",
        None,
        (
            Recipe(2, lay_offs=2, melds=1, okeys=1, misses=0),
            Recipe(3, exchanges=1, lay_offs=3, melds=1, misses=0),
            Recipe(3, guarded=1, exchanges=1, lay_offs=2, fragments=1, melds=1, misses=0),
        ),
    ),
}

THEMES = ("open", *TURN_THEMES, "discard")


def puzzle(theme: str, level: int, seed: int) -> Exercise:
    rules = PRESETS["classic" if theme == "discard" else "101"]
    for attempt in count():
        bench = Workbench(rules, Chance(VERSION, theme, level, seed, attempt))
        try:
            if theme in TURN_THEMES:
                exercise = _turn(bench, level, TURN_THEMES[theme])
            else:
                exercise = (_opening if theme == "open" else _discard)(bench, level)
        except DeadEnd:
            continue
        if exercise:
            return exercise
    raise AssertionError


def daily(year: int, month: int, day: int) -> tuple[str, int, int]:
    """The theme, level and seed of a date. Themes take turns from day to day."""
    seed = (year * 100 + month) * 100 + day
    theme = THEMES[((year * 12 + month) * 31 + day) % len(THEMES)]
    return theme, 1 + Chance(VERSION, "daily", seed).below(LEVELS), seed


def _turn(bench: Workbench, level: int, theme: TurnTheme) -> Exercise | None:
    recipe = theme.recipes[level - 1]
    steps = (
        (recipe.exchanges, bench.exchange),
        (recipe.guarded, bench.guarded_exchange),
        (recipe.table, bench.table_meld),
        (recipe.lay_offs, bench.lay_off),
        (recipe.bridged, lambda: bench.lay_off(bridged=True)),
        (recipe.melds, bench.rack_meld),
        (recipe.fragments, bench.rack_fragment),
        (recipe.okeys, bench.rack_okey),
        (recipe.misses, bench.near_miss),
    )
    for times, add in steps:
        for _ in range(times):
            add()
    table = tuple(bench.chance.shuffled(bench.table))
    exercise = Exercise("play", bench.setting, rack=bench.sorted_rack, table=table, goal=theme.goal)
    turn = exercise.turn
    best = best_turn(turn)
    wanted = (theme.goal != "least-cost", theme.goal == "finish-okey")
    if not best or (best.finished, best.with_okey) != wanted:
        return None
    if theme.needs:
        rival = best_turn(turn, [theme.needs])
        if rival and (rival.finished or rival.cost <= best.cost):
            return None
    elif level == LEVELS and not _has_trap(turn, best.with_okey):
        return None
    return exercise


def _has_trap(turn: Turn, with_okey: bool) -> bool:
    """Whether some real tile fits the table, and yet putting it there loses the finish."""
    ends = (best_end(verdict.turn) for move, verdict in placings(turn) if move.tile != OKEY)
    return any(not (end.with_okey if with_okey else end.finished) for end in ends)


def _opening(bench: Workbench, level: int) -> Exercise | None:
    """Only just enough points, too few pairs, and at the top level more than greed can find."""
    for lowest in (8, 6, 4)[: 3 if level == 1 else 2]:
        bench.rack_meld(lowest)
    if level > 1:
        bench.rack_meld()
        bench.rack_fragment(5)
        bench.rack_okey()
    size = (14, 18, 22)[level - 1]
    while len(bench.rack) < size:
        (bench.neighbour if len(bench.rack) % 3 < level - 1 else bench.any_tile)()
    rack, setting = bench.sorted_rack, bench.setting
    opening = best_opening(rack, setting)
    margin = opening.points - opening.needed.points
    if not 0 <= margin <= (20, 8, 12)[level - 1] or not opening.pairs_short:
        return None
    if level == LEVELS and points_of(greedy_melds(rack, setting)) >= opening.needed.points:
        return None
    return Exercise("arrange", setting, rack=rack, goal="open")


def _discard(bench: Workbench, level: int) -> Exercise | None:
    """One best discard: the only spare tile, the best of several, or one that seen tiles decide."""
    for add in (bench.rack_meld, bench.rack_meld, bench.rack_fragment, bench.rack_fragment):
        add()
    if level == 1:
        bench.rack_meld()
    size = bench.setting.rules.rack_size + 1
    while len(bench.rack) < size:
        (bench.any_tile if level == 1 else bench.neighbour)()
    if len(bench.rack) > size:
        return None
    exercise = Exercise("pick-discard", bench.setting, rack=bench.sorted_rack)
    question = PickDiscard(exercise)
    best = question.prospects[question.right[0]]
    if not 1 <= best.away <= 2 or (len(question.spare) == 1) != (level == 1):
        return None
    if level == LEVELS:
        before = question.right
        rivals = [question.prospects[tile] for tile in question.spare if tile not in before]
        if not rivals:
            return None
        rival = max(rivals, key=lambda prospect: prospect.outs)
        lost = [tile for tile in best.helpful if tile not in rival.helpful]
        exercise = exercise._replace(seen=bench.face_up(lost, 4))
        question = PickDiscard(exercise)
        if set(question.right) & set(before):
            return None
    return exercise if len(question.right) == 1 else None
