"""A deal of 101 with its hidden tiles guessed, to play on in several ways with luck in common."""

from collections.abc import Callable
from typing import Generic, TypeVar

from okey.chance import Chance
from okey.game import Act, Deal, Take, step
from okey.game.table_moves import okeys_in
from okey.placing import accepts
from okey.position import NEXT, OWN, PREVIOUS, Position, tiles_on
from okey.rules import SEATS
from okey.tiles import OKEY, Tile, in_order, without

Player = Callable[[Position], tuple[Act, ...]]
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


def can_be_dealt(position: Position) -> bool:
    """A described position may leave fewer tiles unseen than it says that the others hold."""
    held = sum(other.tiles for other in position.others) - sum(map(len, position.known[NEXT:]))
    return position.stock + held <= position.unseen().total()


def guessed(position: Position, chance: Chance) -> Deal:
    """Who has opened would have laid off what the table takes. A closed rack is like any other."""

    def fits(tile: Tile) -> bool:
        return tile != OKEY and any(
            accepts(meld, tile, position.setting) for meld in position.table
        )

    hidden, racks = in_order(position.unseen().elements()), {OWN: position.rack}
    others = sorted(enumerate(position.others, NEXT), key=lambda each: each[1].opened == "none")
    for seat, (opened, count) in others:
        tiles, known = chance.shuffled(hidden), position.known[seat]
        dealt = (tiles if opened == "none" else sorted(tiles, key=fits))[
            : max(count - len(known), 0)
        ]
        racks[seat], hidden = (*known, *dealt), without(hidden, dealt)
    unowned = (
        okey for to, meld in enumerate(position.table, 1) for okey in okeys_in(meld, to, PREVIOUS)
    )
    return Deal(
        position.setting,
        seed=0,
        number=1,
        starter=OWN,
        racks=tuple(racks[seat] for seat in range(SEATS)),
        stock=tuple(chance.shuffled(hidden)[: position.stock]),
        seat=OWN,
        phase=position.phase,
        piles=position.piles,
        known=position.known,
        turns=position.turns,
        taken=position.taken,
        table=position.table,
        okeys=position.okeys
        if len(position.okeys) == tiles_on(position.table).count(OKEY)
        else tuple(unowned),
        opened=(position.opened, *(other.opened for other in position.others)),
        to_beat=(position.last_opening,) * SEATS,
        turn=position.turn if position.phase == "play" else None,
    )


def played_in_step(deal: Deal, moves: tuple[Act, ...]) -> Deal:
    """A take sends the tile not drawn to the bottom, so every later turn meets the same one.

    Nobody knows the order of the stock, so this changes no chance.
    """
    if Take() in moves:
        deal = deal._replace(stock=(*deal.stock[-1:], *deal.stock[:-1]))
    for move in moves:
        legal, why, deal = step(deal, move)
        if not legal:
            raise RuntimeError(f"{move} was refused: {why.reason}")
    return deal
