"""Another exercise on the same point, whose answer is not given away by the last one's.

Colours are swapped and numbers moved, which changes every answer that is made of tiles. Where the
answer is a word or a number, the position is nudged as well until it comes out differently.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

from okey.chance import Chance
from okey.errors import BadInput, Note
from okey.exercises import pose, task_of
from okey.exercises.facts import is_shared
from okey.exercises.model import HELD, DeadEnd, Exercise, Question, Solution
from okey.melds import SHORTEST, Meld, read_meld
from okey.moves import Lay, Move, Place, replay
from okey.rules import PRESETS
from okey.solver.win import solve_win
from okey.tiles import COLOURS, HIGHEST, Piece, Tile, Tiles, without

_TRIES = 400
_PLAIN_TRIES = 12
"""Without a nudge, a few tries show whether the answer can change at all."""


class _Asked(NamedTuple):
    exercise: Exercise
    question: Question[Any]
    solution: Solution[Any]

    @property
    def point(self) -> object:
        """What a variant has to keep: the rules that the answer turns on."""
        shared = is_shared(self.exercise, self.solution.answer)
        if self.question.kind in ("yes-no", "count"):
            return shared
        return shared, len(self.solution.answer), sorted(why.reason for why in self.solution.notes)


def variant(exercise: Exercise, chance: Chance) -> Exercise | None:
    """None if the exercise has no other answer."""
    first = _asked(exercise)
    # What the box holds does not depend on the position.
    if first is None or exercise.task == "count-tiles":
        return None
    kind, known = first.question.kind, first.solution.answer
    # A yes-or-no is as likely to keep its answer as to change it, or switching would win.
    wanted = bool(chance.below(2)) if kind == "yes-no" else None
    flips = wanted not in (None, known)
    is_quick = (flips or kind == "count") and len(exercise.rack) < HELD
    for attempt in range(_TRIES if is_quick else 3 * _PLAIN_TRIES):
        must_nudge = flips or (kind == "count" and attempt >= _PLAIN_TRIES)
        try:
            changed = _mirrored(exercise, chance)
            other = _asked(_nudged(changed, chance) if must_nudge else changed)
        except DeadEnd:
            continue
        if other is None or other.exercise == exercise:
            continue
        answer = other.solution.answer
        if (answer != known if wanted is None else answer == wanted) and _teaches(other, first):
            return other.exercise
    return None


def _teaches(other: _Asked, first: _Asked) -> bool:
    """A yes-or-no whose answer has flipped may have left the corner where the two games differ."""
    if first.question.kind == "yes-no" and other.solution.answer != first.solution.answer:
        return bool(other.point or not first.point)
    return other.point == first.point


def _asked(exercise: Exercise) -> _Asked | None:
    setting, task = exercise.setting, task_of(exercise)
    held = without(exercise.shown, exercise.choices)
    if exercise.tile and exercise.rack:
        held = without(held, [exercise.tile])
    if setting.okey in exercise.shown and not task.hides_okey:
        return None
    if exercise.position.taken and exercise.position.taken not in exercise.rack:
        return None
    try:
        for more in [(), *((choice,) for choice in exercise.choices)]:
            setting.check_copies(map(setting.as_played, (*held, *more)))
        question = pose(task.checked(exercise))
        solution = question.solution()
    except BadInput:
        return None
    if isinstance(solution, Note) or (solution.answer is True and _is_half_open(exercise)):
        return None
    return _Asked(exercise, question, solution)


def _is_half_open(exercise: Exercise) -> bool:
    """Melds that begin an opening and fall short are legal so far, which is no fair question."""
    turns = [verdict.turn for verdict in replay(exercise.position.turn, exercise.moves)]
    return bool(turns) and exercise.position.opened == "none" and not turns[-1].reaches_opening


def _mirrored(exercise: Exercise, chance: Chance) -> Exercise:
    """The same position in other colours, moved up or down, and perhaps from 13 down to 1."""
    colours = dict(zip(COLOURS, chance.shuffled(COLOURS), strict=True))
    faces = [*exercise.shown, *(face for meld in exercise.table for face in meld.faces)]
    setting, is_about_okey = exercise.setting, task_of(exercise).hides_okey
    faces += filter(None, [setting.indicator, setting.okey])
    numbers = [face.number for face in faces if face.number] or [1]
    step = 1 - min(numbers) + chance.below(HIGHEST - max(numbers) + min(numbers))
    has_direction = is_about_okey or setting.indicator or exercise.moves or exercise.end
    way = -1 if not has_direction and chance.below(2) else 1

    def rename(tile: Tile) -> Tile:
        if not tile.number:
            return tile
        number = tile.number + step
        return Tile(colours.get(tile.colour, ""), number if way > 0 else HIGHEST + 1 - number)

    def tiles(row: Tiles) -> Tiles:
        return tuple(map(rename, row))[::way]

    def pieces(row: Sequence[Piece]) -> tuple[Piece, ...]:
        return tuple(Piece(rename(tile), pin and rename(pin)) for tile, pin in row)[::way]

    def move(old: Move) -> Move:
        if isinstance(old, Lay):
            return Lay(pieces(old.pieces))
        return old._replace(tile=rename(old.tile))

    position = exercise.position
    changed = exercise.with_position(
        setting=setting._replace(indicator=setting.indicator and rename(setting.indicator)),
        taken=position.taken and rename(position.taken),
        piles=tuple(map(tiles, position.piles)),
        known=tuple(map(tiles, position.known)),
    )
    changed = _with_table(changed, [pieces(meld.pieces) for meld in exercise.table])
    rack = tiles(position.rack)
    if exercise.task.startswith("pick-") and len(rack) < HELD:
        rack = tuple(chance.shuffled(rack))
    return changed.with_position(rack=rack)._replace(
        tiles=tuple(map(pieces, exercise.tiles)),
        tile=exercise.tile and rename(exercise.tile),
        choices=tuple(chance.shuffled(tiles(exercise.choices))),
        moves=tuple(map(move, exercise.moves)),
    )


def _with_table(exercise: Exercise, rows: Sequence[Sequence[Piece]]) -> Exercise:
    melds = [read_meld(row, exercise.setting) for row in rows]
    table = tuple(meld for meld in melds if isinstance(meld, Meld))
    if len(table) < len(melds):
        raise DeadEnd
    return exercise.with_position(table=table)


def _nudged(exercise: Exercise, chance: Chance) -> Exercise:
    """One small change. It brings in no wild tile, which the lesson may not have come to."""
    if exercise.task == "is-win" and not solve_win(exercise.rack, exercise.setting).wins:
        return _completed(exercise, chance)
    if exercise.task == "count-score" and not exercise.setting.rules.is_101:
        return exercise._replace(ending=chance.choice(("finish", "okey", "pairs", "pairs-okey")))
    return chance.choice((_other_tile, _other_face, _other_meld, _other_standing))(exercise, chance)


def _completed(exercise: Exercise, chance: Chance) -> Exercise:
    """The rack once it has drawn what it needs for runs and sets."""
    setting = exercise.setting._replace(rules=PRESETS["classic"])
    rack = exercise.rack[:HELD]
    while helpful := solve_win(rack, setting).best.helpful:
        drawn = (*rack, _any_face(helpful, chance))
        rack = without(drawn, filter(None, [solve_win(drawn, setting).best.discard]))
    return exercise.with_position(rack=(*rack, *exercise.rack[HELD:]))


def near(tile: Tile, chance: Chance) -> Tile:
    """The same number in any colour, or a number close by in the same colour."""
    if chance.below(2):
        return Tile(chance.choice(COLOURS), tile.number)
    return Tile(tile.colour, (tile.number + chance.choice((-3, -2, 0, 1))) % HIGHEST + 1)


def _any_face(tiles: Sequence[Tile], chance: Chance) -> Tile:
    faces = [tile for tile in tiles if tile.number]
    if not faces:
        raise DeadEnd
    return chance.choice(faces)


def _other_tile(exercise: Exercise, chance: Chance) -> Exercise:
    """One tile is swapped for one that nearly belongs."""
    shown = exercise.shown
    new = near(_any_face(shown if any(t.number for t in shown) else [Tile("R", 7)], chance), chance)
    if exercise.tile:
        rack = tuple(new if tile == exercise.tile else tile for tile in exercise.rack)
        return exercise._replace(tile=new).with_position(rack=rack)
    if exercise.tiles:
        first, *others = exercise.tiles
        at = chance.below(len(first))
        return exercise._replace(tiles=((*first[:at], Piece(new), *first[at + 1 :]), *others))
    if exercise.position.taken:
        return exercise.with_position(taken=_any_face(exercise.rack, chance))
    if exercise.moves or not exercise.rack:
        raise DeadEnd
    at = exercise.rack.index(_any_face(exercise.rack, chance))
    return exercise.with_position(rack=(*exercise.rack[:at], new, *exercise.rack[at + 1 :]))


def _other_face(exercise: Exercise, chance: Chance) -> Exercise:
    """A new meld of the moves loses, gains or changes a tile, in the rack as well."""
    lays = [(at, move) for at, move in enumerate(exercise.moves) if isinstance(move, Lay)]
    if not lays:
        return exercise
    at, lay = chance.choice(lays)
    kept = lay.pieces[: len(lay.pieces) - chance.below(len(lay.pieces))]
    new = near(_any_face(exercise.rack, chance), chance)
    added = (Piece(new),) * chance.below(2)
    if len(kept) + len(added) < 2:
        raise DeadEnd
    moves = (*exercise.moves[:at], Lay((*kept, *added)), *exercise.moves[at + 1 :])
    rack = (*exercise.rack, new) if added else exercise.rack
    return exercise._replace(moves=moves).with_position(rack=rack)


def _other_meld(exercise: Exercise, chance: Chance) -> Exercise:
    """The first meld has a tile fewer or more, or its last tile changed."""
    rows = [*exercise.tiles] or [meld.pieces for meld in exercise.table]
    if not rows:
        raise DeadEnd
    row = [Piece(piece.tile) for piece in rows[0]]
    new = Piece(near(_any_face([piece.tile for piece in row], chance), chance))
    if len(row) > SHORTEST:
        del row[chance.below(len(row))]
    if len(rows[0]) <= SHORTEST or chance.below(2):
        row.append(new)
    if exercise.tiles:
        if len(rows[0]) < SHORTEST:
            raise DeadEnd
        return exercise._replace(tiles=(tuple(row), *exercise.tiles[1:]))
    if chance.below(4) == 0:
        row[1:] = [new, Piece(near(new.tile, chance))]
    return _with_table(exercise, [row, *rows[1:]])


def _other_standing(exercise: Exercise, chance: Chance) -> Exercise:
    """The player has opened with melds after all, or leaves out a move."""
    if exercise.task not in ("can-place", "is-legal"):
        return exercise
    moves = exercise.moves
    if moves[1:] and not isinstance(moves[-1], Place) and chance.below(2):
        return exercise._replace(moves=moves[:-1])
    if exercise.position.opened == "melds":
        raise DeadEnd
    return exercise.with_position(opened="melds")
