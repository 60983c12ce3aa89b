"""Each solver against a plainly written exhaustive search, on hard seeded positions."""

import argparse
import time
from collections import Counter
from collections.abc import Callable
from importlib import import_module

LONG_RUN = 20_000
# A full table takes a search for each legal move, so it gets a share of the positions.
FULL_TABLE_SHARE = 20
EVERY_DISCARD_EACH = 20

Check = Callable[[int], str]
"""Asserts that the solver is right on the seed's position, and says what kind that was."""


def checks() -> dict[str, Check]:
    # The searches are tests, which have no types.
    turns = import_module("tests.solver.turn_checks")
    wins = import_module("tests.solver.win_oracle")
    return {
        "open": turns.check_open,
        "win": lambda seed: f"{wins.compare(seed, seed % EVERY_DISCARD_EACH == 0).best.away} away",
        "best": turns.check_best,
        "best-full-table": turns.check_best_one_move_ahead,
    }


def main(argv: list[str]) -> int:
    known = checks()
    parser = argparse.ArgumentParser(prog="dev.py bench exactness", description=__doc__)
    parser.add_argument("solvers", nargs="*", help=f"any of {', '.join(known)}; all by default")
    parser.add_argument("--positions", type=int, default=500, help=f"the long run is {LONG_RUN}")
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    options = parser.parse_args(argv)
    if unknown := [name for name in options.solvers if name not in known]:
        parser.error(f"no solver is named {unknown[0]}; there are {', '.join(known)}")
    wrong = 0
    for name in options.solvers or known:
        count = options.positions // (FULL_TABLE_SHARE if name == "best-full-table" else 1)
        wrong += run(name, known[name], range(options.first, options.first + count))
    return int(wrong > 0)


def run(name: str, check: Check, seeds: range) -> int:
    """Gives the count of disagreements."""
    kinds: Counter[str] = Counter()
    began = time.process_time()
    for done, seed in enumerate(seeds, 1):
        try:
            kinds[check(seed)] += 1
        except AssertionError as error:
            print(f"{name} disagrees on seed {seed}: {error}", flush=True)
        if done % 2000 == 0 and done < len(seeds):
            print(f"{name}: {done} of {len(seeds)}", flush=True)
    seconds = time.process_time() - began
    print(f"{name} agrees on {kinds.total()} of {len(seeds)} positions ({seconds:.0f} s of CPU)")
    print("  " + ", ".join(f"{kind}: {count}" for kind, count in sorted(kinds.items())), flush=True)
    return len(seeds) - kinds.total()
