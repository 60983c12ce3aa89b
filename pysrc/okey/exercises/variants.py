"""Another exercise on the same point, whose answer is not given away by the last one's.

Colours are swapped and numbers moved, which changes every answer that is made of tiles. Where the
answer is a word or a number, the position is nudged as well until it comes out differently.
"""

from collections.abc import Sequence
from typing import Any

from okey.chance import Chance
from okey.errors import BadInput
from okey.exercises import pose, task_of
from okey.exercises.facts import is_shared
from okey.exercises.model import HELD, DeadEnd, Exercise, Solution, meld_of, require
from okey.melds import SHORTEST, Meld
from okey.moves import Lay, Place, replay
from okey.position import check
from okey.rules import PRESETS, Rules
from okey.solver.win import solve_win
from okey.tiles import COLOURS, HIGHEST, Piece, Tile, without

_TRIES = 400
_PLAIN_TRIES = 12
"""Without a nudge, a few tries show whether the answer can change at all."""


def variant(exercise: Exercise, chance: Chance) -> Exercise | None:
    """None if the exercise has no other answer."""
    first = _solved(exercise)
    # What the box holds does not depend on the position.
    if first is None or exercise.task == "count-tiles":
        return None
    known, point = first.answer, _point(exercise, first)
    is_count = type(known) is int
    # A yes-or-no is as likely to keep its answer as to change it, or switching would win.
    wanted = bool(chance.below(2)) if isinstance(known, bool) else None
    flips = wanted not in (None, known)
    # One that has flipped may have left the corner where the two games differ.
    points = (point, True) if flips else (point,)
    is_quick = (flips or is_count) and len(exercise.rack) < HELD
    for attempt in range(_TRIES if is_quick else 3 * _PLAIN_TRIES):
        try:
            other = _mirrored(exercise, chance)
            if flips or (is_count and attempt >= _PLAIN_TRIES):
                other = _nudged(other, chance)
        except DeadEnd:
            continue
        if other == exercise or (solution := _solved(other)) is None:
            continue
        is_wanted = solution.answer != known if wanted is None else solution.answer == wanted
        if is_wanted and _point(other, solution) in points:
            return other
    return None


def _point(exercise: Exercise, solution: Solution[Any]) -> object:
    """What a variant has to keep: the rules that the answer turns on."""
    shared = is_shared(exercise, solution.answer)
    if isinstance(solution.answer, tuple):
        return shared, len(solution.answer), sorted(why.reason for why in solution.notes)
    return shared


def _solved(exercise: Exercise) -> Solution[Any] | None:
    """None unless a real table could show it, and it has a fair answer."""
    task = task_of(exercise)
    if exercise.setting.okey in exercise.shown and not task.hides_okey:
        return None
    try:
        check(exercise.position)
        solution = pose(task.checked(exercise)).solution()
    except BadInput:
        return None
    if solution.answer is None or (solution.answer is True and _is_half_open(exercise)):
        return None
    return solution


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

    def mirror(old: Any) -> Any:
        if isinstance(old, Tile) and old.number:
            number = old.number + step
            return Tile(colours[old.colour], number if way > 0 else HIGHEST + 1 - number)
        if isinstance(old, Meld):
            return meld_of(mirror(old.pieces), mirror(setting))
        if isinstance(old, Tile | Rules) or not isinstance(old, tuple) or not old:
            return old
        is_row = type(old) is tuple and isinstance(old[0], Tile | Piece)
        return getattr(old, "_make", tuple)(map(mirror, old[::way] if is_row else old))

    changed: Exercise = mirror(exercise)
    if changed.task.startswith("pick-") and len(changed.rack) < HELD:
        changed = changed.with_position(rack=tuple(chance.shuffled(changed.rack)))
    return changed._replace(choices=tuple(chance.shuffled(changed.choices)))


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
    require(faces)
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
    require(not exercise.moves)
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
    require(len(kept) + len(added) >= 2)
    moves = (*exercise.moves[:at], Lay((*kept, *added)), *exercise.moves[at + 1 :])
    rack = (*exercise.rack, new) if added else exercise.rack
    return exercise._replace(moves=moves).with_position(rack=rack)


def _other_meld(exercise: Exercise, chance: Chance) -> Exercise:
    """The first meld has a tile fewer or more, or its last tile changed."""
    rows = [*exercise.tiles] or [meld.pieces for meld in exercise.table]
    require(rows)
    row = [Piece(piece.tile) for piece in rows[0]]
    new = Piece(near(_any_face([piece.tile for piece in row], chance), chance))
    if len(row) > SHORTEST:
        del row[chance.below(len(row))]
    if len(rows[0]) <= SHORTEST or chance.below(2):
        row.append(new)
    if exercise.tiles:
        require(len(rows[0]) >= SHORTEST)
        return exercise._replace(tiles=(tuple(row), *exercise.tiles[1:]))
    if chance.below(4) == 0:
        row[1:] = [new, Piece(near(new.tile, chance))]
    return exercise.with_position(table=(meld_of(row, exercise.setting), *exercise.table[1:]))


def _other_standing(exercise: Exercise, chance: Chance) -> Exercise:
    """The player has opened with melds after all, or leaves out a move."""
    if exercise.task not in ("can-place", "is-legal"):
        return exercise
    moves = exercise.moves
    if moves[1:] and not isinstance(moves[-1], Place) and chance.below(2):
        return exercise._replace(moves=moves[:-1])
    require(exercise.position.opened != "melds")
    return exercise.with_position(opened="melds")
