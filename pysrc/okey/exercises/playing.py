"""Play a turn of 101 to a goal."""

from abc import abstractmethod
from collections.abc import Iterable, Sequence
from functools import cached_property

from okey.errors import Note
from okey.exercises.model import (
    Exercise,
    Hint,
    Judgement,
    Question,
    Solution,
)
from okey.exercises.wording import (
    hint,
    pointer,
    trivial,
    unsolvable,
    words,
)
from okey.melds import SHORTEST, Meld, read_meld
from okey.moves import Discard, Lay, Move, Place, Turn, Verdict, after_moves, replay
from okey.placing import Action
from okey.scoring import turn_cost
from okey.tiles import OKEY, Tiles

Line = tuple[Move, ...]


class Play(Question[Line]):
    """A goal says when it is reached, finds a line to it, and explains a turn that missed it."""

    kind = "play"

    def __init__(self, exercise: Exercise, topic: str) -> None:
        self.start, self._goal, self._count = exercise.position.turn, exercise.goal, exercise.count
        self.topic = topic
        self.prompt = words(f"ask.play-{self._goal}", count=self._count)

    @abstractmethod
    def _reached(self, moves: Line, verdicts: Sequence[Verdict]) -> bool: ...

    @abstractmethod
    def _search(self, turn: Turn, done: Line) -> Iterable[Line]:
        """Lines that may reach the goal from `turn`, which `done` has led to, best first."""

    def _missed(self, moves: Line, verdicts: Sequence[Verdict]) -> tuple[Note, ...]:
        """What to say beside any fine."""
        return ()

    def purposes(self) -> list[Note]:
        """What each move of the solution is for, where that is not the goal itself."""
        return []

    @cached_property
    def _line(self) -> Line:
        return self._line_after(())

    def _line_after(self, done: Line) -> Line:
        """The moves still to make to the goal; none if the search never gets there."""
        turn = after_moves(self.start, done)
        for more in () if turn.discarded else self._search(turn, done):
            line = (*done, *more)
            verdicts = [verdict for verdict in replay(self.start, line) if verdict.legal]
            for end in range(len(done) + 1, len(verdicts) + 1):
                if self._reached(line[:end], verdicts[:end]):
                    return line[len(done) : end]
        return ()

    def solution(self) -> Solution[Line]:
        if not self._line:
            return unsolvable(self._goal, count=self._count)
        if all(self.judge((Discard(tile),)).status == "right" for tile in set(self.start.rack)):
            return trivial("any-discard")
        return Solution(self._line, self.judge(self._line).notes)

    def judge(self, answer: Line) -> Judgement:
        verdicts = replay(self.start, answer)
        if not verdicts:
            return Judgement("unfinished", (self.prompt,))
        last = verdicts[-1]
        if not last.legal:
            is_building = self._is_building(last.turn, answer[len(verdicts) - 1])
            return Judgement("unfinished" if is_building else "wrong", (last.note,))
        if self._reached(answer, verdicts):
            if last.turn.finished:
                return Judgement("right", (last.note,))
            praise = words(f"reached.{self._goal}", count=self._count, cost=turn_cost(last.turn))
            return Judgement("right", (last.note, praise))
        if last.turn.discarded:
            fined = (last.note,) if last.fine else ()
            return Judgement("wrong", (*fined, *self._missed(answer, verdicts)))
        return Judgement("unfinished", (last.note,))

    def _is_building(self, turn: Turn, refused: Move) -> bool:
        """A meld must be laid whole, but bringing it a tile or two at a time is no mistake."""
        if isinstance(refused, Place) and refused.to > len(self.start.table):
            tiles = (*turn.table[refused.to - 1].tiles, refused.tile)
            return isinstance(read_meld(tiles, turn.setting), Meld)
        tiles = tiles_of(refused)
        is_short = isinstance(refused, Lay) and len(tiles) < SHORTEST
        return is_short and (OKEY in tiles or isinstance(read_meld(tiles, turn.setting), Note))

    def hints(self) -> list[Hint]:
        general = hint(f"play-{self._goal}", needed=self.start.needed.points)
        return [general, *_pointers(self.start, self._line)]

    def hints_after(self, so_far: Line) -> list[Hint]:
        verdicts = [verdict for verdict in replay(self.start, so_far) if verdict.legal]
        done = so_far[: len(verdicts)]
        if not done:
            return self.hints()
        if line := self._line_after(done):
            return _pointers(verdicts[-1].turn, line)
        kept = next(n for n in reversed(range(len(done))) if self._line_after(done[:n]))
        return [hint("undo", count=len(done) - kept, tiles=tiles_of(done[kept]))]

    def tries(self) -> Iterable[Line]:
        for tile in dict.fromkeys(self.start.rack):
            yield (Discard(tile),)
            yield from ((Place(tile, to + 1),) for to in range(len(self.start.table)))
        for done, verdict in enumerate(replay(self.start, self._line)[:-1], 1):
            yield (*self._line[:done], Discard(verdict.turn.rack[0]))


def _pointers(turn: Turn, line: Line) -> list[Hint]:
    # An exchange is the move that learners overlook most.
    steps = zip(line, replay(turn, line), strict=True)
    key = next((move for move, verdict in steps if action_of(verdict) == "exchange"), line[0])
    hints, first = [pointer("key", tiles_of(key)[:1])], line[0]
    if isinstance(first, Lay):
        return [*hints, pointer("together", tiles_of(first))]
    if isinstance(first, Place):
        where = words("hint.first", tile=first.tile, meld=turn.table[first.to - 1])
        return [*hints, Hint(where, (first.tile,), first.to)]
    return [pointer("discard-now", (first.tile,))]


def tiles_of(move: Move) -> Tiles:
    return tuple(piece.tile for piece in move.pieces) if isinstance(move, Lay) else (move.tile,)


def action_of(verdict: Verdict) -> Action | None:
    return verdict.placing.action if verdict.placing else None
