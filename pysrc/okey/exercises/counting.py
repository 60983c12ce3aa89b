"""Count the tiles, the points or the score."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Literal

from okey.errors import Note
from okey.exercises.model import (
    HELD_OR_DRAWN,
    Exercise,
    Hint,
    Solution,
    Task,
)
from okey.exercises.questions import Count
from okey.exercises.wording import (
    first_meld_hint,
    hint,
    unsolvable,
    win_hint,
    words,
)
from okey.game.deal import new_deal
from okey.melds import SHORTEST, Meld, describe, points_of, read_meld
from okey.rules import SEATS
from okey.scoring import OKEY_IN_RACK
from okey.setting import Setting
from okey.solver.opening import best_opening, richest_melds
from okey.solver.win import solve_win
from okey.tiles import COLOURS, FULL_SET, HIGHEST

Counted = Literal["box", "colour", "wild", "hand", "starter", "stock", "players"]


def count_tiles(exercise: Exercise) -> Count:
    rules, of = exercise.setting.rules, exercise.of
    deal = new_deal(rules, 0)
    figures = {
        "box": len(FULL_SET),
        "colour": sum(tile.colour == COLOURS[0] for tile in FULL_SET),
        "wild": sum(deal.setting.is_wild(deal.setting.as_played(tile)) for tile in FULL_SET),
        "hand": rules.rack_size,
        "starter": len(deal.racks[deal.starter]),
        "stock": len(deal.stock),
        "players": SEATS,
    }
    dealt = sum(map(len, deal.racks))
    slips = {
        "box": {figures["colour"] * len(COLOURS): "forgot-false-jokers"},
        "colour": {HIGHEST: "forgot-twins"},
        "wild": {1: "forgot-twins", 2: "forgot-wild-jokers", 4: "jokers-not-wild"},
        "stock": {
            figures["stock"] + 1: "one-too-many" if rules.starter_extra_tile else "forgot-indicator"
        },
    }.get(of, {})
    name = f"{of}-false-jokers" if of == "wild" and rules.false_joker_wild else of
    why = words(f"tiles.{name}", count=figures[of], dealt=dealt, box=figures["box"])
    low = figures[of] - figures[of] % 5
    return Count(
        words(f"ask.count-{of}"),
        Solution(figures[of], (why,)),
        "okey" if of == "wild" else "tiles",
        [hint(f"count-{of}"), hint("between", low=max(low, 1), high=low + 5)],
        {figure: words(slip) for figure, slip in slips.items()},
    )


def count_points(exercise: Exercise) -> Count:
    readings = [read_meld(group, exercise.setting) for group in exercise.tiles]
    melds = tuple(meld for meld in readings if isinstance(meld, Meld))
    total = points_of(melds)
    sums = [words("adds-up", meld=m, sum=written_sum(f.number for f in m.faces)) for m in melds]
    if len(melds) > 1:
        sums.append(words("in-all", sum=written_sum(meld.points for meld in melds)))
    real = sum(tile.number for meld in melds for tile in meld.tiles)
    has_wild = any(any(meld.wild) for meld in melds)
    second = Hint(describe(melds[0])) if melds[1:] else hint("wild" if has_wild else "middle")
    refusal = next((why for why in readings if isinstance(why, Note)), None)
    return Count(
        words("ask.count-points" if melds[1:] else "ask.count-meld"),
        unsolvable("no-meld", why=refusal) if refusal else Solution(total, tuple(sums)),
        "opening",
        [hint("points"), second],
        _point_slips(melds, exercise.setting) | {real: words("forgot-wild-points")},
    )


def _point_slips(melds: Sequence[Meld], setting: Setting) -> dict[int, Note]:
    """Each total in which one meld is misread, with the sum that the learner must have made."""
    slips, total = {}, points_of(melds)
    for meld in melds:
        if melds[1:]:
            slips[total - meld.points] = words("forgot-meld", meld=meld)
        for name, numbers in _misreadings(meld, setting):
            why = words(f"slip.{name}", sum=written_sum(numbers), meld=meld)
            slips[total - meld.points + sum(numbers)] = why._replace(reason=name)
    return slips


def _misreadings(meld: Meld, setting: Setting) -> Iterator[tuple[str, list[int]]]:
    """The likeliest comes last."""
    numbers, count = [face.number for face in meld.faces], len(meld.faces)
    if count > SHORTEST:
        yield "only-three", numbers[:SHORTEST]
    if not any(meld.wild):
        return

    def with_wild_as(value: int) -> list[int]:
        return [value if wild else number for number, wild in zip(numbers, meld.wild, strict=True)]

    yield "wild-as-penalty", with_wild_as(OKEY_IN_RACK)
    if setting.okey:
        yield "wild-as-printed", with_wild_as(setting.okey.number)
    if meld.kind == "run" and meld.wild[0]:
        beyond = numbers[-1] == HIGHEST
        yield "counted-14" if beyond else "wild-at-other-end", [number + 1 for number in numbers]
    if meld.kind == "run" and meld.wild[-1] and numbers[0] > 1:
        yield "wild-at-other-end", [number - 1 for number in numbers]


def count_opening(exercise: Exercise) -> Count:
    melds = richest_melds(exercise.rack, exercise.setting)
    why = words("most-points", sum=written_sum(meld.points for meld in melds))
    return Count(
        words("ask.count-opening"),
        Solution(points_of(melds), (why,), melds),
        "opening",
        [hint("most-points"), *first_meld_hint(melds)],
        {sum(tile.number for tile in exercise.rack): words("counted-loose-tiles")},
    )


def count_pairs(exercise: Exercise) -> Count:
    pairs = best_opening(exercise.rack, exercise.setting).pairs
    return Count(
        words("ask.count-pairs"),
        Solution(len(pairs), (words("most-pairs", count=len(pairs)),), pairs),
        "pairs",
        [hint("pair"), *first_meld_hint(pairs)],
        {sum(not any(pair.wild) for pair in pairs): words("forgot-wild-pair")},
    )


def count_away(exercise: Exercise) -> Count:
    win = solve_win(exercise.rack, exercise.setting)
    melds, away = win.layout.melds, win.best.away
    why = words("away", count=away, tiles=win.best.helpful) if away else words("wins")
    hints = [hint("away"), *(first_meld_hint(melds) or [win_hint(exercise.setting.rules)])]
    return Count(words("ask.count-away"), Solution(away, (why,), melds), "winning", hints)


def written_sum(terms: Iterable[int]) -> Note | int:
    """`4 + 5 + 6 = 15`."""
    numbers = list(terms)
    if len(numbers) < 2:
        return sum(numbers)
    return words("sum", terms=" + ".join(map(str, numbers)), total=sum(numbers))


TASKS = {
    "count-tiles": Task(count_tiles, ("of",), is_of_any_game=True),
    "count-points": Task(count_points, ("tiles",), has_several_melds=True),
    "count-opening": Task(count_opening, ("rack",), game="101"),
    "count-pairs": Task(count_pairs, ("rack",), game="101"),
    "count-away": Task(count_away, ("rack",), game="14", rack_sizes=HELD_OR_DRAWN),
}
