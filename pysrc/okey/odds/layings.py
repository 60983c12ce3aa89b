"""The few ways of laying in a turn of 101 that are worth a thought, from the exact solver."""

from collections.abc import Iterator
from itertools import takewhile

from okey.melds import Meld, read_meld
from okey.moves import Lay, Move, Place, Turn, play, replay
from okey.odds.model import Plan
from okey.solver.best import Line, cheapest_turn
from okey.solver.opening import best_opening
from okey.tiles import OKEY, without

Moves = tuple[Move, ...]


def plan_of(turn: Turn, end: Turn) -> Plan:
    if turn.opened != "none":
        return "lay"
    return "open-pairs" if end.opened == "pairs" else "open"


def layings(turn: Turn) -> Iterator[tuple[Plan, Moves]]:
    """Each leaves the discard to be chosen. Some may turn out not to be legal."""
    lines = [line for line in _lines(turn) if len(line.moves) > 1]
    for line in lines:
        yield plan_of(turn, line.turn), line.moves[:-1]
    yield "wait" if lines else "discard", ()
    for line in lines:
        laying = line.moves[:-1]
        kept = tuple(move for move in laying if not (isinstance(move, Place) and move.tile == OKEY))
        if kept != laying:
            yield "hold-okey", kept
        if line.finished and not line.with_okey and OKEY in turn.rack and turn.taken != OKEY:
            rest = cheapest_turn(turn._replace(rack=without(turn.rack, [OKEY])))
            if rest:
                yield "hold-okey", rest.moves[:-1]
        if not line.finished and (turn.taken or turn.opened == "none"):
            yield "lay-little", _least(turn, laying)


def _lines(turn: Turn) -> Iterator[Line]:
    """The solver's best turn; and where there is a choice, the best with the other opening."""
    starts: list[Lay] = []
    if turn.opened == "none" and not any(turn.laid):
        opening = best_opening(turn.rack, turn.setting, turn.last_opening)
        if not opening.opens:
            return
        starts += [Lay(opening.melds[0].pieces)] if not opening.points_short else []
        starts += [Lay(opening.pairs[0].pieces)] if not opening.pairs_short else []
    best = cheapest_turn(turn)
    if best is None:
        return
    yield best
    if best.finished:
        return
    if turn.setting.rules.exchanged_okey_fine and (line := cheapest_turn(turn, ("exchange",))):
        yield line
    for start in starts:
        begun = play(turn, start).turn
        kind = "pairs" if begun.laid.pairs else "melds"
        if kind != best.turn.opened and (line := cheapest_turn(begun)):
            yield Line((start, *line.moves), line.turn)


def _least(turn: Turn, laying: Moves) -> Moves:
    """As little of a line as opens and uses a taken discard."""

    def reluctance(move: Move) -> tuple[bool, bool, bool, int]:
        """A meld is better kept if others could take its okey or add to it."""
        meld = read_meld(move.pieces, turn.setting) if isinstance(move, Lay) else None
        assert isinstance(meld, Meld)
        return turn.taken not in meld.tiles, OKEY in meld.tiles, not meld.is_full, -meld.points

    melds = sorted(takewhile(lambda move: isinstance(move, Lay), laying), key=reluctance)
    for moves in (tuple(melds), laying):
        for count, verdict in enumerate(replay(turn, moves), 1):
            now = verdict.turn
            if verdict.legal and not now.taken and (now.opened != "none" or now.reaches_opening):
                return moves[:count]
    return laying
