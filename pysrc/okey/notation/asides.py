"""Takes out of a text what is about the tiles and is none of them: list numbers and notes."""

import re

from okey.notation.doubts import Doubts
from okey.notation.tokens import LINE_ENDS, WORD, sign_or_word
from okey.notation.vocabulary import OF_A_TILE, Meaning, endings_of, look_up
from okey.tiles import COPIES

_LIST_NUMBER = re.compile(r"(?<![^\s|;؛,،:])([(\[]?)(\d{1,2}) ?(\.?[)\]]|[.:/\-–—](?=\s|[^\W\d]))")
_LIST_LETTER = re.compile(rf"(?:^|[{LINE_ENDS},]) *[a-hA-H][.)]")
_TWO_NUMBERS = re.compile(r"\d+ ?[/\-–—] *(\d+) +[^\W\d]")
_ENDING = re.compile(r"(?<=\w)['’]\w+")
_OPEN_BRACKET = re.compile(r"[(\[][^()\[\]]*\Z")
_BRACKET = re.compile(r"[(\[{]([^()\[\]{}]*)[)\]}]")
_QUALIFIED = re.compile(r"([^\W\d]+) ?\(([^\W\d]+)\)")
_TWO = Meaning("number", str(COPIES))


def without_asides(text: str, letters: str, doubts: Doubts) -> str:
    text = _QUALIFIED.sub(_as_one_name, _without_list_numbers(text, doubts))
    return _BRACKET.sub(lambda bracket: _read_bracket(bracket, letters, doubts), text)


def _line_before(match: re.Match[str]) -> str:
    return re.split(f"[{LINE_ENDS}]", match.string[: match.start()])[-1].strip()


def _without_list_numbers(text: str, doubts: Doubts) -> str:
    if _LIST_LETTER.match(text) and text.lstrip()[0] in "aA":
        return _LIST_LETTER.sub("|", text)
    items: list[re.Match[str]] = []
    for found in _LIST_NUMBER.finditer(text):
        if _numbers_an_item(found, items):
            items.append(found)
    if not items:
        return text
    counts_up = len(items) > 1 and all(int(item[2]) == at for at, item in enumerate(items, 1))
    if all(map(_is_half_bracket, items)):
        is_plain = counts_up or not _line_before(items[0])
    else:
        is_plain = counts_up and not any(_line_before(item) or _next_listed(item) for item in items)
    if is_plain or doubts.grants("input.list-number", text=items[0][0]):
        for item in reversed(items):
            text = f"{text[: item.start()]}|{text[item.end() :]}"
    return text


def _is_half_bracket(found: re.Match[str]) -> bool:
    return not found[1] and found[3].endswith(")")


def _next_listed(found: re.Match[str]) -> str:
    """The next word, if the same mark follows it too, as in `1. 2. 3. red` and `1-okey-3 red`."""
    listed = re.match(rf" *\(?(\w+) ?{re.escape(found[3])}", found.string[found.end() :])
    word = listed[1] if listed else ""
    return word if word.isdecimal() or _is_joker(word) else ""


def _numbers_an_item(found: re.Match[str], items: list[re.Match[str]]) -> bool:
    """One may start any line. Within a line it starts a list, goes on with one, or is like `3)`."""
    before, number, listed = _line_before(found), int(found[2]), _next_listed(found)
    if _OPEN_BRACKET.search(found.string, 0, found.start()):
        return False
    if _is_half_bracket(found):
        return True
    if _is_joker(listed) or (listed and int(listed) == number + 1):
        return False
    if items:
        goes_on = found.group(1, 3) == items[-1].group(1, 3) and number == int(items[-1][2]) + 1
        return goes_on or not before
    if number == 1:
        return not before or before.endswith(":")
    two_tiles = _TWO_NUMBERS.match(found.string, found.start())
    return not before and not (two_tiles and int(two_tiles[1]) == number + 1)


def _is_joker(name: str) -> bool:
    word = look_up(name)
    return word is not None and word.kind == "joker"


def _as_one_name(found: re.Match[str]) -> str:
    """`okey (sahte)` is `sahte okey`."""
    names = (f"{found[1]} {found[2]}", f"{found[2]} {found[1]}")
    return next((f"{name} " for name in names if _is_joker(name)), found[0])


def _meanings(text: str, letters: str) -> list[tuple[str, Meaning | None]]:
    """Each word but the endings of numbers, with None for one that is unknown."""
    words = ((word, sign_or_word(word, letters)) for word in WORD.findall(_ENDING.sub("", text)))
    return [(word, meaning) for word, meaning in words if meaning or not endings_of(word)]


def _read_bracket(bracket: re.Match[str], letters: str, doubts: Doubts) -> str:
    """A note goes, and brackets round melds are only marks. After a tile, it could be either."""
    words, before = _meanings(bracket[1], letters), _line_before(bracket).rstrip(",،. ")
    kinds = [meaning and meaning.kind for _, meaning in words]
    named = [(word, meaning) for word, meaning in words if meaning and meaning.kind in OF_A_TILE]
    is_prose = None in kinds and not named
    has_tiles = "colour" in kinds or "joker" in kinds
    is_figure = ("notes" in kinds or "tiles" in kinds) and not has_tiles
    if is_prose or is_figure or ("indicator" in kinds and len(named) <= 2):
        return " "
    is_count = bool({"pair", "twice", "times", "units"} & {*kinds})
    tile_count = kinds.count("number") + kinds.count("joker")
    is_bare_count = ("times" in kinds or "units" in kinds) and tile_count == 1
    if None in kinds or "notes" in kinds or not named or is_bare_count:
        return bracket[0]
    names_okey = len(named) == 3 and {*OF_A_TILE} <= {*kinds} and bracket[0] != bracket.string
    could_be_note = before[-1:].isalnum() or names_okey
    if not could_be_note or not doubts.grants("input.bracket", text=bracket[0]):
        return bracket[0]
    if has_tiles:
        # A slip inside must not leave dropping them as the only reading.
        doubts.confirm("input.bracket", text=bracket[0])
    if tile_count == 2 and (twos := [each for each in named if each[1] == _TWO]):
        named.remove(twos[0])
        is_count = True
    if is_count and {*dict(named).values()} <= {*dict(_meanings(before, letters)).values()}:
        # `blue 3 4 5 (two 5s)` has one more 5.
        return f" {' '.join(word for word, _ in named)} "
    return f"×{COPIES} " if [meaning for _, meaning in words] == [_TWO] else " "
