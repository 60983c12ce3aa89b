"""How seat 1 played a deal, judged only on what it could see at each move."""

from functools import lru_cache
from typing import Annotated, NotRequired, TypedDict

from okey.api.choices import (
    Chances,
    Depth,
    Graded,
    Guesses,
    Unit,
    chances_fields,
    graded_fields,
    rounded,
)
from okey.api.fields import Explained, explain
from okey.api.games import Advised, RecordRequest, act_fields, advice_fields
from okey.errors import Note
from okey.explain.advice.model import LESSON_FOR, Advice
from okey.explain.advice.review import Decision, Review, Reviewer
from okey.game import READER
from okey.game.ending import LONGEST_DEAL
from okey.messages import phrase, say
from okey.reading.decoding import Between
from okey.reading.fields import Codes
from okey.reading.games import read_game
from okey.reading.moves import GameMove
from okey.tiles import codes, in_order


class ReviewRequest(RecordRequest):
    turns: NotRequired[Annotated[int, Between(0, LONGEST_DEAL)]]
    """Grades only this many of seat 1's turns. A later request for more goes on from there."""
    guesses: NotRequired[Guesses]
    """Grades the costliest doubtful decisions again, looking a round ahead as `odds` does."""


class Teaching(TypedDict):
    message: str
    lesson: str


class CostliestHabit(Teaching):
    times: int
    loss: float
    """The sum over the deal."""


class BestDecision(Teaching):
    at: int


class ProgressPoint(TypedDict):
    at: int
    turn: int
    value: int


class ReviewMoment(Advised):
    at: int
    """Give it to the `game` op to try again, or to `odds` for all the choices."""
    turn: int
    rack: Codes
    played: list[GameMove]
    better: list[GameMove]
    label: str
    """`proved` in words."""
    loss: float


class GradedDecision(Graded):
    at: int
    turn: int
    fault: ReviewMoment | None
    """None where the choice was the best, or fine."""


class ReviewReply(Explained, Depth):
    habit: CostliestHabit | None
    """The kind of fault that cost most. `message` leads with it."""
    praise: BestDecision | None
    measure: str
    """The name of what `value` counts."""
    lower_is_better: bool
    progress: list[ProgressPoint]
    """As dealt, and after each of seat 1's turns."""
    chances: list[Chances]
    """At the same points."""
    decisions: list[GradedDecision]
    """Every choice between two or more, in the order of play."""
    moments: list[ReviewMoment]
    """Up to three faults, costliest first."""
    given_away: float
    """The sum of the decisions' losses, each rounded to 0.1 in 101 and to 0.01 in Okey."""
    result: float | None
    """Seat 1's lead over the opponents' mean, once the deal is over and all of it is graded."""
    luck: float | None
    """`result` plus `given_away`: what play without a fault would have made of these tiles."""
    unit: Unit
    turns: int
    """How many turns seat 1 has played."""


def answer(request: ReviewRequest, lang: str) -> ReviewReply:
    reviewer = _reviewer(request["record"], request.get("deal"))
    rules = reviewer.rules
    review = reviewer.review(request.get("turns"), request.get("guesses", 0))
    review = _as_shown(review, digits=1 if rules.is_101 else 2)
    result, luck, habit, praise = review.result, review.luck, review.habit, review.praise
    return {
        "habit": {**_teaching(habit.note, lang), "times": habit.times, "loss": rounded(habit.loss)}
        if habit
        else None,
        "praise": {**_teaching(praise[1], lang), "at": praise[0]} if praise else None,
        "guesses": review.guesses,
        "most_guesses": review.most_guesses,
        "measure": say(review.measure, lang),
        "lower_is_better": True,
        "progress": [{"at": at, "turn": turn, "value": n} for at, turn, n, _ in review.progress],
        "chances": [chances_fields(point.forecast, rules) for point in review.progress],
        **explain(review.summary, lang),
        "decisions": [_decision_fields(decision, lang) for decision in review.decisions],
        "moments": [
            _moment_fields(each, each.better, lang) for each in review.moments if each.better
        ],
        "given_away": rounded(review.given_away),
        "result": None if result is None else rounded(result),
        "luck": None if luck is None else rounded(luck),
        "unit": rules.scoring,
        "turns": len(reviewer.turns),
    }


@lru_cache(maxsize=1)
def _reviewer(record: str, deal: int | None) -> Reviewer:
    return Reviewer(read_game(record, deal).deal, READER)


def _as_shown(review: Review, digits: int) -> Review:
    """The terms are rounded before they are added, so that the figures on a page add up."""
    decisions = (each._replace(loss=round(each.loss, digits)) for each in review.decisions)
    result = None if review.result is None else round(review.result, digits)
    return review._replace(decisions=tuple(decisions), result=result)


def _teaching(note: Note, lang: str) -> Teaching:
    return {"message": say(note, lang), "lesson": LESSON_FOR[note.reason]}


def _decision_fields(decision: Decision, lang: str) -> GradedDecision:
    at, position, _, label, loss, error, grade, better, _ = decision
    return {
        "at": at,
        "turn": position.turns + 1,
        **graded_fields(say(label, lang), loss, error, grade, lang),
        "fault": _moment_fields(decision, better, lang) if better else None,
    }


def _moment_fields(decision: Decision, better: Advice, lang: str) -> ReviewMoment:
    return {
        "at": decision.at,
        "turn": decision.position.turns + 1,
        "rack": codes(in_order(decision.position.rack)),
        "played": [act_fields(move) for move in decision.played],
        "better": [act_fields(move) for move in better.moves],
        **advice_fields(better, lang),
        "label": phrase("coach.proved" if better.proved else "coach.estimated", lang),
        "loss": rounded(decision.loss),
    }
