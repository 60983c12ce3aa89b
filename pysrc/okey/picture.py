"""A position as an SVG picture, in the colours and shapes of `web/board/tile.css`."""

from collections.abc import Sequence
from typing import NamedTuple, TypedDict

from okey.errors import bad_request
from okey.locales import language
from okey.melds import Meld
from okey.messages import name, phrase
from okey.tiles import OKEY, Piece, Tile, as_shown

Row = Sequence[Piece]

_WIDTH = 640
_MARGIN = 16
_TILE_WIDTH = 44
_TILE_HEIGHT = 60
_STEP = _TILE_WIDTH + 2
_MELD_GAP = 20
_LONGEST_ROW = 13
_LETTERS_A_LINE = 48

_INKS = {"R": "#c81e24", "B": "#0d5fc4", "Y": "#ffbe0a", "K": "#1b1b1f"}
_MARKS = {
    "R": "M-6 0a6 6 0 1 0 12 0a6 6 0 1 0-12 0",
    "B": "M0-7 7 0 0 7-7 0z",
    "Y": "M0-5.5 6 5H-6z",
    "K": "M-5-5H5V5H-5z",
}
_STAR = "M0-16 4.4-5.4 16-4.4 7 3.4 10 15 0 8.5-10 15-7 3.4-16-4.4-4.4-5.400z"
_WILD = "#5b2ca6"
_CLOVER = (
    '<g transform="translate(22 28)" fill="#14733c">'
    '<circle r="16.5" fill="none" stroke="#14733c" stroke-width="2.2"/><circle cy="-7" r="5.5"/>'
    '<circle cy="7" r="5.5"/><circle cx="-7" r="5.5"/><circle cx="7" r="5.5"/></g>'
)
_ESCAPES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;"})


class _Style(NamedTuple):
    right_to_left: bool
    dark: bool


class PictureReply(TypedDict):
    svg: str
    width: int
    height: int
    alt: str


def _text(words: str) -> str:
    """XML has no way at all to write control characters or half a surrogate pair."""
    kept = (
        c for c in words if c >= " " and not "\ud800" <= c <= "\udfff" and c not in "\ufffe\uffff"
    )
    return "".join(kept).translate(_ESCAPES)


def _face(tile: Tile, number_at: str, mark_at: str) -> str:
    if not tile.colour:
        return f'<text fill="{_WILD}" transform="{number_at}">{tile.number}</text>'
    # No true yellow reads on ivory, so a dark outline carries the contrast.
    outline = ' stroke="#754a00" stroke-width="3" paint-order="stroke"' * (tile.colour == "Y")
    return (
        f'<g fill="{_INKS[tile.colour]}"{outline}>'
        f'<text transform="{number_at}">{tile.number}</text>'
        f'<path transform="{mark_at}" d="{_MARKS[tile.colour]}"/></g>'
    )


def _tile(piece: Piece, x: int, y: int) -> str:
    tile, pin = piece
    edge, face = ("#38186b", _WILD) if tile == OKEY else ("#cdbf9b", "#fffaec")
    if tile.number:
        drawn = _face(tile, "translate(22 30)", "translate(22 44)")
    elif tile != OKEY:
        drawn = _CLOVER
    elif pin:
        drawn = (
            f'<path transform="translate(22 15)scale(.75)" d="{_STAR}" fill="#ffd23f"/>'
            '<rect x="2" y="30" width="40" height="26" rx="4" fill="#fffaec"/>'
        ) + _face(pin, "translate(16 50)scale(.7)", "translate(34 43)scale(.75)")
    else:
        drawn = f'<path transform="translate(22 28)" d="{_STAR}" fill="#ffd23f"/>'
    box = f'width="{_TILE_WIDTH}" rx="6"'
    return (
        f'<g transform="translate({x} {y})" data-tile="{piece.code}">'
        f'<rect {box} height="{_TILE_HEIGHT}" fill="{edge}" stroke="#000" stroke-opacity=".25"/>'
        f'<rect {box} height="{_TILE_HEIGHT - 4}" fill="{face}"/>{drawn}</g>'
    )


def _width(line: Sequence[Row]) -> int:
    return sum(len(row) * _STEP + _MELD_GAP for row in line) - _MELD_GAP - 2


def _line(line: Sequence[Row], y: int) -> str:
    x = (_WIDTH - _width(line)) // 2
    tiles = []
    for row in line:
        tiles += [_tile(piece, x + at * _STEP, y) for at, piece in enumerate(row)]
        x += len(row) * _STEP + _MELD_GAP
    return "".join(tiles)


def _band(y: int, height: int, colour: str, radius: int = 12) -> str:
    size = f'width="{_WIDTH - 16}" height="{height}"'
    return f'<rect x="8" y="{y}" {size} rx="{radius}" fill="{colour}"/>'


