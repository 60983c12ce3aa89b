"""Play a turn of 101 to a goal."""

from abc import abstractmethod
from collections.abc import Iterable, Sequence
from functools import cached_property

from okey.coach.exercises.hints import hint, pointer
from okey.coach.exercises.model import (
    Exercise,
    Hint,
    Judgement,
    Question,
    Solution,
    Tiles,
    trivial,
    unsolvable,
    words,
)
from okey.errors import Note
from okey.moves import Discard, Lay, Move, Place, Verdict, replay
from okey.placing import Action
from okey.scoring import turn_cost

Line = tuple[Move, ...]


class Play(Question[Line]):
    """A goal says when it is reached, finds a line to it, and explains a turn that missed it."""

    kind = "play"

    def __init__(self, exercise: Exercise, topic: str) -> None:
        self.start, self._goal, self._count = exercise.turn, exercise.goal, exercise.count
        self.topic = topic
        self.prompt = words(f"ask.play-{self._goal}", count=self._count)

    @abstractmethod
    def _reached(self, moves: Line, verdicts: Sequence[Verdict]) -> bool: ...

    @abstractmethod
    def _search(self) -> Line: ...

    @abstractmethod
    def _missed(self, moves: Line, verdicts: Sequence[Verdict]) -> tuple[Note, ...]: ...

    def purposes(self) -> list[Note]:
        """What each move of the solution is for, where that is not the goal itself."""
        return []

    @cached_property
    def _line(self) -> Line:
        """The search's line as far as the goal; empty if it never gets there."""
        line = self._search()
        verdicts = [verdict for verdict in replay(self.start, line) if verdict.legal]
        lengths = range(1, len(verdicts) + 1)
        return next((line[:n] for n in lengths if self._reached(line[:n], verdicts[:n])), ())

    def solution(self) -> Solution[Line] | Note:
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
            return Judgement("wrong", (last.note,))
        if self._reached(answer, verdicts):
            if last.turn.finished:
                return Judgement("right", (last.note,))
            praise = words(f"reached.{self._goal}", count=self._count, cost=turn_cost(last.turn))
            return Judgement("right", (last.note, praise))
        if last.turn.discarded:
            fined = (last.note,) if last.fine else ()
            return Judgement("wrong", (*fined, *self._missed(answer, verdicts)))
        return Judgement("unfinished", (last.note,))

    def hints(self) -> list[Hint]:
        verdicts = replay(self.start, self._line)
        # An exchange is the move that learners overlook most.
        swaps = [n for n, verdict in enumerate(verdicts) if action_of(verdict) == "exchange"]
        key, first = self._line[swaps[0] if swaps else 0], self._line[0]
        tiles = tiles_of(key)[:1]
        hints = [hint(f"play-{self._goal}", needed=self.start.needed.points), pointer("key", tiles)]
        if isinstance(first, Lay):
            hints.append(pointer("together", tiles_of(first)))
        elif isinstance(first, Place):
            where = words("hint.first", tile=first.tile, meld=self.start.table[first.to - 1])
            hints.append(Hint(where, (first.tile,), first.to))
        return hints

    def tries(self) -> Iterable[Line]:
        for tile in dict.fromkeys(self.start.rack):
            yield (Discard(tile),)
            yield from ((Place(tile, to + 1),) for to in range(len(self.start.table)))
        for done, verdict in enumerate(replay(self.start, self._line)[:-1], 1):
            yield (*self._line[:done], Discard(verdict.turn.rack[0]))


def tiles_of(move: Move) -> Tiles:
    return tuple(piece.tile for piece in move.pieces) if isinstance(move, Lay) else (move.tile,)


def action_of(verdict: Verdict) -> Action | None:
    return verdict.placing.action if verdict.placing else None
