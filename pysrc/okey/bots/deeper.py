"""The odds at any depth. Looking ahead needs players in the other seats, and these are bots."""

from functools import lru_cache, partial

from okey.bots import next_moves
from okey.odds.options import Odds
from okey.position import Position

RIVALS = (partial(next_moves, level="medium"), partial(next_moves, level="hard"))

# A position is weighed for a hint, for a warning and for the review, and is deepened in steps.
first_odds = lru_cache(maxsize=64)(Odds)


def odds_of(position: Position, guesses: int = 0) -> Odds:
    odds = first_odds(position)
    return odds.deepened(guesses, RIVALS) if guesses else odds
