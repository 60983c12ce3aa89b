"""Short questions on fresh positions, one kind for each thing that a player must be able to do.

Drills, tests and worksheets are made of them. A worksheet's link must keep its positions, so a
change to a skill that it offers needs a new `VERSION` of the puzzles.
"""

from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from okey.chance import Chance
from okey.errors import BadInput
from okey.exercises import pose
from okey.exercises.facts import is_shared
from okey.exercises.model import HELD, DeadEnd, Exercise, meld_of, require
from okey.exercises.puzzles.builder import PositionBuilder
from okey.exercises.puzzles.racks import discard_puzzle, opening_puzzle
from okey.exercises.puzzles.turns import turn_puzzle
from okey.exercises.variants import near
from okey.position import Position
from okey.rules import PRESETS
from okey.solver.opening import best_opening
from okey.solver.win import Study
from okey.tiles import (
    COLOURS,
    FACES,
    FALSE_JOKER,
    HIGHEST,
    OKEY,
    Piece,
    Tile,
    Tiles,
    in_order,
    okey_for,
)

_CHOICES = 8
_CLOSE_CALL = 10
"""How far from the threshold, in points, a rack is still worth counting."""


class Skill(NamedTuple):
    lesson: str
    make: Callable[[PositionBuilder], Exercise]


def question(skill: str, fourteen: str, seed: int) -> Exercise:
    """`fourteen` is classic or traditional, though the answer is the same in both."""
    lesson, make = SKILLS[skill]
    preset = "101" if lesson.startswith("learn/101/") else fourteen
    # Tossed once, or the answer that is easier to build would come up more often.
    wanted, attempt = bool(Chance(skill, seed).below(2)), 0
    while True:
        attempt += 1
        with suppress(DeadEnd):
            exercise = make(PositionBuilder(PRESETS[preset], Chance(skill, seed, attempt)))
            asked = pose(exercise)
            answer = asked.solution().answer
            require(answer == wanted if asked.kind == "yes-no" else answer not in (None, ()))
            require(is_shared(exercise, answer))
            return exercise


def _could_be_held(builder: PositionBuilder, tiles: Tiles) -> bool:
    try:
        builder.setting.check_copies(tiles)
    except BadInput:
        return False
    return builder.setting.okey not in tiles


def _near_tiles(builder: PositionBuilder, first: Tiles = ()) -> Tiles:
    """Tiles to choose from: these, and others that look as if they might go with the rack."""
    chance, faces = builder.chance, [tile for tile in builder.rack if tile.number]
    lures = (near(chance.choice(faces), chance) for _ in range(10 * _CHOICES))
    free = (t for t in dict.fromkeys((*first, *lures)) if _could_be_held(builder, (*faces, t)))
    return in_order(list(free)[:_CHOICES])


def _spoil(builder: PositionBuilder) -> None:
    """Half the time, a tile is swapped for one that looks much like it."""
    chance, rack = builder.chance, builder.rack
    at = chance.below(len(rack))
    if chance.below(2) and rack[at].number:
        rack[at] = near(rack[at], chance)
    require(_could_be_held(builder, tuple(rack)))


def _hide_okey(builder: PositionBuilder) -> None:
    """An okey takes the place of one of the rack's tiles."""
    builder.rack_okey()
    builder.rack[builder.chance.below(len(builder.rack) - 1)] = OKEY
    builder.rack.pop()


def _winning_rack(builder: PositionBuilder) -> None:
    builder.fill(HELD, builder.rack_meld)
    require(len(builder.rack) == HELD)


def _find_okey(builder: PositionBuilder) -> Exercise:
    chance = builder.chance
    # A 13 is the indicator that learners get wrong, so it comes up more than its share.
    indicator = chance.choice([*FACES, *[Tile(colour, HIGHEST) for colour in COLOURS] * 2])
    okey = okey_for(indicator)
    lures = [indicator, okey, FALSE_JOKER, *(near(okey, chance) for _ in range(5))]
    tiles = list(dict.fromkeys([*lures, *chance.shuffled(FACES)]))[:HELD]
    setting = builder.setting._replace(indicator=indicator)
    return Exercise("pick-okey", Position(setting), choices=tuple(chance.shuffled(tiles)))


def _is_meld(builder: PositionBuilder) -> Exercise:
    builder.rack_meld()
    _spoil(builder)
    return Exercise("is-meld", Position(builder.setting), tiles=(tuple(map(Piece, builder.rack)),))


def _complete_meld(builder: PositionBuilder) -> Exercise:
    builder.rack_fragment()
    held = tuple(map(Piece, builder.position.rack))
    return Exercise(
        "pick-meld", Position(builder.setting), tiles=(held,), choices=_near_tiles(builder)
    )


def _is_win(builder: PositionBuilder) -> Exercise:
    _winning_rack(builder)
    _spoil(builder)
    return Exercise("is-win", builder.position)


