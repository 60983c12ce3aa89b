"""Puzzles that are a turn of 101 to play."""

from typing import NamedTuple

from okey.exercises.goals import best_end, placings
from okey.exercises.model import DeadEnd, Exercise, require
from okey.exercises.puzzles.builder import PositionBuilder
from okey.moves import Turn
from okey.solver.best import cheapest_turn
from okey.solver.plans import Forbidden
from okey.tiles import OKEY


class Recipe(NamedTuple):
    """How many of each ingredient go into a turn of 101."""

    table: int
    lay_offs: int = 0
    exchanges: int = 0
    guarded: int = 0
    bridged: int = 0
    melds: int = 0
    lures: int = 0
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
            Recipe(5, lay_offs=3, melds=1, lures=1, bridged=1, okeys=1),
        ),
    ),
    "finish-okey": TurnTheme(
        "finish-okey",
        None,
        (
            Recipe(2, lay_offs=2, melds=1, okeys=1, misses=0),
            Recipe(3, exchanges=1, lay_offs=3, melds=1, misses=0),
            Recipe(3, guarded=1, exchanges=1, lay_offs=2, fragments=1, lures=1, misses=0),
        ),
    ),
}


def turn_puzzle(builder: PositionBuilder, theme: str, level: int) -> Exercise:
    goal, needs, recipes = TURN_THEMES[theme]
    recipe = recipes[level - 1]
    steps = (
        (recipe.exchanges, builder.exchange),
        (recipe.guarded, builder.guarded_exchange),
        (recipe.table, builder.table_meld),
        (recipe.lay_offs, builder.lay_off),
        (recipe.bridged, lambda: builder.lay_off(bridged=True)),
        (recipe.melds, builder.rack_meld),
        (recipe.lures, builder.lure),
        (recipe.fragments, builder.rack_fragment),
        (recipe.okeys, builder.rack_okey),
        (recipe.misses, builder.near_miss),
    )
    for times, add in steps:
        for _ in range(times):
            add()
    table = tuple(builder.chance.shuffled(builder.table))
    exercise = Exercise("play", builder.position._replace(table=table), goal=goal)
    turn = exercise.position.turn
    best = cheapest_turn(turn)
    wanted = (goal != "least-cost", goal == "finish-okey")
    if not best or (best.finished, best.with_okey) != wanted:
        raise DeadEnd
    if needs and (rival := cheapest_turn(turn, (needs,))):
        require(not rival.finished and rival.cost > best.cost)
    require(not recipe.lures or _has_trap(turn, best.with_okey))
    return exercise


def _has_trap(turn: Turn, with_okey: bool) -> bool:
    """Whether some real tile fits the table, and yet putting it there loses the finish."""
    ends = (best_end(verdict.turn) for move, verdict in placings(turn) if move.tile != OKEY)
    return any(not (end.with_okey if with_okey else end.finished) for end in ends)
