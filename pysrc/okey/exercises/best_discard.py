"""Pick a good discard in the 14-tile game, as the coach's odds judge it."""

from collections.abc import Iterable

from okey.exercises.counted import Counted
from okey.exercises.model import Draws, Exercise, Hint
from okey.exercises.questions import PickOne, Ruling
from okey.exercises.wording import hint, pointer, why_wins, words
from okey.explain.advice.reasons import fault_of, plain_reason, reason_for
from okey.game import Win
from okey.moves import Discard
from okey.odds.options import Odds, Option
from okey.tiles import Tile, Tiles

_MOST_NAMED = 5
"""A hint that lists more tiles than this narrows nothing down."""


class PickDiscard(PickOne):
    """Whatever the coach's odds cannot tell from the best is right.

    So is the best by counting: a learner who has counted is never marked down by an estimate.
    """

    def __init__(self, exercise: Exercise) -> None:
        self._counted = Counted(exercise)
        self._odds = Odds(exercise.position)
        self._options: dict[Tile, Option] = {}
        for option in self._odds.options:
            last = option.choice.moves[-1]
            assert isinstance(last, Discard | Win)
            if last.tile:
                self._options.setdefault(last.tile, option)
        # A miss is set against the solution that is shown, unless the odds fault that too.
        good = (tile for tile in self._counted.best if self._options[tile].is_good)
        self._better = next(good, next(iter(self._options)))
        position = exercise.position
        first = "picked" if position.picked else "seen" if position.seen else "discard"
        prompt = words("ask.pick-discard")
        super().__init__(prompt, exercise.rack, self._rule, "discarding", hint(first))
        self.right = tuple(sorted(self.right, key=lambda tile: tile not in self._counted.best))

    def _narrowing(self, rivals: Iterable[Tile]) -> Hint:
        spare = self._counted.spare
        if set(self.right) < set(spare) and len(spare) <= _MOST_NAMED:
            return pointer("spare", spare)
        return super()._narrowing(self._options)

    def draws(self, answer: Tiles) -> Draws:
        prospects, unseen = self._counted.prospects, self._counted.unseen
        tiles = [tile for tile in answer[:1] if tile in prospects]
        if tiles and tiles[0] not in self.right:
            tiles.append(self._better)
        return {
            tile: {each: unseen[each] for each in prospects[tile].helpful if unseen[each]}
            for tile in tiles
            if prospects[tile].away
        }

    def _rule(self, tile: Tile) -> Ruling:
        prospect = self._counted.prospects[tile]
        if not prospect.away and tile in self._counted.best:
            return True, why_wins(tile, prospect.seven_pairs)
        option = self._options[tile]
        if option.is_good:
            return True, reason_for(self._odds, option)._replace(reason="best-discard")
        if tile in self._counted.best:
            why = plain_reason(self._odds.position, option.choice)
            why = words("best-by-count", why=why, other=next(iter(self._options)))
            return True, why._replace(reason="best-discard")
        return False, fault_of(self._odds, option, self._options[self._better]).note
