"""The goals that a turn of 101 can be played to."""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property, partial

from okey.errors import Note, bad_field, bad_input
from okey.exercises.model import (
    TURN_FIELDS,
    Exercise,
    Task,
)
from okey.exercises.playing import Line, Play, action_of, tiles_of
from okey.exercises.wording import (
    words,
)
from okey.explain.best import Explanation
from okey.moves import Discard, Lay, Place, Turn, Verdict, after_moves, ends_left, play, replay
from okey.scoring import turn_cost
from okey.solver.best import best_turn
from okey.solver.opening import best_opening
from okey.tiles import OKEY

_MOST_POSITIONS = 400


class Open(Play):
    def _reached(self, moves: Line, verdicts: Sequence[Verdict]) -> bool:
        turn = verdicts[-1].turn
        is_as_asked = turn.laid.pairs > 0 or self._goal != "open-pairs"
        return turn.reaches_opening and not turn.taken and is_as_asked

    def _search(self, turn: Turn, done: Line) -> Iterator[Line]:
        opening = best_opening(turn.rack, turn.setting)
        for melds in (opening.melds, opening.pairs):
            yield tuple(Lay(meld.pieces) for meld in melds)
        yield best_line(turn)

    def _missed(self, moves: Line, verdicts: Sequence[Verdict]) -> tuple[Note, ...]:
        return (words("opened-with-melds" if verdicts[-1].turn.laid.points else "did-not-open"),)


class PlaceTiles(Play):
    """So many lay-offs, or exchanges, on the melds that were on the table."""

    def _made(self, moves: Line, verdicts: Sequence[Verdict]) -> int:
        return sum(
            isinstance(move, Place)
            and move.to <= len(self.start.table)
            and action_of(verdict) == self._goal
            for move, verdict in zip(moves, verdicts, strict=True)
        )

    def _reached(self, moves: Line, verdicts: Sequence[Verdict]) -> bool:
        return self._made(moves, verdicts) >= self._count

    def _search(self, turn: Turn, done: Line) -> Iterator[Line]:
        wanted = self._count - self._made(done, replay(self.start, done))
        line = self._line_within(turn, wanted, self._most_at_once)
        if line is None and self._goal == "exchange":
            # An okey that is taken can be laid off and taken again, for one real tile each time.
            line = self._line_within(turn, wanted, lambda at: len(at.rack) - at.rack.count(OKEY))
        yield self._pruned(done, line or ())

    def _most_at_once(self, turn: Turn) -> int:
        if self._goal == "lay-off":
            return len(turn.rack) - 1
        return sum(sum(meld.wild) for meld in turn.table) + turn.rack.count(OKEY)

    def _line_within(self, start: Turn, count: int, most: Callable[[Turn], int]) -> Line | None:
        """Gives up on a position where more placings are wanted than `most` allows."""
        seen: set[object] = set()

        def deeper(turn: Turn, wanted: int) -> Line | None:
            if not wanted:
                return ()
            if wanted > most(turn) or (turn.table, wanted) in seen:
                return None
            seen.add((turn.table, wanted))
            if len(seen) > _MOST_POSITIONS:
                raise bad_input("too-large", "exercise.too-many-lines")
            options = sorted(placings(turn), key=lambda each: action_of(each[1]) != self._goal)
            for move, verdict in options:
                rest = deeper(verdict.turn, wanted - (action_of(verdict) == self._goal))
                if rest is not None:
                    return move, *rest
            return None

        return deeper(start, count)

    def _pruned(self, done: Line, line: Line) -> Line:
        """The line without the moves that it does not need."""
        for skipped in reversed(range(len(line))):
            shorter = (*line[:skipped], *line[skipped + 1 :])
            if self.judge((*done, *shorter)).status == "right":
                line = shorter
        return line

    def _missed(self, moves: Line, verdicts: Sequence[Verdict]) -> tuple[Note, ...]:
        made = self._made(moves, verdicts)
        return (words(f"short-of-{self._goal}", made=made, count=self._count),)


