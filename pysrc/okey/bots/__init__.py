"""The computer players. Each is a function of a position: it cannot peek, and never varies."""

from okey.bots import bots_14, bots_101
from okey.bots.levels import LEVELS, Level
from okey.game import Act, Deal, Draw, Show, Take, position_of, step
from okey.odds.options import Odds
from okey.position import Position
from okey.solver.best import turn_taking

__all__ = ["LEVELS", "Level", "next_moves", "play_turn"]


def next_moves(position: Position, level: Level) -> tuple[Act, ...]:
    """The mover's draw; or, once that is made, the rest of the turn."""
    if level == "expert" and (moves := _by_the_odds(position)):
        return moves
    player = bots_101 if position.rules.is_101 else bots_14
    shown = (Show(),) if position.may_show else ()
    if position.phase == "play":
        return (*shown, *player.play(position, level))
    return (
        *shown,
        Take() if position.offer and player.takes(position, position.offer, level) else Draw(),
    )


def play_turn(deal: Deal, level: Level) -> list[Deal]:
    """The deal after each move of the mover's turn."""
    deals, turns = [], deal.turns
    while deal.phase != "over" and deal.turns == turns:
        for move in next_moves(position_of(deal, deal.seat), level):
            legal, why, deal = step(deal, move)
            if not legal:
                raise RuntimeError(f"A bot's move was refused: {why.reason}")
            deals.append(deal)
    return deals


def _by_the_odds(position: Position) -> tuple[Act, ...]:
    """None where there is nothing to weigh: no discard that can be used, or a turn to take back."""
    if position.phase == "draw":
        offer = position.offer
        if not offer or (position.rules.is_101 and not turn_taking(position, offer)):
            return ()
    options = Odds(position).options
    moves = options[0].choice.moves if options else ()
    return moves if position.phase == "play" else moves[: 1 + position.may_show]