def _winning_tiles(builder: PositionBuilder) -> Exercise:
    _winning_rack(builder)
    del builder.rack[builder.chance.below(HELD)]
    builder.stray()
    rack = builder.position.rack
    helpful = [tile for tile in Study(rack, builder.setting).prospect(None).helpful if tile.number]
    choices = _near_tiles(builder, tuple(builder.chance.shuffled(helpful)[:2]))
    return Exercise("pick-helpful", builder.position, choices=choices)


def _arrange_win(builder: PositionBuilder) -> Exercise:
    _winning_rack(builder)
    _hide_okey(builder)
    builder.stray()
    return Exercise("arrange", builder.position, goal="win")


def _count_melds(builder: PositionBuilder) -> Exercise:
    rows = []
    for has_okey in builder.chance.shuffled((True, False, False)):
        builder.rack_meld()
        if has_okey:
            _hide_okey(builder)
        rows.append(tuple(map(Piece, meld_of(builder.rack, builder.setting).tiles)))
        builder.rack = []
    return Exercise("count-points", Position(builder.setting), tiles=tuple(rows))


def _can_open(builder: PositionBuilder) -> Exercise:
    builder.fill(10, lambda: builder.rack_meld(4))
    builder.fill(HELD + 2, builder.any_tile)
    opening = best_opening(builder.rack, builder.setting)
    require(abs(opening.points - opening.needed.points) <= _CLOSE_CALL and opening.pairs_short)
    return Exercise("can-open", builder.position)


def _count_pairs(builder: PositionBuilder) -> Exercise:
    builder.fill(2 + builder.chance.below(4), builder.any_tile)
    builder.rack *= 2
    builder.rack_okey()
    builder.fill(HELD + 2, builder.neighbour)
    require(_could_be_held(builder, builder.position.rack))
    return Exercise("count-pairs", builder.position)


def _at_a_table(builder: PositionBuilder, task: str) -> Exercise:
    """Fills the table to four melds, and the rack with lay-offs and near misses."""
    while len(builder.table) < 4:
        builder.table_meld()
    for _ in range(1 + builder.chance.below(2)):
        builder.lay_off()
    builder.fill(_CHOICES, builder.near_miss)
    table = tuple(builder.chance.shuffled(builder.table))
    return Exercise(task, builder.position._replace(table=table))


def _playable(builder: PositionBuilder) -> Exercise:
    if builder.chance.below(3) == 0:
        builder.exchange()
    return _at_a_table(builder, "pick-fits")


def _exchange(builder: PositionBuilder) -> Exercise:
    builder.exchange()
    builder.chance.choice((builder.exchange, builder.guarded_exchange, builder.table_meld))()
    return _at_a_table(builder, "pick-fits")._replace(action="exchange")


def _fined(builder: PositionBuilder) -> Exercise:
    builder.chance.choice((builder.exchange, builder.rack_okey))()
    return _at_a_table(builder, "pick-fined")


def _score(builder: PositionBuilder) -> Exercise:
    chance = builder.chance
    builder.fill(3, builder.any_tile)
    builder.rack.append(chance.choice((OKEY, FALSE_JOKER)))
    return Exercise(
        "count-score",
        builder.position._replace(opened=chance.choice(("melds", "melds", "pairs"))),
        ending=chance.choice(("finish", "okey", "pairs")),
        fines=chance.below(2),
    )


SKILLS = {
    "find-okey": Skill("learn/okey/indicator", _find_okey),
    "is-meld": Skill("learn/okey/runs", _is_meld),
    "complete-meld": Skill("learn/okey/sets", _complete_meld),
    "is-win": Skill("learn/okey/winning", _is_win),
    "winning-tiles": Skill("learn/okey/turn", _winning_tiles),
    "arrange-win": Skill("learn/okey/winning", _arrange_win),
    "discard": Skill("learn/okey/discarding", lambda builder: discard_puzzle(builder, 1)),
    "count-melds": Skill("learn/101/counting", _count_melds),
    "can-open": Skill("learn/101/counting", _can_open),
    "open": Skill("learn/101/counting", lambda builder: opening_puzzle(builder, 2)),
    "count-pairs": Skill("learn/101/pairs", _count_pairs),
    "playable": Skill("learn/101/laying-off", _playable),
    "exchange": Skill("learn/101/exchange", _exchange),
    "fined": Skill("learn/101/scoring", _fined),
    "finish": Skill("learn/101/freed-okey", lambda builder: turn_puzzle(builder, "exchange", 2)),
    "score": Skill("learn/101/scoring", _score),
}
_MELD_LESSONS = {"runs": "learn/okey/runs", "sets": "learn/okey/sets"}
LESSONS = sorted({skill.lesson for skill in SKILLS.values()})


def lesson_for(skill: str, exercise: Exercise) -> str:
    """A question about a meld belongs to runs or to sets, as its tiles do."""
    usual = SKILLS[skill].lesson
    if usual not in _MELD_LESSONS.values():
        return usual
    numbers = {piece.tile.number for piece in exercise.pieces}
    is_set = 2 * len(numbers) <= len(exercise.pieces) + 1
    return _MELD_LESSONS["sets" if is_set else "runs"]
