"""What a learner is told beside the tiles, and how a real table would show them."""

from collections.abc import Iterator

from okey.chance import Chance
from okey.errors import BadInput, Note, note
from okey.exercises import pose, task_of
from okey.exercises.model import Exercise
from okey.exercises.wording import words
from okey.moves import Discard, Lay, Move
from okey.rules import PRESETS
from okey.solver.win import closeness
from okey.tiles import FACES, OKEY, Tile, Tiles, codes, okey_for


def facts_of(exercise: Exercise, answer: object) -> Iterator[Note]:
    rules = exercise.setting.rules
    # The rules are named only where the other rules of Okey would refuse the answer.
    may_differ = not rules.is_101 or task_of(exercise).is_of_any_game
    if answer is not None and may_differ and not _holds_under_other(exercise, answer):
        yield words(f"fact.rules-{rules.preset}")
    scores_rack = exercise.task == "count-score" and rules.is_101 and exercise.role != "finisher"
    if scores_rack or task_of(exercise).tells_opened:
        yield words(f"fact.opened-{exercise.position.opened}")
    if exercise.position.taken:
        yield words("fact.taken", tile=exercise.position.taken)
    if exercise.fines:
        yield words("fact.fines", count=exercise.fines)
    for switch, value in rules.changes.items():
        rule = note(switch, f"rules.{switch}")
        shown = value if type(value) is int else note(switch, f"rules.{str(value).lower()}")
        yield words("fact.house-rule", rule=rule, value=shown)


def proposal(move: Move, exercise: Exercise) -> Note:
    """A move that the learner is asked about, with no word on whether it is legal."""
    if isinstance(move, Lay):
        return words("move.meld", tiles=[piece.tile for piece in move.pieces])
    if isinstance(move, Discard):
        return words("move.discard", tile=move.tile)
    name = "exchange" if move.action == "exchange" else move.end or "place"
    if move.to > len(exercise.table):
        return words("move.new-meld", tile=move.tile, number=move.to)
    return words(f"move.{name}", tile=move.tile, meld=exercise.table[move.to - 1])


def as_real(exercise: Exercise) -> tuple[Tile | None, Tiles]:
    """The indicator and the unsorted rack. With none, an okey gets the one that matters least."""
    setting, shown = exercise.setting, exercise.shown
    chance = Chance("real", *codes(shown))
    rack = tuple(chance.shuffled(exercise.rack))
    if setting.indicator or OKEY not in shown:
        return setting.indicator, rack
    stood_for = [face for meld in exercise.table for face in meld.faces]
    faces = [tile for tile in (*shown, *stood_for) if tile.number]

    def interference(indicator: Tile) -> tuple[int, int, int]:
        okey = okey_for(indicator)
        return faces.count(okey), faces.count(indicator), closeness(okey, faces, setting)

    return min(chance.shuffled(FACES), key=interference), rack


def is_shared(exercise: Exercise, answer: object) -> bool:
    """Whether a right answer of the 14-tile game is right in classic and traditional alike."""
    return exercise.setting.rules.is_101 or _holds_under_other(exercise, answer)


def _holds_under_other(exercise: Exercise, answer: object) -> bool:
    preset = "classic" if exercise.setting.rules.preset == "traditional" else "traditional"
    elsewhere = exercise.with_position(setting=exercise.setting._replace(rules=PRESETS[preset]))
    try:
        return pose(elsewhere).judge(answer).status == "right"
    except BadInput:
        return False
