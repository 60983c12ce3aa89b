"""The wait in Chromium for a new puzzle and its hints, for each theme and level."""

import argparse
from itertools import product

from build_scripts.measuring import engine_page, summary, time_requests
from okey.exercises.puzzles import LEVELS, THEMES


def main(argv: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="dev.py bench puzzles", description=__doc__)
    parser.add_argument("--seeds", type=int, default=50)
    seeds = range(parser.parse_args(argv).seeds)
    every = []
    with engine_page() as page:
        for theme, level in product(THEMES, range(1, LEVELS + 1)):
            names = [{"op": "puzzle", "theme": theme, "level": level, "seed": s} for s in seeds]
            made = time_requests(page, names)
            posed = time_requests(page, [{"op": "exercise", **r["exercise"]} for _, r in made])
            if not all(reply.get("solvable") for _, reply in posed):
                raise SystemExit(f"A puzzle of {theme}, level {level}, has no solution.")
            waits = [one + two for (one, _), (two, _) in zip(made, posed, strict=True)]
            every += waits
            print(f"{theme:22}{level}  {summary(waits)}")
    print(f"All {len(every)} puzzles: {summary(every)}")
    return 0