def _felt(groups: Sequence[Row], y: int) -> tuple[str, int]:
    lines: list[list[Row]] = [[]]
    for group in groups:
        for start in range(0, len(group), _LONGEST_ROW):
            row = group[start : start + _LONGEST_ROW]
            if _width([*lines[-1], row]) > _WIDTH - 2 * _MARGIN:
                lines.append([])
            lines[-1].append(row)
    pitch = _TILE_HEIGHT + _MARGIN
    height = len(lines) * pitch + _MARGIN
    tiles = (_line(line, y + _MARGIN + at * pitch) for at, line in enumerate(lines))
    return _band(y, height, "#1c6b4b") + "".join(tiles), height


def _rack(rack: Row, y: int) -> tuple[str, int]:
    half = (len(rack) + 1) // 2
    shelves = [rack] if len(rack) <= 8 else [rack[:half], rack[half:]]
    pitch = _TILE_HEIGHT + 24
    parts = [_band(y, len(shelves) * pitch, "#8a5222")]
    for at, shelf in enumerate(shelves):
        top = y + at * pitch + 12
        parts += [_band(top + _TILE_HEIGHT, 12, "#b9793a", 5), _line([shelf], top)]
    return "".join(parts), len(shelves) * pitch


def _label(words: str, x: int, y: int, style: _Style) -> str:
    ink = "#eeeae0" if style.dark else "#24211c"
    direction = "rtl" if style.right_to_left else "ltr"
    font = f'font-size="20" font-weight="600" fill="{ink}" direction="{direction}"'
    return f'<text x="{x}" y="{y}" {font}>{_text(words)}</text>'


def _paragraph(words: str, style: _Style, y: int) -> tuple[str, int]:
    lines = [""]
    for word in words.split():
        for start in range(0, len(word), _LETTERS_A_LINE):
            part = word[start : start + _LETTERS_A_LINE]
            if len(lines[-1]) + len(part) > _LETTERS_A_LINE:
                lines.append("")
            lines[-1] += f"{part} "
    drawn = (
        _label(line.strip(), _WIDTH // 2, y + 25 + at * 28, style) for at, line in enumerate(lines)
    )
    return "".join(drawn), len(lines) * 28 + 8


def _indicator(tile: Tile, words: str, style: _Style, y: int) -> tuple[str, int]:
    side = -1 if style.right_to_left else 1
    label = _label(words, _WIDTH // 2 - side * 30, y + 37, style)
    return label + _tile(Piece(tile), (_WIDTH - _TILE_WIDTH) // 2 + side * 55, y), _TILE_HEIGHT


def _described(part: str, rows: Sequence[Row], lang: str) -> str:
    between = phrase("words.semicolon", lang)
    return f"{phrase(f'picture.{part}', lang)}: {between.join(name(row, lang) for row in rows)}."


def picture_of(
    lang: str,
    *,
    indicator: Tile | None = None,
    tiles: Sequence[Row] = (),
    table: Sequence[Meld] = (),
    rack: Sequence[Tile] = (),
    title: str = "",
    caption: str = "",
    dark: bool = False,
) -> PictureReply:
    """`tiles` are groups that need not be melds."""
    shown: dict[str, Sequence[Row]] = {
        "indicator": [[Piece(indicator)]] if indicator else [],
        "tiles": tiles,
        "table": [as_shown(meld.pieces) for meld in table],
        "rack": [list(map(Piece, rack))] if rack else [],
    }
    sentences = [_described(part, rows, lang) for part, rows in shown.items() if rows]
    if not sentences:
        raise bad_request("picture.nothing")
    alt = " — ".join(filter(None, [title.strip(), " ".join(sentences), caption.strip()]))
    style = _Style(language(lang).direction == "rtl", dark)
    parts: list[str] = []
    y = 8

    def add(part: tuple[str, int]) -> None:
        nonlocal y
        parts.append(part[0])
        y += part[1] + 8

    if title.strip():
        add(_paragraph(title, style, y))
    if indicator:
        add(_indicator(indicator, phrase("picture.indicator", lang), style, y))
    if tiles or table:
        add(_felt([*tiles, *shown["table"]], y))
    if rack:
        add(_rack(shown["rack"][0], y))
    if caption.strip():
        add(_paragraph(caption, style, y))
    paper = "#23272a" if style.dark else "#fffdf8"
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{_WIDTH}" height="{y}" '
        f'viewBox="0 0 {_WIDTH} {y}" role="img" direction="ltr" text-anchor="middle" '
        'font-family="Helvetica Neue,Roboto,Arial,sans-serif" font-size="27" font-weight="800">'
        f"<title>{_text(alt)}</title>"
        f'<rect width="{_WIDTH}" height="{y}" rx="18" fill="{paper}"/>{"".join(parts)}</svg>'
    )
    return {"svg": svg, "width": _WIDTH, "height": y, "alt": alt}
