"""The questions that are answered at once: with yes or no, a number, or a pick of tiles."""

from collections.abc import Callable, Iterable, Mapping

from okey.errors import Note
from okey.exercises.model import Answer, Hint, Judgement, Question, Solution
from okey.exercises.topics import topic_of
from okey.exercises.wording import hint, pointer, trivial, words
from okey.tiles import Tile, Tiles, in_order

Ruling = tuple[bool, Note]
"""Whether a tile is one to pick, and why."""


class _Known(Question[Answer]):
    """It has one answer. `slips` are those of known misunderstandings, each with its reason."""

    def __init__(
        self,
        prompt: Note,
        truth: Solution[Answer],
        topic: str,
        hints: list[Hint],
        slips: Mapping[Answer, Note] | None = None,
    ) -> None:
        self.prompt, self.topic = prompt, topic_of(truth.notes[0], topic)
        self._truth, self._hints, self._slips = truth, hints, slips or {}

    def solution(self) -> Solution[Answer]:
        return self._truth

    def hints(self) -> list[Hint]:
        return self._hints

    def judge(self, answer: Answer) -> Judgement:
        return Judgement("right" if answer == self._truth.answer else "wrong", self._truth.notes)


class YesNo(_Known[bool]):
    kind = "yes-no"

    def tries(self) -> Iterable[bool]:
        return (True, False)


class Count(_Known[int]):
    kind = "count"

    def judge(self, answer: int) -> Judgement:
        right = self._truth.answer
        if right is None or answer == right:
            return super().judge(answer)
        if answer in self._slips:
            return Judgement("wrong", (self._slips[answer],))
        miss = words("too-high" if answer > right else "too-low", number=answer)
        return Judgement("wrong", (miss, self._hints[0].note))

    def tries(self) -> Iterable[int]:
        right = self._truth.answer or 0
        return (*self._slips, right - 1, right + 1)


class Pick(Question[Tiles]):
    kind = "pick"
    single = False
    """Whether any one right tile is the whole answer."""

    def __init__(
        self, prompt: Note, choices: Tiles, rule: Callable[[Tile], Ruling], topic: str, first: Hint
    ) -> None:
        self.prompt, self.choices, self._first_hint = prompt, choices, first
        self.rulings = {tile: rule(tile) for tile in choices}
        self.right = tuple(tile for tile, (fits, _) in self.rulings.items() if fits)
        self.topic = topic_of(self.rulings[self.right[0]][1], topic) if self.right else topic

    def solution(self) -> Solution[Tiles]:
        if len(self.right) == len(self.rulings):
            return trivial("every-choice")
        answer = self.right[:1] if self.single else self.right
        return Solution(answer, self._reasons(answer))

    def judge(self, answer: Tiles) -> Judgement:
        picks = tuple(dict.fromkeys(answer))
        if strays := [tile for tile in picks if tile not in self.rulings]:
            return Judgement("wrong", (words("not-a-choice", tiles=strays),))
        if wrong := tuple(tile for tile in picks if tile not in self.right):
            return Judgement("wrong", self._reasons(wrong), wrong)
        if self.single and not picks:
            return Judgement("unfinished", (words("pick-one"),))
        if not self.single and (missing := len(self.right) - len(picks)):
            why = words("missed" if picks else "missed-all", count=missing)
            return Judgement("unfinished" if picks else "wrong", (why,))
        return Judgement("right", self._reasons(picks))

    def hints(self) -> list[Hint]:
        if not self.right:
            return [self._first_hint, hint("maybe-none")]
        if self.single:
            return [self._first_hint, self._narrowing(self.rulings)]
        hints = [self._first_hint, hint("how-many", count=len(self.right))]
        return [*hints, pointer("this-one", self.right[:1])] if self.right[1:] else hints

    def tries(self) -> Iterable[Tiles]:
        besides = () if self.single else self.right
        yield from ((*besides, tile) for tile in self.rulings if tile not in self.right)
        yield ()

    def _narrowing(self, rivals: Iterable[Tile]) -> Hint:
        """Sets a right tile beside the first of these that is wrong."""
        rival = next(tile for tile in rivals if tile not in self.right)
        return pointer("one-of", in_order((self.right[0], rival)))

    def _reasons(self, tiles: Tiles) -> tuple[Note, ...]:
        """With no tile to speak of, why each one is refused."""
        return tuple(self.rulings[tile][1] for tile in tiles or self.rulings)


class PickOne(Pick):
    single = True
