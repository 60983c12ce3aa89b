"""The 101 solvers' answers, in the forms that exercises use."""

from collections.abc import Iterable

from okey.exercises.model import Exercise
from okey.melds import Meld
from okey.moves import Lay, Move, Turn, replay
from okey.solver import opening as solver
from okey.solver.best import best_turn
from okey.solver.opening import best_opening


def points_of(melds: Iterable[Meld]) -> int:
    return sum(meld.points for meld in melds)


def richest_melds(exercise: Exercise) -> tuple[Meld, ...]:
    return solver.richest_melds(exercise.rack, exercise.setting)


def most_pairs(exercise: Exercise) -> tuple[Meld, ...]:
    return best_opening(exercise.rack, exercise.setting).pairs


def opening_of(exercise: Exercise) -> tuple[Meld, ...]:
    """The richest runs and sets, or the pairs where only those open."""
    opening = best_opening(exercise.rack, exercise.setting)
    return opening.pairs if opening.points_short and opening.opens else opening.melds


def best_line(turn: Turn) -> tuple[Move, ...]:
    line = best_turn(turn)
    return line.moves if line else ()


def opening_line(turn: Turn, pairs_only: bool) -> tuple[Move, ...]:
    """Moves that open and use any taken discard; none if there are no such moves."""
    opening = best_opening(turn.rack, turn.setting)
    ways = [opening.pairs] if pairs_only else [opening.melds, opening.pairs]
    lines: list[tuple[Move, ...]] = [tuple(Lay(meld.pieces) for meld in way) for way in ways]
    for line in (*lines, best_line(turn)):
        turns = [verdict.turn for verdict in replay(turn, line)]
        if any(has_opened(each, pairs_only) for each in turns):
            return line
    return ()


def has_opened(turn: Turn, pairs_only: bool) -> bool:
    return turn.reaches_opening and not turn.taken and (turn.laid.pairs > 0 or not pairs_only)
