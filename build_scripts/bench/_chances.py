"""The chances that the coach states at the end of each of its turns, against what then happens.

The plain forecast that they must beat knows only the turn and the distance, and is fitted to the
other half of the seeds.
"""

from collections import defaultdict
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from build_scripts.bench._deals import Moves, Player, outcome, played_out
from build_scripts.bench._sampling import mean, ratio
from build_scripts.bench.strength import PAR
from okey.bots import Level, next_moves
from okey.game import Deal
from okey.moves import Lay
from okey.odds.model import Choice
from okey.odds.options import Odds
from okey.position import Position
from okey.rules import SEATS
from okey.solver.opening import best_opening
from okey.solver.win import study

TOLERANCE, FEWEST_CASES = 0.04, 500
_PRIOR_CASES = 5

Cell = tuple[int, int]


class Stated(NamedTuple):
    chance: float
    cell: Cell
    """The round of the deal, and the distance."""
    happened: bool


class Watched(NamedTuple):
    deal: Deal
    finishing: list[Stated]
    opening: list[Stated]


def is_closed(position: Position, choice: Choice) -> bool:
    lays = any(isinstance(move, Lay) for move in choice.moves)
    return position.rules.is_101 and position.opened == "none" and not lays


def cell_of(position: Position, choice: Choice) -> Cell:
    """In 101 the distance is the tiles left, or below zero, the tens of points in melds."""
    distance = len(choice.rack)
    if not position.rules.is_101:
        distance = study(choice.rack, position.setting).away
    elif is_closed(position, choice):
        distance = -(best_opening(choice.rack, position.setting).points // 10)
    return position.turns // SEATS, distance


def expert(seen: list[tuple[Position, Choice]], position: Position) -> Moves:
    if position.phase == "draw":
        return next_moves(position, "expert")
    choice = Odds(position).best.choice
    if choice.features:
        seen.append((position, choice))
    return choice.moves


def watched(deal: Deal, levels: Sequence[Level]) -> Watched:
    """Plays the deal, and notes what each expert states unless the matter is settled already."""
    seen: list[list[tuple[Position, Choice]]] = [[] for _ in levels]
    players: list[Player] = [
        partial(expert, own) if level == "expert" else level
        for own, level in zip(seen, levels, strict=True)
    ]
    deal, finishing, opening = played_out(deal, players), [], []
    for seat, own in enumerate(seen):
        for position, choice in own:
            cell, forecast = cell_of(position, choice), choice.forecast
            finishing.append(Stated(forecast.finish, cell, outcome(deal, seat)[1]))
            if is_closed(position, choice):
                opening.append(Stated(forecast.open, cell, deal.opened[seat] != "none"))
    return Watched(deal, finishing, opening)


def plain_errors(fitted: Sequence[list[Stated]], judged: Sequence[list[Stated]]) -> list[float]:
    """Each judged seed's sum of squared errors. A rare cell leans on others of its distance."""
    cells, distances = defaultdict(list), defaultdict(list)
    for case in (case for cases in fitted for case in cases):
        cells[case.cell].append(case.happened)
        distances[case.cell[1]].append(case.happened)

    def forecast(cell: Cell) -> float:
        prior = (sum(distances[cell[1]]) + PAR) / (len(distances[cell[1]]) + 1)
        return (sum(cells[cell]) + _PRIOR_CASES * prior) / (len(cells[cell]) + _PRIOR_CASES)

    table = {cell: forecast(cell) for cell in {case.cell for cases in judged for case in cases}}
    return [sum((table[case.cell] - case.happened) ** 2 for case in cases) for cases in judged]


def is_calibrated(name: str, by_seed: Sequence[list[Stated]]) -> bool:
    count, worst = sum(map(len, by_seed)), 0.0
    print(f"  The chance of {name}, {count} positions")
    for tenth in range(10):
        groups = [[c for c in cases if min(int(c.chance * 10), 9) == tenth] for cases in by_seed]
        if (size := sum(map(len, groups))) >= FEWEST_CASES:
            gap = ratio([(sum(c.happened - c.chance for c in each), len(each)) for each in groups])
            worst = max(worst, abs(gap.value))
            print(f"    from {tenth / 10:.0%}, {size} cases: happened less stated is {gap:+.1%}")
    first, second = by_seed[: len(by_seed) // 2], by_seed[len(by_seed) // 2 :]
    plain = plain_errors(second, first) + plain_errors(first, second)
    ours = [sum((case.chance - case.happened) ** 2 for case in cases) for cases in by_seed]
    gain = mean([(a - b) * len(by_seed) / count for a, b in zip(plain, ours, strict=True)])
    print(
        f"    worst tenth {worst:.1%}; Brier score {sum(ours) / count:.4f},",
        f"the plain forecast's {sum(plain) / count:.4f}, better by {gain:.4f}",
        flush=True,
    )
    return worst <= TOLERANCE and gain.value > 0