class Finish(Play):
    """The goals that the solver's best turn reaches, if any turn does."""

    @cached_property
    def _best(self) -> Explanation:
        return Explanation(self.start)

    def purposes(self) -> list[Note]:
        return list(map(self._best.why, range(len(self._line))))

    def _ends_well(self, turn: Turn) -> bool:
        return turn.with_okey if self._goal == "finish-okey" else turn.finished

    def _shortfall(self, turn: Turn) -> Note:
        if turn.finished:
            return words("finished-without-okey", tile=turn.discarded)
        return words("tiles-left", tiles=turn.rack)

    def _reached(self, moves: Line, verdicts: Sequence[Verdict]) -> bool:
        return self._ends_well(verdicts[-1].turn)

    def _search(self, turn: Turn, done: Line) -> Iterator[Line]:
        yield best_line(turn) if done else self._best.moves

    def _missed(self, moves: Line, verdicts: Sequence[Verdict]) -> tuple[Note, ...]:
        shortfall = self._shortfall(verdicts[-1].turn)
        for number, verdict in enumerate(verdicts[:-1], 1):
            if not self._ends_well(best_end(verdict.turn)):
                tiles = tiles_of(moves[number - 1])
                return shortfall, words("went-astray", number=number, tiles=tiles)
        return shortfall, words("still-in-reach")


class LeastCost(Finish):
    def _ends_well(self, turn: Turn) -> bool:
        if turn.finished or self._best.end.finished:
            return turn.finished
        return turn.discarded is not None and turn_cost(turn) <= turn_cost(self._best.end)

    def _shortfall(self, turn: Turn) -> Note:
        if self._best.end.finished:
            return words("could-finish", tiles=turn.rack)
        return words("costs-more", cost=turn_cost(turn), best=turn_cost(self._best.end))


class NoFine(Play):
    def _reached(self, moves: Line, verdicts: Sequence[Verdict]) -> bool:
        return verdicts[-1].turn.discarded is not None and not verdicts[-1].turn.fine

    def _search(self, turn: Turn, done: Line) -> Iterator[Line]:
        yield best_line(turn)
        yield from ((Discard(tile),) for tile in turn.rack)


def best_line(turn: Turn) -> Line:
    line = best_turn(turn)
    return line.moves if line else ()


def best_end(turn: Turn) -> Turn:
    """Where the best play from here leaves the player."""
    return after_moves(turn, best_line(turn))


def placings(turn: Turn) -> Iterator[tuple[Place, Verdict]]:
    """Every legal lay-off and exchange, real tiles before okeys."""
    for tile in sorted(dict.fromkeys(turn.rack), key=lambda tile: tile == OKEY):
        for to, meld in enumerate(turn.table, 1):
            moves = [Place(tile, to)]
            if tile == OKEY and len(ends_left(turn, to)) > 1:
                moves.append(Place(tile, to, "low"))
            if meld.kind == "set" and turn.setting.rules.short_set_exchange:
                moves.append(Place(tile, to, action="lay-off"))
            for move in moves:
                if (verdict := play(turn, move)).legal:
                    yield move, verdict


def _goal(question: type[Play], topic: str) -> Task:
    def settled(exercise: Exercise) -> Exercise:
        if question is Open and exercise.position.opened != "none":
            raise bad_field("opened", "exercise.already-opened")
        if question is PlaceTiles and exercise.position.opened == "none":
            raise bad_field("opened", "exercise.must-have-opened")
        return exercise

    task = Task(partial(question, topic=topic), ("rack", "goal"), (*TURN_FIELDS, "count"), "101")
    return task._replace(opened="none" if question is Open else "melds", settle=settled)


GOALS = {
    "open": _goal(Open, "opening"),
    "open-pairs": _goal(Open, "pairs"),
    "lay-off": _goal(PlaceTiles, "laying-off"),
    "exchange": _goal(PlaceTiles, "exchange"),
    "finish": _goal(Finish, "finishing"),
    "finish-okey": _goal(Finish, "finishing"),
    "least-cost": _goal(LeastCost, "laying-off"),
    "no-fine": _goal(NoFine, "fines"),
}
TASKS = {"play": GOALS["finish"]._replace(goals=GOALS)}
