"""Takes out of the words what is said beside a rack: its okey, its indicator and its size."""

from typing import NamedTuple

from okey.errors import bad_input
from okey.notation.doubts import Doubts
from okey.notation.tokens import CLOSE, Token, as_typed, stronger
from okey.tiles import HIGHEST, OKEY

_JOINING = (*CLOSE, "dash")


def without_remarks(tokens: list[Token], doubts: Doubts) -> list[Token]:
    tokens = list(tokens)
    # Each gives the length of its kind of remark at a place, or 0.
    finders = (_tile_count, _word_for_tile, _named_indicator, _okey_before_rack, _named_okey)
    for length_at in finders:
        at = 0
        while at < len(tokens):
            if length := length_at(tokens, at, doubts):
                _remove(tokens, at, length)
            else:
                at += 1
    for token in tokens:
        if token.kind == "indicator":
            raise bad_input("unknown-tile", "input.about-indicator", word=token.typed)
        if token.kind == "number" and not 1 <= int(token.value) <= HIGHEST:
            raise bad_input("unknown-tile", "input.unknown-number", number=token.typed)
    return tokens


def _remove(tokens: list[Token], at: int, length: int) -> None:
    """The next word takes over what stood before them."""
    first = tokens[at]
    del tokens[at : at + length]
    if at < len(tokens):
        after = tokens[at]
        gap = stronger(stronger(first.gap, after.gap), "space")
        tokens[at] = after._replace(gap=gap, spaced=True, said=first.said + after.said)


def _tile_count(tokens: list[Token], at: int, doubts: Doubts) -> int:
    """The number in `3 tiles` and `3 red tiles`, but not in `red 4 5 6 tiles` or `6 taşı`."""
    number, *rest = tokens[at : at + 3]
    words = rest if rest and rest[0].kind == "colour" else rest[:1]
    if number.kind != "number" or not words or any(word.gap not in CLOSE for word in words):
        return 0
    noun, count = words[-1], int(number.value)
    could_count = not noun.endings and (noun.kind == "tiles" or (noun.kind, count) == ("tile", 1))
    in_run = at and tokens[at - 1].value == str(count - 1) and number.gap in _JOINING
    if not could_count or in_run:
        return 0
    question = {"text": as_typed([number, *words]), "word": number.typed}
    if doubts.grants("input.count", "tiles", **question):
        return 1
    doubts.confirm("input.count", **question)
    return 0


def _word_for_tile(tokens: list[Token], at: int, _: Doubts) -> int:
    return int(tokens[at].kind in ("tile", "tiles"))


def _okey_before_rack(tokens: list[Token], at: int, _: Doubts) -> int:
    """What comes before `I have` in `okey red 6, I have …`."""
    length = next((place for place, token in enumerate(tokens[:4]) if "holds" in token.said), 0)
    words = tokens[:length]
    kinds = sorted(word.kind for word in words if not _is_okey(word))
    names_tile = length == 3 and kinds == ["colour", "number"] and not _is_okey(words[1])
    names_number = length == 2 and kinds == ["number"] and _is_okey(words[0])
    return length if at == 0 and (names_tile or names_number) else 0


def _is_okey(token: Token) -> bool:
    """The word. The code `J` is always a tile."""
    return token.value == OKEY.code and len(token.typed) > 1


class _Naming(NamedTuple):
    """Three words that could say which tile something is, as `red 6 is the okey` does."""

    name: Token
    is_stated: bool
    """Whether `is`, a colon or a spaced `=` links the two. `okey=red 6` pins an okey."""
    stands_apart: bool


def _naming(tokens: list[Token], at: int) -> _Naming | None:
    words, after = tokens[at : at + 3], tokens[at + 3 :]
    if len(words) < 3:
        return None
    leads = words[0].kind in ("indicator", "joker")
    name, link, tile = (words[0], words[1], words[1:]) if leads else (words[2], words[2], words[:2])
    if {word.kind for word in tile} != {"colour", "number"} or tile[1].gap not in CLOSE:
        return None
    starts = at == 0 or _starts_phrase(words[0])
    ends = not after or _starts_phrase(after[0])
    is_whole = (ends or after[0].kind != tile[1].kind) if leads else starts and ends
    is_stated = "is" in link.said or (link.gap == "pin" and (link.spaced or not _is_okey(name)))
    is_linked = is_stated or link.gap in _JOINING
    return _Naming(name, is_stated, starts and ends) if is_whole and is_linked else None


def _starts_phrase(token: Token) -> bool:
    return token.gap not in _JOINING or bool(token.said)


def _named_indicator(tokens: list[Token], at: int, _: Doubts) -> int:
    naming = _naming(tokens, at)
    return 3 if naming and naming.name.kind == "indicator" and len(tokens) > 3 else 0


def _named_okey(tokens: list[Token], at: int, doubts: Doubts) -> int:
    naming = _naming(tokens, at)
    if not naming or not _is_okey(naming.name):
        return 0
    # `red 9, blue 9 okey` is a set.
    is_set = len({token.value for token in tokens if token.kind == "number"}) == 1
    is_beside = naming.stands_apart and at in (0, len(tokens) - 3) and not is_set
    if not (naming.is_stated or is_beside):
        return 0
    text = as_typed(tokens[at : at + 3])
    if len(tokens) == 3:
        doubts.confirm("input.named-okey", text=text)
        return 0
    return 3 if doubts.grants("input.named-okey", text=text) else 0
