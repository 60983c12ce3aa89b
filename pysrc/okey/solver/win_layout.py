"""Fourteen tiles arranged for a reader: finished melds, melds in the making, and spare tiles."""

from collections.abc import Sequence
from typing import NamedTuple

from okey.melds import Meld, read_meld, run_from
from okey.setting import Setting
from okey.solver.win_search import PLACES, Group, WinSearch
from okey.tiles import HIGHEST, Piece, Tile, in_order, shifted, without

PAIRS = PLACES // 2


class Partial(NamedTuple):
    """Tiles that are not yet a meld, and the tiles that would bring them nearer to one."""

    tiles: tuple[Tile, ...]
    waits: tuple[Tile, ...]


class Layout(NamedTuple):
    melds: tuple[Meld, ...]
    partial: tuple[Partial, ...]
    spare: tuple[Tile, ...]


def lay_out(rack: Sequence[Tile], setting: Setting, seven_pairs: bool) -> Layout:
    """The rack as part of a nearest winning hand, with wild tiles where they finish a meld."""
    wilds = [tile for tile in in_order(rack) if setting.is_wild(tile)]
    faces = [face for tile in in_order(rack) if (face := setting.face(tile))]
    groups = _pairs(faces) if seven_pairs else _runs_and_sets(faces, len(wilds), setting)
    melds, partial = [], []
    # A meld that is whole but could be longer gets a wild tile only when nothing else needs it.
    for group in sorted(groups, key=lambda group: _urgency(group, setting)):
        lacking = len(group.melds[0]) - len(group.held)
        lent, wilds = wilds[:lacking], wilds[lacking:]
        if meld := _finished(group, lent, setting):
            melds.append(meld)
        elif len(group.held) + len(lent) > 1:
            partial.append(_unfinished(group, lent, rack, setting))
    size = 2 if seven_pairs else PLACES
    for start in range(0, len(wilds), size):
        if isinstance(reading := read_meld(wilds[start : start + size], setting), Meld):
            melds.append(reading)
    used = [tile for meld in melds for tile in meld.tiles]
    used += [tile for part in partial for tile in part.tiles]
    return Layout(_joined(melds, setting), tuple(partial), in_order(without(rack, used)))


def _runs_and_sets(faces: list[Tile], wilds: int, setting: Setting) -> Sequence[Group]:
    hands = WinSearch(faces, setting.rules.one_after_thirteen)
    return hands.groups(min(hands.most_kept, PLACES - wilds))


def _pairs(faces: list[Tile]) -> Sequence[Group]:
    different = sorted(dict.fromkeys(faces), key=faces.count, reverse=True)
    return [Group((face,) * faces.count(face), ((face, face),)) for face in different[:PAIRS]]


def _urgency(group: Group, setting: Setting) -> tuple[bool, int, int]:
    whole = _finished(group, [], setting) is not None
    return whole, len(group.melds[0]) - len(group.held), len(group.melds)


def _finished(group: Group, wilds: list[Tile], setting: Setting) -> Meld | None:
    """The meld that the group and these wild tiles make, if they make one."""
    length = len(group.held) + len(wilds)
    if length < min(3, len(group.melds[0])):
        return None
    pieces = [Piece(setting.tile_for(face)) for face in group.held] + [*map(Piece, wilds)]
    reading = read_meld(pieces, setting)
    return reading if isinstance(reading, Meld) else None


def _unfinished(group: Group, wilds: list[Tile], rack: Sequence[Tile], setting: Setting) -> Partial:
    held = (setting.tile_for(face) for face in group.melds[0] if face in group.held)
    lacking = {face for meld in group.melds for face in meld if face not in group.held}
    in_play = setting.in_play()
    waits = (
        tile
        for face in lacking
        if setting.face(tile := setting.tile_for(face)) and in_play[tile] > rack.count(tile)
    )
    return Partial((*held, *wilds), in_order(waits))


def _joined(melds: list[Meld], setting: Setting) -> tuple[Meld, ...]:
    """The melds in order, with runs that follow one another shown as one."""
    joined: list[Meld] = []
    for meld in sorted(melds, key=lambda meld: (meld.kind, meld.faces[0].number, meld.faces)):
        at = next((at for at, before in enumerate(joined) if _follows(before, meld)), None)
        if at is None:
            joined.append(meld)
        else:
            joined[at] = run_from(joined[at].faces[0], joined[at].tiles + meld.tiles, setting)
    return tuple(joined)


def _follows(before: Meld, after: Meld) -> bool:
    last = before.faces[-1]
    return (
        before.kind == after.kind == "run"
        and last.number > 1
        and after.faces[0] == shifted(last, 1)
        and len(before.tiles) + len(after.tiles) <= HIGHEST
    )
