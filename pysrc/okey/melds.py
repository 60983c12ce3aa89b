"""Runs, sets and pairs, and how a row of tiles is read as one."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import combinations
from typing import Literal, NamedTuple

from okey.errors import Note, note
from okey.setting import Setting
from okey.tiles import COLOURS, HIGHEST, Piece, Tile, as_shown, in_order

SHORTEST = 3
FULL_SET_SIZE = len(COLOURS)

_IN_101 = Setting()

Kind = Literal["run", "set", "pair"]


class Meld(NamedTuple):
    """Tiles in table order, the face that each plays as, and which of them are wild."""

    kind: Kind
    tiles: tuple[Tile, ...]
    faces: tuple[Tile, ...]
    wild: tuple[bool, ...]

    @property
    def points(self) -> int:
        return sum(face.number for face in self.faces)

    @property
    def pieces(self) -> tuple[Piece, ...]:
        """The meld with every wild tile pinned, so that it is always read back the same."""
        return tuple(
            Piece(tile, face if wild and face.number else None)
            for tile, face, wild in zip(self.tiles, self.faces, self.wild, strict=True)
        )

    @property
    def is_full(self) -> bool:
        return len(self.tiles) == {"run": HIGHEST, "set": FULL_SET_SIZE, "pair": 2}[self.kind]

    def __repr__(self) -> str:
        return f"<{self.kind} {' '.join(piece.code for piece in self.pieces)}>"


def points_of(melds: Sequence[Meld]) -> int:
    return sum(meld.points for meld in melds)


def run_from(first: Tile, tiles: Sequence[Tile], setting: Setting) -> Meld:
    """The run whose tiles, known to fit, stand in this order from the face `first`."""
    faces = (_run_face(first, offset) for offset in range(len(tiles)))
    return Meld("run", tuple(tiles), tuple(faces), tuple(map(setting.is_wild, tiles)))


def set_of(number: int, tiles: Sequence[Tile], setting: Setting) -> Meld:
    """The set of these tiles, known to fit. Wild ones take the first missing colours."""
    real = {face.colour: tile for tile in tiles if (face := setting.face(tile))}
    missing = (colour for colour in COLOURS if colour not in real)
    held = real | dict(zip(missing, filter(setting.is_wild, tiles), strict=False))
    colours = [colour for colour in COLOURS if colour in held]
    return Meld(
        "set",
        tuple(held[colour] for colour in colours),
        tuple(Tile(colour, number) for colour in colours),
        tuple(colour not in real for colour in colours),
    )


def read_meld(written: Sequence[Piece | Tile], setting: Setting) -> Meld | Note:
    """The meld that the tiles make, or why they make none."""
    return _read_meld(tuple(written), setting)


# A meld is read again each time that a line with it is tried.
@lru_cache(maxsize=256)
def _read_meld(written: tuple[Piece | Tile, ...], setting: Setting) -> Meld | Note:
    pieces = [item if isinstance(item, Piece) else Piece(item) for item in written]
    tiles = [piece.tile for piece in pieces]
    faces = [setting.face(piece.tile) or piece.pin for piece in pieces]
    if meld := _best_reading(tiles, faces, setting):
        return meld
    unpinned = [setting.face(tile) for tile in tiles]
    if unpinned != faces and _best_reading(tiles, unpinned, setting):
        pins = [piece.pin for piece in pieces if piece.pin]
        return note("wrong-pin", "melds.wrong-pin", pins=pins)
    return _why_no_meld(tiles, [face for face in unpinned if face], setting)


def describe(meld: Meld, setting: Setting = _IN_101) -> Note:
    """Why the meld is one. Its points mean something only in 101."""
    plain = "" if setting.rules.is_101 or meld.kind == "pair" else "plain-"
    if plain and all(meld.wild):
        return note(meld.kind, "melds.all-wild", tiles=meld.tiles)
    return note(
        meld.kind, f"melds.{plain}{meld.kind}", tiles=as_shown(meld.pieces), points=meld.points
    )


def _best_reading(tiles: list[Tile], faces: list[Tile | None], setting: Setting) -> Meld | None:
    if len(tiles) < SHORTEST:
        return _as_pair(tiles, faces, setting)
    readings = (_as_run(tiles, faces, setting), _as_set(tiles, faces, setting))
    # `max` keeps the first of equals, so a tie is a run.
    return max(filter(None, readings), key=lambda meld: meld.points, default=None)


def _as_pair(tiles: list[Tile], faces: list[Tile | None], setting: Setting) -> Meld | None:
    known = {face for face in faces if face}
    if len(tiles) != 2 or len(known) > 1:
        return None
    ordered = tuple(sorted(tiles, key=setting.is_wild))
    shown = (known.pop(),) * 2 if known else ordered
    return Meld("pair", ordered, shown, tuple(map(setting.is_wild, ordered)))


def _as_set(tiles: list[Tile], faces: list[Tile | None], setting: Setting) -> Meld | None:
    numbers = {face.number for face in faces if face} or {HIGHEST}
    real = [face for tile in tiles if (face := setting.face(tile))]
    # With fewer than three real tiles the missing colour is open, so a pin cannot fix it.
    fixed = real if len(real) < SHORTEST else [face for face in faces if face]
    if len(tiles) > FULL_SET_SIZE or len(numbers) > 1 or len(set(fixed)) < len(fixed):
        return None
    return set_of(numbers.pop(), tiles, setting)


def _as_run(tiles: list[Tile], faces: list[Tile | None], setting: Setting) -> Meld | None:
    known = {face: tile for face, tile in zip(faces, tiles, strict=True) if face}
    free = [tile for face, tile in zip(faces, tiles, strict=True) if not face]
    colours = {face.colour for face in known} or {COLOURS[0]}
    if len(colours) > 1 or len(known) + len(free) < len(tiles) or len(tiles) > HIGHEST:
        return None
    top = HIGHEST + setting.rules.one_after_thirteen
    spans = [span for span in _spans(colours.pop(), len(tiles), top) if known.keys() <= set(span)]
    as_written = [
        span
        for span in spans
        if all(face in (None, wanted) for face, wanted in zip(faces, span, strict=True))
    ]
    if not spans:
        return None
    best = max(as_written or spans, key=lambda span: sum(face.number for face in span))
    return run_from(best[0], [known.get(face) or free.pop(0) for face in best], setting)


def _run_face(first: Tile, offset: int) -> Tile:
    return Tile(first.colour, (first.number + offset - 1) % HIGHEST + 1)


def _spans(colour: str, length: int, top: int) -> Iterator[list[Tile]]:
    """The faces of each run of this length that stops at `top`, where 14 is a 1 after 13."""
    for start in range(top - length + 1):
        yield [_run_face(Tile(colour, 1), start + offset) for offset in range(length)]


def _why_no_meld(tiles: list[Tile], real: list[Tile], setting: Setting) -> Note:
    if len(tiles) < SHORTEST:
        key = "melds.too-short" if len(tiles) == 2 else "melds.one-tile"
        return note("too-short", key, tiles=tiles)
    number, same_number = Counter(face.number for face in real).most_common(1)[0]
    colour, same_colour = Counter(face.colour for face in real).most_common(1)[0]
    twin = next((face for face in real if real.count(face) > 1), None)
    if same_number == len(real):
        if twin:
            return note("duplicate-colour", "melds.duplicate-colour", tile=twin)
        return note("too-long", "melds.long-set", tiles=tiles)
    if same_colour == len(real):
        if len(tiles) > HIGHEST:
            return note("too-long", "melds.long-run", colour=colour, count=len(tiles))
        if twin:
            return note("duplicate-number", "melds.duplicate-number", tile=twin)
        return _why_no_run(len(tiles), real, setting)
    if same_colour > 1 and same_colour >= same_number:
        strays = [face for face in real if face.colour != colour]
        return note("wrong-colour", "melds.wrong-colour", tiles=strays, colour=colour)
    if same_number > 1:
        strays = [face for face in real if face.number != number]
        return note("wrong-number", "melds.wrong-number", tiles=strays, number=number)
    return note("no-pattern", "melds.no-pattern", tiles=real)


def _why_no_run(length: int, real: list[Tile], setting: Setting) -> Note:
    colour = real[0].colour
    if any(set(real) <= set(span) for span in _spans(colour, length, 2 * HIGHEST)):
        key = "melds.past-one" if setting.rules.one_after_thirteen else "melds.no-wrap"
        return note("no-wrap", key, tile=Tile(colour, 1))
    numbers = {face.number for face in real}
    if setting.rules.one_after_thirteen and 1 in numbers:
        high = numbers - {1} | {HIGHEST + 1}
        numbers = min(numbers, high, key=lambda held: max(held) - min(held))
    gaps = [Tile(colour, n) for n in range(min(numbers), max(numbers)) if n not in numbers]
    key = "melds.gap" if length == len(real) else "melds.gap-with-wild"
    return note("not-adjacent", key, tiles=in_order(real), missing=gaps)


@cache
def companions(face: Tile, one_after_thirteen: bool) -> list[tuple[Tile, Tile, int]]:
    """Each two faces that make a meld of three with this one, and its points."""
    numbers = [*range(1, HIGHEST + 1), *[1] * one_after_thirteen]
    windows = (numbers[start : start + 3] for start in range(len(numbers) - 2))
    melds = [[Tile(face.colour, number) for number in window] for window in windows]
    melds += [[Tile(colour, face.number) for colour in three] for three in combinations(COLOURS, 3)]
    others = ([other for other in meld if other != face] for meld in melds if face in meld)
    return [(one, two, face.number + one.number + two.number) for one, two in others]
