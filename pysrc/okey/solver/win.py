"""How far a rack of the 14-tile game is from winning, what would help, and what to discard."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from okey.scoring import Ending, score_deal
from okey.setting import Setting
from okey.solver.win_layout import PAIRS, Layout, lay_out
from okey.solver.win_search import PLACES, WinSearch, bits_of, faces_in
from okey.tiles import FALSE_JOKER, HIGHEST, OKEY, Tile, in_order, without


class Prospect(NamedTuple):
    """Fourteen tiles: a whole rack, or what a discard leaves."""

    discard: Tile | None
    away: int
    """The fewest tiles to swap for a win."""
    helpful: tuple[Tile, ...]
    """Tiles that lower `away`, and of which these fourteen do not hold every copy."""
    outs: int
    """How many unseen tiles are helpful."""
    seven_pairs: bool
    """Whether pairs are the nearer way to win, or the way to take with a win in hand."""
    doublings: int = 0
    """How often a win's score is doubled, for an okey discard and for seven pairs."""

    @property
    def merit(self) -> tuple[int, int, int]:
        """Lower is better."""
        return self.away, -self.doublings, -self.outs

    def outs_among(self, unseen: Counter[Tile]) -> int:
        return sum(unseen[tile] for tile in self.helpful)


class Win(NamedTuple):
    best: Prospect
    layout: Layout
    discards: tuple[Prospect, ...]
    """With fifteen tiles, every different discard, best first."""
    unseen: Counter[Tile]

    @property
    def wins(self) -> bool:
        return self.best.away == 0


def solve_win(rack: Sequence[Tile], setting: Setting, seen: Iterable[Tile] = ()) -> Win:
    """The exact answer for 14 or 15 tiles. `seen` tiles change the counts, never the distance."""
    study = Study(rack, setting, seen)
    discards = study.discards() if len(rack) > PLACES else ()
    best = discards[0] if discards else study.prospect(None)
    kept = without(rack, [best.discard] if best.discard else [])
    return Win(best, lay_out(kept, setting, best.seven_pairs), discards, study.unseen)


def closeness(tile: Tile, rack: Iterable[Tile], setting: Setting) -> int:
    """How well connected a tile is: 2 for each neighbour or partner in a set, 1 across a gap."""
    face = setting.face(tile)
    if face is None:
        return 2 * PLACES
    total = 0
    for other in {setting.face(other) for other in rack}:
        if other is None or other == face:
            continue
        if other.number == face.number:
            total += 2
        elif other.colour == face.colour:
            low, high = sorted((other.number, face.number))
            wraps = setting.rules.one_after_thirteen and low == 1
            total += max(0, 3 - min(high - low, HIGHEST + 1 - high if wraps else HIGHEST))
    return total


class Study:
    """One rack, searched once. Each answer is worked out only when it is asked for."""

    def __init__(self, rack: Sequence[Tile], setting: Setting, seen: Iterable[Tile] = ()) -> None:
        self._rack, self._setting = rack, setting
        self._faces = [face for tile in rack if (face := setting.face(tile))]
        self.wilds = len(rack) - len(self._faces)
        self.search = WinSearch(self._faces, setting.rules.one_after_thirteen)
        self.unseen = setting.unseen((*rack, *seen))
        self._elsewhere = setting.unseen(rack)
        kept = max(self.search.most_kept, self._in_pairs(self._faces)[0])
        self.away = max(0, PLACES - self.wilds - kept)
        """The distance from a win, after the best discard if there is one to make."""

    def discards(self) -> tuple[Prospect, ...]:
        """Best first. Among equals, the most isolated tile goes."""
        rack = in_order(set(self._rack))
        isolated = sorted(rack, key=lambda tile: closeness(tile, rack, self._setting))
        return tuple(sorted(map(self.prospect, isolated), key=lambda prospect: prospect.merit))

    def spare_tiles(self) -> list[Tile]:
        """The discards that lose no ground, found several times quicker than all are ranked."""
        return [tile for tile in dict.fromkeys(self._rack) if self.away_after(tile) == self.away]

    @property
    def melded(self) -> int:
        """The most tiles that can stand in finished runs and sets, up to fourteen."""
        return self.search.most_melded(self.wilds)[1]

    def unmelded(self) -> tuple[Tile, ...]:
        """The tiles that such an arrangement leaves over, wild ones apart."""
        groups = self.search.groups(*self.search.most_melded(self.wilds))
        faces = without(self._faces, (face for group in groups for face in group.held))
        return tuple(map(self._setting.tile_for, faces))

    def prospect(self, discard: Tile | None) -> Prospect:
        faces, wilds, spare = self._after(discard)
        in_melds = self._in_melds(wilds, spare)
        in_pairs, singles = self._in_pairs(faces)
        away = max(0, PLACES - wilds - max(in_melds, in_pairs))
        if not away:
            pays_more = self._doublings(discard, True) > self._doublings(discard, False)
            as_pairs = in_pairs + wilds >= PLACES and (pays_more or in_pairs > in_melds)
            return Prospect(discard, 0, (), 0, as_pairs, self._doublings(discard, as_pairs))
        wanted = bits_of(singles) if in_pairs >= in_melds else 0
        if in_melds >= in_pairs:
            wanted |= self.search.wants(in_melds, spare) or 0
        tiles = {*map(self._setting.tile_for, faces_in(wanted)), OKEY}
        if self._setting.rules.false_joker_wild:
            tiles.add(FALSE_JOKER)
        helpful = in_order(tile for tile in tiles if self._elsewhere[tile] or tile == discard)
        outs = sum(self.unseen[tile] for tile in helpful)
        return Prospect(discard, away, helpful, outs, in_pairs > in_melds)

    def _after(self, discard: Tile | None) -> tuple[list[Tile], int, Tile | None]:
        """The faces and wild tiles that a discard leaves, and its own face."""
        spare = self._setting.face(discard) if discard else None
        if spare:
            return list(without(self._faces, [spare])), self.wilds, spare
        return self._faces, self.wilds - bool(discard), None

    def away_after(self, discard: Tile) -> int:
        faces, wilds, spare = self._after(discard)
        return max(0, PLACES - wilds - max(self._in_melds(wilds, spare), self._in_pairs(faces)[0]))

    def _in_melds(self, wilds: int, spare: Tile | None) -> int:
        kept = min(self.search.most_kept, PLACES - wilds)
        return kept - (spare is not None and self.search.wants(kept, spare) is None)

    def _in_pairs(self, faces: list[Tile]) -> tuple[int, list[Tile]]:
        """How many of the faces seven pairs could keep, and those that lack their twin."""
        if not self._setting.rules.seven_pairs:
            return 0, []
        singles = [face for face, count in Counter(faces).items() if count == 1]
        pairs = (len(faces) - len(singles)) // 2
        return 2 * pairs + min(len(singles), PAIRS - pairs), singles

    def _doublings(self, discard: Tile | None, seven_pairs: bool) -> int:
        # The score is itemised: what an opponent loses, then an item for each doubling.
        ending = Ending(finisher=0, with_okey=discard == OKEY, seven_pairs=seven_pairs)
        return len(score_deal(ending, self._setting.rules).items[1]) - 1


remembered_study = lru_cache(maxsize=12)(Study)


def study(rack: Iterable[Tile], setting: Setting) -> Study:
    """A rack is looked at before a discard is taken and again after, so searches are kept."""
    return remembered_study(in_order(rack), setting)
