"""A rack as a player would stand it: groups of tiles that belong together, then the rest."""

from itertools import combinations

from okey.melds import Meld, read_meld
from okey.setting import Setting
from okey.solver.opening import best_opening
from okey.solver.win import closeness
from okey.solver.win_search import WinSearch
from okey.tiles import COLOURS, HIGHEST, Tile, Tiles, in_order, without


def by_runs(rack: Tiles, setting: Setting) -> list[Tiles]:
    """The richest melds of 101; or the most tiles in melds, then twos that wait for a third."""
    if setting.rules.is_101:
        groups = [meld.tiles for meld in best_opening(rack, setting).melds]
    else:
        groups = _fullest_melds(rack, setting)
        groups += _twos(_rest(rack, groups), setting)
    return [*groups, _rest(rack, groups)]


def by_pairs(rack: Tiles, setting: Setting) -> list[Tiles]:
    """Twins, then each wild tile beside the highest tile that has no twin."""

    def number(tile: Tile) -> int:
        face = setting.face(tile)
        return face.number if face else HIGHEST + 1

    real = sorted((tile for tile in in_order(rack) if not setting.is_wild(tile)), key=number)
    twins: list[Tiles] = [(tile, tile) for tile in dict.fromkeys(real) if real.count(tile) > 1]
    singles = [tile for tile in reversed(real) if real.count(tile) == 1]
    groups = [*twins, *zip(singles, without(rack, real), strict=False)]
    return [*groups, tuple(sorted(_rest(rack, groups), key=number))]


def in_a_row(rack: Tiles, setting: Setting, *, pairs_first: bool) -> Tiles:
    """By colour; or the pairs first, and by number. Wild tiles come last."""

    def rank(tile: Tile) -> tuple[int, ...]:
        face = setting.face(tile)
        if face is None:
            return (1, ord(tile.colour))
        colour = COLOURS.index(face.colour)
        if pairs_first:
            return (0, -rack.count(tile), face.number, colour)
        return (0, colour, face.number)

    return tuple(sorted(rack, key=rank))


def _rest(rack: Tiles, groups: list[Tiles]) -> Tiles:
    return in_order(without(rack, (tile for group in groups for tile in group)))


def _fullest_melds(rack: Tiles, setting: Setting) -> list[Tiles]:
    wilds = [tile for tile in rack if setting.is_wild(tile)]
    faces = [face for tile in rack if (face := setting.face(tile))]
    search, melds = WinSearch(faces, setting.rules.one_after_thirteen), []
    for group in search.groups(*search.most_melded(len(wilds))):
        lent = [wilds.pop() for _ in range(len(group.melds[0]) - len(group.held))]
        meld = read_meld([*map(setting.tile_for, group.held), *lent], setting)
        if isinstance(meld, Meld):
            melds.append(meld.tiles)
    return melds


def _twos(loose: Tiles, setting: Setting) -> list[Tiles]:
    real = [tile for tile in loose if not setting.is_wild(tile)]
    bonds = {two: closeness(two[0], two[1:], setting) for two in combinations(real, 2)}
    twos: list[Tiles] = []
    for two in sorted(bonds, key=lambda two: -bonds[two]):
        if bonds[two] and all(tile in real for tile in two):
            wraps = two[0].number == 1 and two[1].number >= HIGHEST - 1
            twos.append(two[::-1] if wraps else two)
            real = list(without(real, two))
    return twos
