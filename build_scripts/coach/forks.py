"""One deal played on in several ways, with as much luck in common as can be."""

from collections.abc import Callable
from typing import Generic, TypeVar

from okey.game import Act, Deal, Take, step
from okey.position import Position
from okey.tiles import in_order

Answer = TypeVar("Answer")


class Steady(Generic[Answer]):
    """Answers as it did before wherever only the piles differ. That saves time, and noise."""

    def __init__(self, answer: Callable[[Position], Answer]) -> None:
        self._answer = answer
        self._answers: dict[Position, Answer] = {}

    def __call__(self, position: Position) -> Answer:
        begun = position.begun and position.begun._replace(rack=())
        gist = position._replace(rack=in_order(position.rack), begun=begun, piles=())
        if gist not in self._answers:
            self._answers[gist] = self._answer(position)
        return self._answers[gist]


def played(deal: Deal, moves: tuple[Act, ...]) -> Deal:
    for move in moves:
        legal, why, deal = step(deal, move)
        assert legal, (deal.seed, deal.rules, move, why)
    return deal


def played_in_step(deal: Deal, moves: tuple[Act, ...]) -> Deal:
    """A take sends the tile not drawn to the bottom, so every later turn meets the same one.

    Nobody knows the order of the stock, so this changes no chance.
    """
    if Take() in moves:
        deal = deal._replace(stock=(*deal.stock[-1:], *deal.stock[:-1]))
    return played(deal, moves)
