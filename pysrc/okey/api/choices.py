"""The coach's weighed choices into a reply."""

from typing import Annotated, Literal, TypedDict

from okey.api.fields import explain
from okey.api.games import Advised, act_fields
from okey.explain.advice.model import LESSON_FOR
from okey.explain.advice.outlook import outlook_of
from okey.explain.advice.reasons import label_of, reason_for
from okey.messages import phrase, say
from okey.odds.model import Forecast, Plan
from okey.odds.options import Grade, Odds, Option
from okey.reading.decoding import Between
from okey.reading.fields import Codes
from okey.reading.moves import GameMove
from okey.rules import Rules
from okey.tiles import codes, in_order

Unit = Literal["points", "deals"]
Guesses = Annotated[int, Between(0, 1000)]


class Chances(TypedDict):
    points: float
    """The expected lead over the opponents' mean at the end of the deal. More is better."""
    finish: float
    """The chance that this player finishes the deal."""
    open: float | None
    """In 101, the chance of having opened by then."""


class Depth(TypedDict):
    guesses: int
    """On how many guesses at the hidden tiles the close choices were played a round further."""
    most_guesses: int
    """Of the deepest answer, or 0 where there is none. Asking for more goes on from the last."""


class Graded(TypedDict):
    label: str
    """The choice in a few words."""
    loss: float
    """Against the best choice."""
    error: float
    """The uncertainty of `loss`."""
    grade: Grade
    """`fine` is a loss within its error, one too small to matter, or a sure finish."""
    grade_label: str


class WeighedChoice(Advised, Chances, Graded):
    moves: list[GameMove]
    """A draw, or all the moves to the end of the turn."""
    plan: Plan
    helpful: Codes
    """The unseen tiles that it hopes for, which any count in `message` refers to."""
    unseen: dict[str, int]
    """How many of each are unseen."""
    groups: list[Codes]
    """How the tiles that are kept should stand; after a win, its melds."""
    rest: Codes


def rounded(value: float) -> float:
    """Short enough to be the same wherever the engine runs, and never -0.0."""
    return round(value, 3) + 0.0


def chances_fields(forecast: Forecast, rules: Rules) -> Chances:
    return {
        "points": rounded(forecast.points),
        "finish": rounded(forecast.finish),
        "open": rounded(forecast.open) if rules.is_101 else None,
    }


def graded_fields(label: str, loss: float, error: float, grade: Grade, lang: str) -> Graded:
    return {
        "label": label,
        "loss": rounded(loss),
        "error": rounded(error),
        "grade": grade,
        "grade_label": phrase(f"coach.grade-{grade}", lang),
    }


def choice_fields(odds: Odds, option: Option, lang: str) -> WeighedChoice:
    choice, loss, error, grade, proved = option
    position, why = odds.position, reason_for(odds, option)
    outlook, label = outlook_of(position, choice), label_of(position, choice)
    *groups, rest = outlook.groups
    helpful, unseen = in_order(outlook.hope.tiles if outlook.hope else ()), position.unseen()
    return {
        "moves": [act_fields(move) for move in choice.moves],
        "plan": choice.plan,
        **chances_fields(choice.forecast, position.rules),
        **graded_fields(say(label, lang), loss, error, grade, lang),
        "proved": proved,
        **explain(why, lang),
        "lesson": LESSON_FOR[why.reason],
        "helpful": codes(helpful),
        "unseen": {tile.code: unseen[tile] for tile in helpful},
        "groups": [codes(group) for group in groups],
        "rest": codes(rest),
    }
