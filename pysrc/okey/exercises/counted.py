"""What counting says of a discard in the 14-tile game."""

from okey.exercises.model import Exercise
from okey.melds import companions
from okey.setting import Setting
from okey.solver.win import Prospect, Study
from okey.tiles import Tile, in_order


class Counted:
    """What counting settles: the distance from a win, then denying the next player, then outs.

    Puzzles are built on this alone, so that their positions never change with the coach.
    """

    def __init__(self, exercise: Exercise) -> None:
        self._setting, self._picked = exercise.setting, exercise.position.picked
        study = Study(exercise.rack, exercise.setting, exercise.position.seen + self._picked)
        self.unseen = study.unseen
        self.prospects = {each.discard: each for each in study.discards() if each.discard}
        first = min(map(self._rank, self.prospects.values()))
        tiles = dict.fromkeys(exercise.rack)
        self.best = tuple(tile for tile in tiles if self._rank(self.prospects[tile]) == first)
        self.spare = in_order(tile for tile in tiles if self.prospects[tile].away == first[0])
        """The discards that lose no ground."""

    def _rank(self, prospect: Prospect) -> tuple[int, bool, int]:
        tile, setting = prospect.discard, self._setting
        feeds = prospect.away and tile and any(go_together(tile, t, setting) for t in self._picked)
        return prospect.away, bool(feeds), -prospect.outs


def go_together(tile: Tile, other: Tile, setting: Setting) -> bool:
    """Whether a third tile would make a meld of the two."""
    one, two = setting.face(tile), setting.face(other)
    if one is None or two is None:
        return one is None
    return any(two in others for others in companions(one, False))
