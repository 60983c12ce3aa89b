"""Arrange a rack into melds."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, partial
from itertools import combinations
from typing import cast

from okey.errors import Note, note
from okey.exercises.model import (
    HELD,
    HELD_OR_DRAWN,
    Exercise,
    Groups,
    Hint,
    Judgement,
    Question,
    Solution,
    Task,
)
from okey.exercises.wording import (
    hint,
    pointer,
    unsolvable,
    why_opens,
    why_wins,
    win_hint,
    words,
)
from okey.melds import SHORTEST, Meld, describe, points_of, read_meld
from okey.position import tiles_on
from okey.setting import Setting
from okey.solver.opening import best_opening, richest_melds
from okey.solver.win import solve_win
from okey.tiles import Piece, Tile, Tiles, in_order, without

Melds = tuple[Meld, ...]

# Any longer run splits into runs of these lengths.
_LENGTHS = range(SHORTEST, 2 * SHORTEST)


class Arrange(Question[Groups]):
    kind = "arrange"

    def __init__(self, exercise: Exercise, topic: str) -> None:
        self._rack, self._goal, self._setting = exercise.rack, exercise.goal, exercise.setting
        self._needed = exercise.position.turn.needed
        has_set = self._goal == "melds" and any(meld.kind == "set" for meld in self._best)
        self.topic = "sets" if has_set else topic
        discards = exercise.goal == "win" and len(exercise.rack) > self._setting.rules.rack_size
        name = "win-discarding" if discards else exercise.goal
        self.prompt = words(f"ask.arrange-{name}", needed=self._needed.points)

    @cached_property
    def _best(self) -> Melds:
        if self._goal == "melds":
            return _cover(in_order(self._rack), self._setting, set()) or ()
        if self._goal == "win":
            return solve_win(self._rack, self._setting).layout.melds
        if self._goal == "most-points":
            return richest_melds(self._rack, self._setting)
        best = best_opening(self._rack, self._setting)
        return best.pairs if best.by_pairs else best.melds

    def solution(self) -> Solution[Groups]:
        answer = _groups(self._best)
        judgement = self.judge(answer)
        if judgement.status != "right":
            return unsolvable(self._goal)
        return Solution(answer, judgement.notes, self._best)

    def judge(self, answer: Groups) -> Judgement:
        used = [piece.tile for group in answer for piece in group]
        if lacking := list(Counter(used) - Counter(self._rack)):
            return Judgement("wrong", (note("not-in-rack", "turn.not-in-rack", tiles=lacking),))
        left = in_order(without(self._rack, used))
        melds: Melds = ()
        for group in answer:
            meld = self._read(group, answer)
            if isinstance(meld, Note):
                is_begun = _is_begun(group, left, self._setting)
                return Judgement("unfinished" if is_begun else "wrong", (meld,))
            melds = (*melds, meld)
        if len({meld.kind == "pair" for meld in melds}) > 1:
            return Judgement("wrong", (words("mixed-pairs"),))
        if not left and len(used) > self._setting.rules.rack_size and self._goal != "melds":
            return Judgement("wrong", (words("keep-a-discard")._replace(reason="last-tile"),))
        # An okey that was tapped first lies at a low end, which need not be what was meant.
        for reading in (melds, tuple(_richest(meld, self._setting) for meld in melds)):
            if success := self._success(reading, left):
                return Judgement("right", (success,), melds=reading)
        if melds and not self._can_grow(melds, left):
            return Judgement("wrong", (self._dead_end(melds, left),), melds=melds)
        return Judgement("unfinished", self._so_far(melds), melds=melds)

    def hints(self) -> list[Hint]:
        first = {"melds": "meld", "open": "open", "most-points": "most-points"}.get(self._goal)
        opener = hint(first, needed=self._needed.points) if first else win_hint(self._setting.rules)
        # The melds with wild tiles are the hardest to see, so they are given away last.
        melds = sorted(self._best, key=lambda meld: any(meld.wild))
        hints = [opener, pointer("together", melds[0].tiles if melds[1:] else melds[0].tiles[:2])]
        return [*hints, pointer("together", melds[-1].tiles)] if melds[2:] else hints

    def hints_after(self, so_far: Groups) -> list[Hint]:
        melds = self.judge(so_far).melds
        if not melds:
            return self.hints()
        left = in_order(without(self._rack, tiles_on(melds)))
        if more := self._completion(melds, left):
            return [pointer("together", min(more, key=lambda meld: any(meld.wild)).tiles)]
        # One more tile on a meld that has been made, or else a meld that has to go.
        for made in melds:
            for whole in self._best:
                rest = Counter(whole.tiles) - Counter(made.tiles)
                if Counter(made.tiles) < Counter(whole.tiles) and rest <= Counter(left):
                    grow = words("hint.grow", tiles=list(rest.elements()), meld=made)
                    return [Hint(grow, tuple(rest.elements()), melds.index(made) + 1)]
        best = [in_order(whole.tiles) for whole in self._best]
        strays = [meld for meld in melds if in_order(meld.tiles) not in best] or list(melds)
        return [Hint(words("hint.take-apart", meld=strays[0]), (), melds.index(strays[0]) + 1)]

    def _completion(self, melds: Melds, left: Tiles) -> Melds:
        """New melds that reach the goal beside these, if there are any."""
        ways: Iterable[Melds | None]
        if melds[0].kind == "pair":
            ways = [_pairs_in(left, self._setting)]
        elif self._goal in ("open", "most-points"):
            ways = [richest_melds(left, self._setting)]
        else:
            discards = self._goal == "win" and len(self._rack) > HELD
            racks = [without(left, [tile]) for tile in dict.fromkeys(left)] if discards else [left]
            hopeless: set[Tiles] = set()
            ways = (_cover(rack, self._setting, hopeless) for rack in racks)
        good = (way for way in ways if way and self.judge(_groups(melds + way)).status == "right")
        return next(good, ())

    def tries(self) -> Iterable[Groups]:
        for row in dict.fromkeys((self._rack, in_order(self._rack))):
            for start in range(len(row) - 2):
                yield (tuple(map(Piece, row[start : start + SHORTEST])),)
        yield _groups(greedy_melds(self._rack, self._setting))

    def _read(self, group: Sequence[Piece], answer: Groups) -> Meld | Note:
        meld = read_meld(group, self._setting)
        if isinstance(meld, Note) or meld.kind != "pair":
            return meld
        is_pair = self._goal == "open" or (self._goal == "win" and self._setting.rules.seven_pairs)
        if is_pair and any(meld.wild):
            # An okey and one tile also begin a run or a set.
            needed = self._needed.pairs if self._goal == "open" else HELD // 2
            has_enough = len(_pairs_in(self._rack, self._setting)) >= needed
            is_pair = max(map(len, answer)) < SHORTEST and (has_enough or len(answer) > 1)
        return meld if is_pair else words("pair-is-no-meld", tiles=meld.tiles)

    def _success(self, melds: Melds, left: Tiles) -> Note | None:
        if not melds:
            return None
        if self._goal == "melds":
            return None if left else words("all-in-melds")
        if self._goal == "win":
            if len(self._rack) - len(left) != self._setting.rules.rack_size:
                return None
            return why_wins(left[0] if left else None, melds[0].kind == "pair")
        if self._goal == "open":
            return why_opens(melds, self._needed, self._setting.rules)
        points = points_of(melds)
        return words("most-points", sum=points) if points >= points_of(self._best) else None

    def _can_grow(self, melds: Melds, left: Tiles) -> bool:
        if melds[0].kind == "pair":
            return bool(_pairs_in(left, self._setting))
        longer = (read_meld((*m.tiles, tile), self._setting) for m in melds for tile in left)
        return any(isinstance(meld, Meld) for meld in longer) or any(
            next(_melds_with(left[index:], self._setting), None) for index in range(len(left))
        )

    def _dead_end(self, melds: Melds, left: Tiles) -> Note:
        if self._goal in ("melds", "win"):
            return words("left-over", tiles=left)
        if melds[0].kind == "pair":
            return words("too-few-pairs", count=len(melds), needed=self._needed.pairs)
        name = "too-few-points" if self._goal == "open" else "more-is-possible"
        return words(name, points=points_of(melds), needed=self._needed.points)

    def _so_far(self, melds: Melds) -> tuple[Note, ...]:
        if not melds:
            return (self.prompt,)
        if melds[0].kind == "pair":
            return describe(melds[-1], self._setting), words("pairs-so-far", count=len(melds))
        if self._goal in ("melds", "win"):
            return (describe(melds[-1], self._setting),)
        return describe(melds[-1], self._setting), words("points-so-far", points=points_of(melds))


def greedy_melds(rack: Tiles, setting: Setting) -> Melds:
    """What taking the richest meld again and again gives: the way a beginner sorts a rack."""
    tiles, left = in_order(rack), Counter(rack)
    melds = [meld for index in range(len(tiles)) for meld in _melds_with(tiles[index:], setting)]
    taken = []
    for meld in sorted(melds, key=lambda meld: -meld.points):
        while (used := Counter(meld.tiles)) <= left:
            left -= used
            taken.append(meld)
    return tuple(taken)


def _is_begun(group: Sequence[Piece], left: Tiles, setting: Setting) -> bool:
    """Whether a group is too short to tell, or is a run whose gaps the tiles left can fill."""
    why = read_meld(group, setting)
    if isinstance(why, Meld) or why.reason != "not-adjacent":
        return len(group) < SHORTEST
    gaps = cast(Tiles, why.particulars["missing"])
    fillers = [tile for tile in dict.fromkeys(left) if setting.face(tile) in gaps]
    fillers += filter(setting.is_wild, left)
    filled = ((*group, *map(Piece, fillers[: count + 1])) for count in range(len(fillers)))
    return any(isinstance(read_meld(tiles, setting), Meld) for tiles in filled)


def _richest(meld: Meld, setting: Setting) -> Meld:
    other = read_meld(sorted(meld.tiles, key=setting.is_wild), setting)
    return other if isinstance(other, Meld) and other.points > meld.points else meld


def _pairs_in(tiles: Tiles, setting: Setting) -> Melds:
    """Twins first, so that wild tiles are left for those that have none."""
    for wilds, first, second in sorted(
        (sum(map(setting.is_wild, two)), *two) for two in combinations(tiles, 2)
    ):
        if (wilds or first == second) and isinstance(
            pair := read_meld((first, second), setting), Meld
        ):
            return pair, *_pairs_in(without(tiles, pair.tiles), setting)
    return ()


def _groups(melds: Melds) -> Groups:
    return tuple(meld.pieces for meld in melds)


def _melds_with(tiles: Tiles, setting: Setting) -> Iterator[Meld]:
    """The runs and sets of up to five tiles that hold the first tile."""
    first, face = tiles[0], setting.face(tiles[0])

    def goes_with(tile: Tile, as_run: bool) -> bool:
        other = setting.face(tile)
        if face is None or other is None:
            return True
        return other != face and (
            other.colour == face.colour if as_run else other.number == face.number
        )

    for as_run in (True, False):
        mates = [tile for tile in tiles[1:] if goes_with(tile, as_run)]
        for length in _LENGTHS:
            for others in dict.fromkeys(combinations(mates, length - 1)):
                if as_run and not _close_enough((first, *others)):
                    continue
                if isinstance(meld := read_meld((first, *others), setting), Meld):
                    yield meld


def _close_enough(tiles: Tiles) -> bool:
    """A quick test that spares most readings of a run. A 1 is let pass, as it may follow 13."""
    numbers = [tile.number for tile in tiles if tile.number > 1]
    return not numbers or max(numbers) - min(numbers) < len(tiles)


def _cover(tiles: Tiles, setting: Setting, hopeless: set[Tiles]) -> Melds | None:
    """Runs and sets that use every tile."""
    if not tiles:
        return ()
    if tiles not in hopeless:
        for meld in _melds_with(tiles, setting):
            if (rest := _cover(without(tiles, meld.tiles), setting, hopeless)) is not None:
                return meld, *rest
        hopeless.add(tiles)
    return None


_NEEDS = ("rack", "goal")
GOALS = {
    "melds": Task(partial(Arrange, topic="runs"), _NEEDS, rack_sizes=(1, HELD + 1)),
    "win": Task(partial(Arrange, topic="winning"), _NEEDS, game="14", rack_sizes=HELD_OR_DRAWN),
    "open": Task(partial(Arrange, topic="opening"), _NEEDS, game="101", opened="none"),
    "most-points": Task(partial(Arrange, topic="opening"), _NEEDS, game="101"),
}
TASKS = {"arrange": Task(GOALS["melds"].pose, _NEEDS, goals=GOALS)}
