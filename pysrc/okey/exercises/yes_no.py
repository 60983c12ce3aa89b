"""Say whether it is legal."""

from okey.exercises.model import (
    HELD_OR_DRAWN,
    TURN_FIELDS,
    Exercise,
    Solution,
    Task,
)
from okey.exercises.questions import YesNo
from okey.exercises.wording import (
    first_meld_hint,
    hint,
    why_no_pair,
    why_opens,
    why_wins,
    win_hint,
    words,
)
from okey.melds import Meld, describe, read_meld
from okey.moves import Lay, Place, play, replay
from okey.solver.opening import best_opening
from okey.solver.win import solve_win
from okey.tiles import OKEY, in_order, without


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
    hints = [win_hint(exercise.setting.rules), *first_meld_hint(melds)]
    return YesNo(words("ask.is-win"), Solution(win.wins, (why,), melds), "winning", hints)


def can_open(exercise: Exercise) -> YesNo:
    best = best_opening(exercise.rack, exercise.setting)
    melds, needed = best.pairs if best.by_pairs else best.melds, best.needed
    name = "cannot-open" if best.pairs else "cannot-open-no-pairs"
    why_not = words(name, points=best.points, pairs=best.pair_count, needed=needed.points)
    why = why_opens(melds, needed, exercise.setting.rules) or why_not
    hints = [hint("open", needed=needed.points), *first_meld_hint(melds)]
    return YesNo(words("ask.can-open"), Solution(best.opens, (why,), melds), "opening", hints)


TASKS = {
    "is-meld": Task(is_meld, ("tiles",), is_of_any_game=True),
    "can-place": Task(
        can_place, ("meld", "tile"), ("rack", "opened", "action", "end"), "101", tells_opened=True
    ),
    "is-legal": Task(is_legal, ("rack", "moves"), TURN_FIELDS, "101", tells_opened=True),
    "is-win": Task(is_win, ("rack",), game="14", rack_sizes=HELD_OR_DRAWN),
    "can-open": Task(can_open, ("rack",), game="101"),
}
