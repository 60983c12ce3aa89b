"""Melds out of tiles that are entered one after another, with nothing to part them."""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import groupby, pairwise
from typing import NamedTuple

from okey.errors import Note
from okey.melds import SHORTEST, read_meld
from okey.setting import Setting
from okey.tiles import FALSE_JOKER, OKEY, Piece, Tile

Row = tuple[Piece, ...]


class _Flaws(NamedTuple):
    """What counts against a parting, the gravest first."""

    strays: int = 0
    filled: int = 0
    unfinished: int = 0


# Each key parts the same tiles again.
@lru_cache(maxsize=2048)
def is_meld(printed: Row, setting: Setting) -> bool:
    return not isinstance(read_meld(_played(printed, setting), setting), Note)


def entered(rows: Sequence[Row], keys: Sequence[Row], setting: Setting) -> list[Row]:
    """The rows after some more keys. Each stretch of keys but the first begins a meld."""
    rows = _mended(rows, setting)
    if keys[0]:
        # A boundary that would not have come by itself is the reader's, and stays.
        loose = (at for at in range(len(rows)) if _is_natural(rows[at:], setting))
        kept = next(loose, max(len(rows) - 1, 0))
        tail = _joined(rows[kept:])
        rows[kept:] = _parted(tail + keys[0], setting, keyed_from=len(tail))
    return rows + [row for stretch in keys[1:] for row in _parted(stretch, setting, keyed_from=0)]


def is_unfinished(rows: Sequence[Row], setting: Setting) -> bool:
    return bool(rows) and not _is_whole(rows[-1], setting, _has_pairs(_joined(rows)))


def partings(pieces: Row, setting: Setting) -> list[list[Row]]:
    """The ways to part the tiles into melds: none, the only one, or two of several."""

    @cache
    def ways(start: int) -> list[list[Row]]:
        found = [
            [row, *rest]
            for row in _rows_from(pieces[start:], setting)
            if is_meld(row, setting)
            for rest in ways(start + len(row))
        ]
        return found[:2] if start < len(pieces) else [[]]

    return ways(0)


def shift(left: Row, right: Row, setting: Setting) -> int:
    """By how many tiles the boundary moves to its next place between two melds, or 0."""
    both = left + right
    steps = [
        cut - len(left)
        for cut in range(1, len(both))
        if is_meld(both[:cut], setting) and is_meld(both[cut:], setting)
    ]
    return max((step for step in steps if step < 0), default=max(steps, default=0))


def _played(printed: Row, setting: Setting) -> list[Piece]:
    """Until the indicator is known, a false joker could be any tile."""
    unknown = () if setting.indicator else (FALSE_JOKER,)
    return [Piece(OKEY if t in unknown else setting.as_played(t), pin) for t, pin in printed]


def _joined(rows: Sequence[Row]) -> Row:
    return sum(rows, ())


def _mended(rows: Sequence[Row], setting: Setting) -> list[Row]:
    """Neighbours that are no melds may make some together, as once the okey is known."""
    mended: list[Row] = []
    for are_melds, neighbours in groupby(rows, lambda row: is_meld(row, setting)):
        given = list(neighbours)
        ways = [] if are_melds else partings(_joined(given), setting)
        mended += ways[0] if len(ways) == 1 else given
    return mended


def _is_natural(rows: list[Row], setting: Setting) -> bool:
    pieces = _joined(rows)
    return _parted(pieces, setting, keyed_from=len(pieces)) == rows


def _parted(pieces: Row, setting: Setting, keyed_from: int) -> list[Row]:
    """The parting with the least flaws. Among equals, each meld keeps all the tiles it can."""
    has_pairs = _has_pairs(pieces)

    def choices(start: int) -> Iterator[tuple[_Flaws, Row, int]]:
        run = _between(pieces[start : start + 2], setting) if start + 1 >= keyed_from else ()
        for row in _rows_from(pieces[start:], setting):
            end = start + len(row)
            if run and len(row) > 1 and is_meld(run + row[2:], setting):
                yield _Flaws(filled=1), run + row[2:], end
            elif _is_whole(row, setting, has_pairs):
                yield _Flaws(), row, end
            elif len(row) == 1 or (len(row) == 2 and is_meld((*row, Piece(OKEY)), setting)):
                may_stay = end == len(pieces) or is_meld(row, setting)
                yield _Flaws(unfinished=1) if may_stay else _Flaws(strays=len(row)), row, end

    best: dict[int, tuple[_Flaws, list[Row]]] = {len(pieces): (_Flaws(), [])}
    for start in reversed(range(len(pieces))):
        ways = [
            (_Flaws(*map(sum, zip(flaws, best[end][0], strict=True))), [row, *best[end][1]])
            for flaws, row, end in choices(start)
        ]
        best[start] = min(reversed(ways), key=lambda way: way[0])
    return best[0][1]


def _rows_from(pieces: Row, setting: Setting) -> Iterator[Row]:
    """Ever longer beginnings, for as long as their tiles share a colour or a number."""
    colours, numbers = set(), set()
    okey = setting.okey
    for length, (tile, _) in enumerate(pieces, 1):
        if tile.number and tile != okey:
            colours.add(tile.colour)
            numbers.add(tile.number)
        if len(colours) > 1 and len(numbers) > 1:
            return
        yield pieces[:length]


def _has_pairs(pieces: Row) -> bool:
    """Whether someone has opened with pairs. Twins meet once by chance, where two melds do."""
    return sum(first == second for first, second in pairwise(pieces)) > 1


def _is_whole(row: Row, setting: Setting, has_pairs: bool) -> bool:
    """An okey and one tile begin a run or a set, unless they lie among pairs."""
    return is_meld(row, setting) and (len(row) >= SHORTEST or has_pairs or row[0] == row[1])


def _between(ends: Row, setting: Setting) -> Row:
    """The run that these two tiles are the ends of, if any. A wild tile is no end."""
    first, last = (setting.as_played(ends[at].tile) for at in (0, -1))
    low, high = sorted((first.number, last.number))
    if not low or first.colour != last.colour or high - low + 1 < SHORTEST:
        return ()
    faces = (Tile(last.colour, number) for number in range(low, high + 1))
    return tuple(Piece(setting.tile_for(face)) for face in faces)
