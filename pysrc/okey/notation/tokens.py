"""Typed text as a list of colours, numbers and jokers, each with the mark that stood before it."""

import re
import unicodedata
from collections.abc import Iterator
from typing import Literal, NamedTuple

from okey.errors import InputError
from okey.notation import vocabulary as words
from okey.tiles import HIGHEST

Gap = Literal["none", "space", "dash", "comma", "dots", "pin", "group"]


class Token(NamedTuple):
    kind: Literal["colour", "number", "joker"]
    value: str
    typed: str
    gap: Gap


class _Word(NamedTuple):
    typed: str
    gap: Gap


# Weakest first: where several marks stand between two words, the strongest counts.
_MARKS: dict[Gap, str] = {
    "space": "\"'’‘“”`´:()[]{}«»",
    "dash": "-‐‑‒–—―−~",
    "comma": ",،٫٬、，+/&.·•",
    "dots": "…",
    "pin": "=",
    "group": "|;؛\n\r\v\f\x85\u2028\u2029",
}
_GAP_OF = {mark: gap for gap, marks in _MARKS.items() for mark in marks}
_STRENGTH: list[Gap] = ["none", *_MARKS]
# Arabic keyboards' stretching stroke serves as a dash wherever it stretches no letter.
_STROKE_AS_DASH = re.compile(r"(?<![^\W\d])ـ+")
_WORD_OR_MARK = re.compile(r"(\d+|(?:[^\W\d_]|[\u0300-\u036f\u064b-\u065f\u0670])+)|(.)", re.S)


def tokenise(text: str, letters: str) -> list[Token]:
    found = list(_words(text))
    initials = _initials(found, letters)
    tokens: list[Token] = []
    while found:
        typed, gap = found.pop(0)
        if found and _is_one_name(typed, found[0]):
            typed = f"{typed} {found.pop(0).typed}"
        after_number = bool(tokens) and tokens[-1].kind == "number"
        if after_number and words.fold(typed) in words.NUMBER_ENDINGS:
            continue
        if after_number and words.fold(typed) in words.RANGE_WORDS:
            raise InputError("ambiguous-text", "input.range-word", word=typed)
        token = _meaning(typed, initials)
        if token is None:
            raise _unreadable(typed, letters)
        tokens.append(token._replace(gap=max(gap, token.gap, key=_STRENGTH.index)))
    return tokens


def _words(text: str) -> Iterator[_Word]:
    # Direction marks, byte-order marks and the like are invisible to whoever pasted them.
    visible = "".join(c for c in text if unicodedata.category(c) != "Cf")
    plain = _STROKE_AS_DASH.sub("-", visible).replace("..", "…")
    gap: Gap = "none"
    for word, mark in _WORD_OR_MARK.findall(plain):
        if word and words.fold(word) not in words.AND_WORDS:
            yield _Word(word, gap)
            gap = "none"
            continue
        if not (word or mark in _GAP_OF or mark.isspace()):
            shown = mark if mark.isprintable() else f"U+{ord(mark):04X}"
            raise InputError("unknown-tile", "input.unknown-mark", mark=shown)
        this: Gap = "comma" if word else _GAP_OF.get(mark, "space")
        if {gap, this} == {"pin", "group"}:
            raise InputError("unknown-tile", "input.bad-pin")
        gap = max(gap, this, key=_STRENGTH.index)
    if gap == "pin":
        raise InputError("unknown-tile", "input.bad-pin")


def _is_one_name(first: str, second: _Word) -> bool:
    """As `on bir` and `sahte-okey` are. Between numbers, a dash makes a list."""
    both = _meaning(f"{first} {second.typed}", {})
    if both is None:
        return False
    return second.gap == "space" or (second.gap == "dash" and both.kind == "joker")


def _initials(found: list[_Word], letters: str) -> dict[str, str]:
    if letters != "tr":
        return words.ENGLISH_INITIALS
    typed = {words.fold(word.typed) for word in found}
    if "k" in typed and typed & {"r", "b", "y"}:
        raise InputError("ambiguous-text", "input.pasted-code")
    return words.ENGLISH_INITIALS | words.TURKISH_INITIALS


def _forms(typed: str) -> Iterator[tuple[str, Gap]]:
    """The word as typed, then without each Arabic prefix. A joined "and" acts as a comma."""
    folded = words.fold(typed)
    yield folded, "none"
    for prefix in words.ARABIC_PREFIXES:
        if folded.startswith(prefix):
            yield folded.removeprefix(prefix), "comma" if prefix[0] in words.AND_WORDS else "none"


def _meaning(typed: str, initials: dict[str, str]) -> Token | None:
    if typed.isdecimal():
        if not 1 <= int(typed) <= HIGHEST:
            raise InputError("unknown-tile", "input.unknown-number", number=typed)
        return Token("number", str(int(typed)), typed, "none")
    for form, gap in _forms(typed):
        if colour := words.COLOUR_WORDS.get(form) or initials.get(form):
            return Token("colour", colour, typed, gap)
        if number := words.NUMBER_WORDS.get(form):
            return Token("number", number, typed, gap)
        if joker := words.JOKER_WORDS.get(form):
            return Token("joker", joker, typed, gap)
    return None


def _unreadable(typed: str, letters: str) -> InputError:
    for form, _ in _forms(typed):
        if key := words.UNCLEAR_WORDS.get(form):
            return InputError("ambiguous-text", key, word=typed)
    if letters == "tr" and words.fold(typed) == "s":
        return InputError("ambiguous-text", "input.yellow-or-black", word=typed)
    return InputError("unknown-tile", "input.unknown-word", word=typed)
