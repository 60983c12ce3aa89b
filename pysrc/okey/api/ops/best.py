"""The cheapest whole turn in 101, move by move. Exact.

The cheapest turn is a finish with an okey discard, then any finish, then the least `cost`. With
`elden_after_openings`, a whole rack in its own melds doubles as the okey does.
"""

from typing import NotRequired

from okey.api.fields import Explained, explain
from okey.api.turns import Step, TurnState, steps_fields, turn_fields
from okey.explain.best import Explanation
from okey.messages import say
from okey.reading.moves import TurnMove, after_played, read_moves
from okey.reading.positions import TurnRequest, check_playable, read_turn


class BestRequest(TurnRequest):
    played: NotRequired[list[TurnMove]]
    """Moves already made in this turn, from which the answer goes on."""


class BestStep(Step):
    why: str


class BestReply(Explained, TurnState):
    legal: bool
    """False where no moves can end the turn."""
    moves: list[TurnMove]
    steps: list[BestStep]
    hints: list[str]


def answer(request: BestRequest, lang: str) -> BestReply:
    start = read_turn(request)
    check_playable(start.rack, start.setting)
    turn = after_played(start, read_moves(request.get("played", []), "played", start.setting))
    told = Explanation(turn)
    steps = steps_fields(turn, told.moves, told.verdicts, lang)
    return {
        "legal": told.is_possible,
        "moves": [step["move"] for step in steps],
        "steps": [{**step, "why": say(told.why(at), lang)} for at, step in enumerate(steps)],
        "hints": [say(hint, lang) for hint in told.hints()],
        **explain(told.outcome(), lang),
        **turn_fields(told.end, lang),
    }
