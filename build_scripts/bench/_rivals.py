"""The most points in a rack, by other means: the sweep, and the package `rummikub-solver`."""

import sys
import time
import tomllib
from collections.abc import Callable, Sequence
from importlib import import_module, invalidate_caches
from importlib.metadata import version
from importlib.util import find_spec
from statistics import median
from typing import Any, TypeVar

import okey
from build_scripts.bench._positions import open_rack
from build_scripts.bench._sweep import sweep_points
from build_scripts.measuring import summary
from build_scripts.project import ROOT, run, say
from okey.chance import Chance
from okey.solver.masks import held_in
from okey.solver.spans import PointsSearch
from okey.tiles import COPIES, FACES, Tile, codes, okey_for

TIMES_FASTER = 100
# The two take turns by blocks, so that a busy moment on the machine slows both.
BLOCK = 100

Given = TypeVar("Given")
Found = TypeVar("Found")


def timed(solve: Callable[[Given], Found], inputs: Sequence[Given]) -> list[tuple[float, Found]]:
    """The milliseconds and the answer for each input."""
    results = []
    for given in inputs:
        began = time.perf_counter()
        found = solve(given)
        results.append(((time.perf_counter() - began) * 1000, found))
    return results


def against_sweep(counts: dict[str, int]) -> list[str]:
    """Prints the times of both searches, and gives what went wrong."""
    print("\nThe most points in 22 tiles, natively, by both searches")
    faults = []
    for kind, count in counts.items():
        racks = [open_rack(seed, kind == "crowded") for seed in range(count)]
        masks = timed(lambda given: PointsSearch().most(*held_in(*given)), racks)
        sweep = timed(lambda given: sweep_points(*given), racks)
        for name, results in (("bit masks", masks), ("sweep", sweep)):
            print(f"  {kind:8} {name:10} {summary([ms for ms, _ in results], digits=2)}")
        if [points for _, points in masks] != [points for _, points in sweep]:
            faults.append(f"the sweep and the bit masks disagree on {kind} racks")
    return faults


def against_rummikub_solver(count: int) -> list[str]:
    """Prints how the Python API compares, and gives the targets that it misses."""
    package = _rummikub_solver()
    rules = package.RuleSet(jokers=0)
    racks = [Chance(seed, "rummikub").shuffled(FACES * COPIES)[:21] for seed in range(count)]
    games = [rules.new_game() for _ in racks]
    for game, rack in zip(games, racks, strict=True):
        game.add_rack(*(rules.tiles[FACES.index(tile)] for tile in rack))
    # An indicator whose okey the rack lacks keeps the question the same for both.
    asked = [(codes(rack), _indicator_for(rack).code) for rack in racks]
    house = okey.Rules(partners=True)
    ours, theirs = [], []
    for first in range(0, count, BLOCK):
        block = slice(first, first + BLOCK)
        theirs += timed(
            lambda game: rules.solve(game, package.SolverMode.TOTAL_VALUE), games[block]
        )
        ours += timed(
            lambda given: okey.best_opening(given[0], rules=house, indicator=given[1]), asked[block]
        )
    our_ms, their_ms = (median(ms for ms, _ in results) for results in (ours, theirs))
    leads = [
        mine.points - sum(tile.value for tile in (other.tiles if other else ()))
        for (_, mine), (_, other) in zip(ours, theirs, strict=True)
    ]
    above, below = sum(lead > 0 for lead in leads), sum(lead < 0 for lead in leads)
    print(f"\n{count} racks of 21 tiles without okeys, median time (ours: rules, indicator)")
    print(f"  rummikub-solver {version('rummikub-solver')} ({rules.backend}): {their_ms:.2f} ms")
    print(f"  okey.best_opening: {our_ms:.3f} ms, {their_ms / our_ms:.0f} times faster")
    print(
        f"  our points are above its own on {above} racks ({above / count:.1%}), below on {below}"
    )
    checks = {
        f"less than {TIMES_FASTER} times faster": their_ms < TIMES_FASTER * our_ms,
        "fewer points than rummikub-solver": below > 0,
    }
    return [miss for miss, missed in checks.items() if missed]


def _indicator_for(rack: Sequence[Tile]) -> Tile:
    return next(face for face in FACES if face not in rack and okey_for(face) not in rack)


def _rummikub_solver() -> Any:
    if not find_spec("rummikub_solver"):
        say("Installing rummikub-solver, which only this benchmark needs")
        project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
        run(sys.executable, "-m", "pip", "install", *project["optional-dependencies"]["bench"])
        invalidate_caches()
    return import_module("rummikub_solver")
