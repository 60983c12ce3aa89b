"""Say whether it is legal."""

from collections.abc import Iterable, Sequence

from okey.errors import Note
from okey.exercises.hints import first_meld_hint, hint, win_hint
from okey.exercises.model import (
    HELD_OR_DRAWN,
    TURN_FIELDS,
    Exercise,
    Hint,
    Judgement,
    Question,
    Solution,
    Task,
    unsolvable,
    why_no_pair,
    why_wins,
    words,
)
from okey.exercises.openings import most_pairs, points_of, richest_melds
from okey.exercises.topics import topic_of
from okey.melds import Meld, describe, read_meld
from okey.moves import Lay, Place, play, replay
from okey.solver.opening import best_opening
from okey.solver.win import solve_win
from okey.tiles import OKEY, in_order, without


class YesNo(Question[bool]):
    kind = "yes-no"

    def __init__(
        self, prompt: Note, truth: Solution[bool], topic: str, hints: Sequence[Hint]
    ) -> None:
        self.prompt, self._truth, self._hints = prompt, truth, hints
        self.topic = topic_of(truth.notes[0], topic) if truth.notes else topic

    def solution(self) -> Solution[bool] | Note:
        return self._truth if self._truth.notes else unsolvable("no-moves")

    def judge(self, answer: bool) -> Judgement:
        return Judgement("right" if answer == self._truth.answer else "wrong", self._truth.notes)

    def hints(self) -> list[Hint]:
        return list(self._hints)

    def tries(self) -> Iterable[bool]:
        return (True, False)


def is_meld(exercise: Exercise) -> YesNo:
    pieces, setting = exercise.pieces, exercise.setting
    meld = read_meld(pieces, setting)
    if isinstance(meld, Meld):
        truth = Solution(True, (describe(meld, setting),))
    elif len(pieces) == 2:
        truth = Solution(False, (why_no_pair(pieces[1].tile, pieces[0].tile),))
    else:
        truth = Solution(False, (meld,))
    shape = "pair" if len(pieces) == 2 else "meld"
    has_wild = any(setting.is_wild(piece.tile) for piece in pieces)
    hints = [hint(shape), hint("wild" if has_wild else "compare")]
    return YesNo(words(f"ask.is-{shape}"), truth, "pairs" if shape == "pair" else "runs", hints)


def can_place(exercise: Exercise) -> YesNo:
    tile, meld = exercise.tile or OKEY, exercise.table[0]
    # Without a rack the question is about the fit alone, so the tile is not the last one.
    turn = exercise.position.turn._replace(rack=exercise.rack or (tile, tile))
    verdict = play(turn, Place(tile, 1, exercise.end, exercise.action))
    name: str = exercise.action or "place"
    if exercise.end and name != "exchange":
        name = exercise.end
    return YesNo(
        words(f"ask.can-{name}", tile=tile),
        Solution(verdict.legal, (verdict.note,)),
        "laying-off",
        [hint("may-place"), hint("exchange" if name == "exchange" else f"on-{meld.kind}")],
    )


def is_legal(exercise: Exercise) -> YesNo:
    verdicts = replay(exercise.position.turn, exercise.moves)
    legal = all(verdict.legal for verdict in verdicts)
    notes = tuple(verdict.note for verdict in (verdicts if legal else verdicts[-1:]))
    lays = any(isinstance(move, Lay) for move in exercise.moves)
    second = "taken" if exercise.position.taken else "may-lay" if lays else "may-place"
    prompt = words("ask.is-legal" if len(exercise.moves) > 1 else "ask.is-legal-move")
    return YesNo(prompt, Solution(legal, notes), "turn", [hint("step-by-step"), hint(second)])


def is_win(exercise: Exercise) -> YesNo:
    win = solve_win(exercise.rack, exercise.setting)
    melds = win.layout.melds
    if not win.wins:
        loose = in_order(without(exercise.rack, (tile for meld in melds for tile in meld.tiles)))
        name = "no-pairs-win" if win.best.seven_pairs else "no-win"
        why = words(name, count=win.best.away, tiles=loose)
    else:
        why = why_wins(win.best.discard, win.best.seven_pairs)
    hints = [win_hint(exercise), *first_meld_hint(melds)]
    return YesNo(words("ask.is-win"), Solution(win.wins, (why,), melds), "winning", hints)


def can_open(exercise: Exercise) -> YesNo:
    needed = exercise.position.turn.needed
    melds, pairs = richest_melds(exercise), most_pairs(exercise)
    points = points_of(melds)
    if points >= max(needed.points, 1):
        truth = Solution(True, (words("opens-with-points", points=points),), melds)
    elif (opening := best_opening(exercise.rack, exercise.setting)).whole_rack:
        truth = Solution(True, (words("opens-whole-rack"),), opening.melds)
    elif len(pairs) >= needed.pairs:
        truth = Solution(True, (words("opens-with-pairs", count=len(pairs)),), pairs)
    else:
        name = "cannot-open" if pairs else "cannot-open-no-pairs"
        why = words(name, points=points, pairs=len(pairs), needed=needed.points)
        truth = Solution(False, (why,), melds)
    hints = [hint("open", needed=needed.points), *first_meld_hint(truth.melds)]
    return YesNo(words("ask.can-open"), truth, "opening", hints)


TASKS = {
    "is-meld": Task(is_meld, ("tiles",), is_of_any_game=True),
    "can-place": Task(
        can_place, ("meld", "tile"), ("rack", "opened", "action", "end"), "101", tells_opened=True
    ),
    "is-legal": Task(is_legal, ("rack", "moves"), TURN_FIELDS, "101", tells_opened=True),
    "is-win": Task(is_win, ("rack",), game="14", rack_sizes=HELD_OR_DRAWN),
    "can-open": Task(can_open, ("rack",), game="101"),
}
