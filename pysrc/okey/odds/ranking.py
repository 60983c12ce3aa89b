"""The mover's choices, in either game."""

from okey.odds import choices_14, choices_101
from okey.odds.model import Choice, Plan, mixed
from okey.odds.network import trained
from okey.position import Position

Chooser = choices_14.Chooser | choices_101.Chooser


def chooser_for(position: Position) -> Chooser:
    is_101 = position.rules.is_101
    game = choices_101 if is_101 else choices_14
    chooser: Chooser = game.Chooser(position, trained(is_101))
    return chooser


def choices_of(chooser: Chooser, *, lone_draw: bool = True) -> list[Choice]:
    """Best first. Without `lone_draw`, there are none where a draw is all that can be done."""
    position = chooser.position
    if position.phase == "play":
        return ranked(chooser.plays())
    takes = chooser.takes(position.offer) if position.offer else []
    return ranked([drawing(chooser), *takes]) if takes or lone_draw else []


def drawing(chooser: Chooser) -> Choice:
    """Where the end of the deal is in reach, it goes through the tiles that could come."""
    position, counts, cases = chooser.position, chooser.cases(), []
    if not counts:
        return chooser.draw()
    for tile, count in counts.items():
        best = ranked(chooser.at(position.drawing(tile), quick=True).plays())[0]
        cases.append((count / sum(counts.values()), best.forecast))
    return chooser.draw()._replace(forecast=mixed(cases), features=None)


def ranked(choices: list[Choice]) -> list[Choice]:
    """Of equals, a finish comes first."""
    return sorted(
        choices, key=lambda each: (-round(each.forecast.points, 9), each.plan != "finish")
    )


def best_of_each_plan(best_first: list[Choice]) -> list[Choice]:
    best: dict[Plan, Choice] = {}
    for choice in best_first:
        best.setdefault(choice.plan, choice)
    return list(best.values())
