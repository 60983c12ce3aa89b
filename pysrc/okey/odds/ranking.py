"""The mover's choices, best first."""

from okey.odds import choices_14, choices_101
from okey.odds.model import Choice, Plan
from okey.odds.network import Network, trained
from okey.position import Position

Chooser = choices_14.Chooser | choices_101.Chooser


def chooser_for(
    position: Position, network: Network | None = None, *, quick: bool = False
) -> Chooser:
    is_101 = position.rules.is_101
    game = choices_101 if is_101 else choices_14
    chooser: Chooser = game.Chooser(position, network or trained(is_101), quick=quick)
    return chooser


def ranked(choices: list[Choice]) -> list[Choice]:
    return sorted(choices, key=lambda choice: -choice.forecast.points)


def best_of_each_plan(best_first: list[Choice]) -> list[Choice]:
    best: dict[Plan, Choice] = {}
    for choice in best_first:
        best.setdefault(choice.plan, choice)
    return list(best.values())
