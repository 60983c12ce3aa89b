"""How far a rack of the 14-tile game is from winning, what would help, and what to discard."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple

from okey.melds import Meld
from okey.scoring import Ending, score_deal
from okey.setting import Setting
from okey.solver.win_layout import PAIRS, Layout, lay_out
from okey.solver.win_search import PLACES, Hands, bits_of, faces_in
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


def winning_melds(rack: Sequence[Tile], setting: Setting) -> tuple[Meld, ...] | None:
    """How 14 tiles win, as pairs where those score more; None if they do not."""
    win = solve_win(rack, setting)
    return win.layout.melds if win.wins else None


def unseen_tiles(known: Iterable[Tile], setting: Setting) -> Counter[Tile]:
    unseen = _in_play(setting).copy()
    for tile in known:
        unseen[tile] -= 1
    return unseen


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


_in_play = cache(Setting.in_play)


class Study:
    """One rack, searched once. Each answer is worked out only when it is asked for."""

    def __init__(self, rack: Sequence[Tile], setting: Setting, seen: Iterable[Tile] = ()) -> None:
        self._rack, self._setting = rack, setting
        self._faces = [face for tile in rack if (face := setting.face(tile))]
        self._wilds = len(rack) - len(self._faces)
        self._hands = Hands(self._faces, setting.rules.one_after_thirteen)
        self.unseen = unseen_tiles((*rack, *seen), setting)
        self._elsewhere = unseen_tiles(rack, setting)
        kept = max(self._hands.most_kept, self._in_pairs(self._faces)[0])
        self.away = max(0, PLACES - self._wilds - kept)
        """The distance from a win, after the best discard if there is one to make."""

    def discards(self) -> tuple[Prospect, ...]:
        return self._ranked(map(self.prospect, set(self._rack)))

    def best_discards(self) -> tuple[Prospect, ...]:
        """Only the discards that lose no ground, which is several times quicker."""
        tiles = (tile for tile in set(self._rack) if self._away_after(tile) == self.away)
        return self._ranked(map(self.prospect, tiles))

    def prospect(self, discard: Tile | None) -> Prospect:
        faces, wilds, spare = self._after(discard)
        in_melds = self._in_melds(wilds, spare)
        in_pairs, singles = self._in_pairs(faces)
        away = max(0, PLACES - wilds - max(in_melds, in_pairs))
        if not away:
            as_pairs = in_pairs + wilds >= PLACES
            pays_more = self._gain(discard, True) > self._gain(discard, False)
            return Prospect(discard, 0, (), 0, as_pairs and (pays_more or in_pairs > in_melds))
        wanted = bits_of(singles) if in_pairs >= in_melds else 0
        if in_melds >= in_pairs:
            wanted |= self._hands.wants(in_melds, spare) or 0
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
            return list(without(self._faces, [spare])), self._wilds, spare
        return self._faces, self._wilds - bool(discard), None

    def _away_after(self, discard: Tile) -> int:
        faces, wilds, spare = self._after(discard)
        return max(0, PLACES - wilds - max(self._in_melds(wilds, spare), self._in_pairs(faces)[0]))

    def _in_melds(self, wilds: int, spare: Tile | None) -> int:
        kept = min(self._hands.most_kept, PLACES - wilds)
        return kept - (spare is not None and self._hands.wants(kept, spare) is None)

    def _in_pairs(self, faces: list[Tile]) -> tuple[int, list[Tile]]:
        """How many of the faces seven pairs could keep, and those that lack their twin."""
        if not self._setting.rules.seven_pairs:
            return 0, []
        singles = [face for face, count in Counter(faces).items() if count == 1]
        pairs = (len(faces) - len(singles)) // 2
        return 2 * pairs + min(len(singles), PAIRS - pairs), singles

    def _gain(self, discard: Tile | None, seven_pairs: bool) -> int:
        ending = Ending(finisher=0, with_okey=discard == OKEY, seven_pairs=seven_pairs)
        winner, opponent, *_ = score_deal(ending, self._setting.rules).totals
        return winner - opponent

    def _ranked(self, prospects: Iterable[Prospect]) -> tuple[Prospect, ...]:
        def rank(prospect: Prospect) -> tuple[int, int, int, int, Tile]:
            tile = prospect.discard or OKEY
            gain = 0 if prospect.away else self._gain(tile, prospect.seven_pairs)
            near = closeness(tile, self._rack, self._setting)
            return prospect.away, -gain, -prospect.outs, near, tile

        return tuple(sorted(prospects, key=rank))
