"""Count what a deal scores."""

from collections.abc import Sequence
from typing import Literal, get_args

from okey.errors import Note, bad_field
from okey.exercises.counting import written_sum
from okey.exercises.model import (
    Exercise,
    Solution,
    Task,
)
from okey.exercises.questions import Count
from okey.exercises.wording import (
    hint,
    words,
)
from okey.rules import FINE, SEATS, partner_of
from okey.scoring import (
    FINISH,
    OKEY_IN_RACK,
    WIN_POINTS,
    Ending,
    Fines,
    Hand,
    Item,
    rack_sum,
    score_deal,
    tile_cost,
)
from okey.tiles import FALSE_JOKER, OKEY, Tile

EndingName = Literal["finish", "okey", "pairs", "pairs-okey", "elden", "elden-okey", "stock-out"]
Role = Literal["opponent", "finisher", "partner"]
ENDINGS, ROLES = get_args(EndingName), get_args(Role)


def count_score(exercise: Exercise) -> Count:
    if not exercise.setting.rules.is_101:
        return _count_points_lost(exercise)
    total, opened = _total(exercise), exercise.position.opened
    costs = [tile_cost(tile, exercise.setting) for tile in exercise.rack]
    plain = _total(exercise._replace(ending="finish", fines=0))
    steps = [item.points for item in _items(exercise._replace(fines=0))]
    unfined = sum(steps)
    times_over = unfined // (steps[0] or 1)
    without_okeys = exercise.with_position(rack=tuple(t for t in exercise.rack if t != OKEY))
    # Later slips take the place of earlier ones that give the same figure.
    slips = {
        **_joker_slips(exercise),
        -total: words("wrong-sign"),
        unfined + (total - unfined) * times_over: words("doubled-fine", fine=FINE),
        plain + total - unfined: words("forgot-doubling"),
        unfined: words("forgot-fines", fine=FINE),
        _total(without_okeys): words("forgot-okey-cost", cost=OKEY_IN_RACK),
        _total(exercise.with_position(opened="melds")): words(f"forgot-opened-{opened}"),
    }
    notes = [item.note for item in _items(exercise)]
    counts_rack = exercise.role == "opponent" and opened != "none"
    is_one_sum = all(said.reason != "held-okeys" for said in notes)
    if counts_rack and is_one_sum and notes[0].reason == "tiles-left":
        notes[0] = words("rack-adds-up", sum=written_sum(costs))
    if notes[1:]:
        notes.append(words("in-all", sum=_worked(steps, total - unfined)))
    first = "finisher" if exercise.role != "opponent" else f"opened-{opened}"
    if exercise.ending not in ("finish", "stock-out") or not counts_rack:
        second = hint("doubling", finish=FINISH, never=exercise.setting.rules.unopened_penalty)
    elif OKEY in exercise.rack:
        second = hint("okey-cost", cost=OKEY_IN_RACK)
    else:
        second = hint("rack-sum", sum=written_sum(costs[:2]))
    return Count(
        words(f"ask.score-{exercise.role}", ending=words(f"ending.{exercise.ending}")),
        Solution(total, tuple(notes)),
        "scoring",
        [hint(first), second],
        slips,
    )


def _joker_slips(exercise: Exercise) -> dict[int, Note]:
    """The totals that come of giving a joker another tile's value."""
    okey, slips = exercise.setting.okey, {}

    def total_with(old: Tile, *new: Tile) -> int:
        rack = tuple(each for tile in exercise.rack for each in (new if tile == old else [tile]))
        return _total(exercise.with_position(rack=rack))

    if okey and OKEY in exercise.rack:
        slips[total_with(OKEY, okey)] = words("okey-as-printed", cost=OKEY_IN_RACK)
    if okey and exercise.setting.indicator and FALSE_JOKER in exercise.rack:
        why = words("false-joker-value", okey=okey, number=okey.number)
        for values in ((), (OKEY,), (exercise.setting.indicator,)):
            slips[total_with(FALSE_JOKER, *values)] = why
    return slips


def _worked(steps: Sequence[int], fined: int) -> Note:
    """`10 × 2 + 101 = 121`: a step that repeats the sum so far is a doubling."""
    total, *others = steps
    terms = str(total).replace("-", "−")
    for points in others:
        terms += " × 2" if points == total else f" + {points}"
        total += points
    if fined:
        terms += f" + {fined}"
    return words("sum", terms=terms, total=total + fined)


def _count_points_lost(exercise: Exercise) -> Count:
    lost = -_total(exercise)
    slips = {
        -lost: words("say-how-many"),
        -_total(exercise._replace(ending="finish")): words("forgot-doubling"),
    }
    doublings = [words(f"doubled.{item.note.reason}") for item in _items(exercise)[1:]]
    total = [words("in-all", sum=lost)] if doublings else []
    return Count(
        words("ask.points-lost", ending=words(f"won.{exercise.ending}")),
        Solution(lost, (hint("points-lost", points=WIN_POINTS).note, *doublings, *total)),
        "scoring",
        [hint("points-lost", points=WIN_POINTS), hint("points-doubled")],
        slips,
    )


def _items(exercise: Exercise) -> Sequence[Item]:
    """The asked player's score, in a deal that seat 0 ends as the exercise says."""
    how = exercise.ending.split("-")
    seat = {"finisher": 0, "opponent": 1, "partner": partner_of(0)}[exercise.role]
    hands = [Hand("pairs" if "pairs" in how else "melds"), *[Hand()] * (SEATS - 1)]
    if seat and "elden" not in how:
        left = rack_sum(exercise.rack, exercise.setting)
        hands[seat] = Hand(exercise.position.opened, left, okeys=exercise.rack.count(OKEY))
    hands[seat] = hands[seat]._replace(fines=Fines(exercise.fines))
    finisher = None if exercise.ending == "stock-out" else 0
    ending = Ending(finisher, "okey" in how, tuple(hands), "elden" in how, "pairs" in how)
    indicator = exercise.setting.indicator
    ending = ending._replace(indicator_colour=indicator and indicator.colour)
    return score_deal(ending, exercise.setting.rules).items[seat]


def _total(exercise: Exercise) -> int:
    return sum(item.points for item in _items(exercise))


def _settled(exercise: Exercise) -> Exercise:
    rules = exercise.setting.rules
    endings = ENDINGS if rules.is_101 else ENDINGS[: ENDINGS.index("elden")]
    roles = ROLES if rules.is_101 and exercise.ending != "stock-out" else ROLES[:1]
    for field, options in (("ending", endings), ("role", roles)):
        if getattr(exercise, field) not in options:
            raise bad_field(field, "input.not-an-option", options=", ".join(options))
    if not rules.is_101 and rules.scoring != "points":
        raise bad_field("rules", "exercise.no-points")
    if rules.coloured_doubles and not exercise.setting.indicator:
        raise bad_field("indicator", "input.missing")
    return exercise.with_position(opened="none") if "elden" in exercise.ending else exercise


TASKS = {
    "count-penalty": Task(count_score, ("rack",), ("opened",), "101", tells_opened=True),
    "count-score": Task(
        count_score, ("ending",), ("role", "rack", "opened", "fines"), settle=_settled
    ),
}
