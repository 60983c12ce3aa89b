"""Why a choice that was made is worse than the best."""

from okey.explain.advice import faults_14, faults_101
from okey.explain.advice.model import Advice, said
from okey.explain.advice.reasons import reason_for
from okey.odds.options import Odds, Option


def fault_of(odds: Odds, played: Option) -> Advice:
    """The best choice, set against the one played. A fine is a fact, and so is a missed finish."""
    position, best = odds.position, odds.best
    game = faults_101 if position.rules.is_101 else faults_14
    why = game.fault(position, played.choice, best.choice)
    if why is None:
        better = reason_for(position, best.choice).note
        why = said(better.reason, "better", why=better)
    return Advice(why, best.choice.moves, best.proved or why.reason == "fine")
