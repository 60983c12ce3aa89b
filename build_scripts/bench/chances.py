"""How true the coach's chances are in 101, at mixed tables and among bots of one level."""

from functools import partial

from build_scripts.bench._chances import Watched, is_calibrated, watched
from build_scripts.bench._sampling import for_seeds, seed_parser
from okey.bots import LEVELS, Level
from okey.chance import Chance
from okey.game import new_deal
from okey.rules import SEATS, Rules

TABLES: list[tuple[int, tuple[Level, ...]]] = [
    (81, LEVELS),
    (101, LEVELS),
    (151, LEVELS),
    (101, ("medium",)),
    (101, ("hard",)),
]


def play(threshold: int, others: tuple[Level, ...], seed: int) -> Watched:
    chance = Chance("table", seed)
    levels = [chance.choice(others) for _ in range(SEATS)]
    levels[seed % SEATS] = "expert"
    return watched(new_deal(Rules(opening_threshold=threshold), seed), levels)


def main(argv: list[str]) -> int:
    options, reached = seed_parser("chances", __doc__, 1000).parse_args(argv), []
    for threshold, others in TABLES:
        print(f"A threshold of {threshold}, against {', '.join(others)}: {options.seeds} deals")
        _, finishing, opening = zip(
            *for_seeds(partial(play, threshold, others), options), strict=True
        )
        are_true = [is_calibrated("finishing", finishing), is_calibrated("opening", opening)]
        reached += are_true if others == LEVELS else []
    return int(not all(reached))
