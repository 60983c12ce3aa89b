"""Typed text as a list of words with their meanings, each with the mark that stood before it."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from itertools import pairwise
from typing import Literal, NamedTuple

from okey.errors import bad_input
from okey.notation.doubts import Doubts
from okey.notation.vocabulary import SIGNS, Kind, Meaning, endings_of, fold, initials, look_up
from okey.notation.words import WORDS
from okey.tiles import HIGHEST

Gap = Literal["none", "space", "of", "dash", "comma", "dots", "to", "pin", "group"]
CLOSE = ("none", "space", "of")


class Count(NamedTuple):
    copies: int
    typed: str
    leads: bool
    # Joined to its tile, as in `5x2`, it cannot be about the tiles beside that one.
    is_joined: bool


class Token(NamedTuple):
    kind: Kind
    value: str
    typed: str
    gap: Gap
    # Whether a space stood before it, whatever other marks did.
    spaced: bool = True
    endings: tuple[str, ...] = ()
    # The kinds of the small words just before it.
    said: tuple[Kind, ...] = ()
    counted: Count | None = None


class _TypedWord(NamedTuple):
    text: str
    gap: Gap
    spaced: bool


LINE_ENDS = "|;؛\n\r\v\f\x85\u2028\u2029"
WORD = re.compile(rf"\d+|(?:[^\W\d_]|[\u0300-\u036f\u064b-\u065f\u0670])+|[{''.join(SIGNS)}]")

# Weakest first: where several marks stand between two words, the strongest counts.
_MARKS: dict[Gap, str] = {
    "space": "\"'’‘“”`´()[]{}«»",
    "of": "",
    "dash": "-‐‑‒–—―−~",
    "comma": ",،٫٬、，+/&.·•*!?؟",
    "dots": "…",
    "to": "",
    "pin": "=",
    "group": LINE_ENDS,
}
_GAP_OF = {mark: gap for gap, marks in _MARKS.items() for mark in marks}
_STRENGTH: list[Gap] = ["none", *_MARKS]
_WORDS_AS_MARKS: dict[Kind, Gap] = {
    "and": "comma", "to": "to", "of": "of", "fillers": "space", "is": "space", "holds": "space",
}  # fmt: skip
_QUESTIONS = {"BY": "input.green", "JF": "input.which-joker", "YK": "input.yellow-or-black"}
# Arabic keyboards' stretching stroke serves as a dash wherever it stretches no letter.
_STROKE_AS_DASH = re.compile(r"(?<![^\W\d])ـ+")
_STAR_AS_TIMES = re.compile(r"(?<=\w) ?\* ?(?=\w)")
_WORD_OR_MARK = re.compile(rf"({WORD.pattern})|(.)", re.S)
# What follows an emoji to colour it, and a digit to make a key of it.
_EMOJI_PARTS = str.maketrans({"\ufe0e": "", "\ufe0f": "", "\u20e3": " "})


def cleaned(text: str) -> str:
    """The text as it looks. Direction marks and the like are invisible to whoever pasted them."""
    visible = "".join(c for c in text if unicodedata.category(c) != "Cf").translate(_EMOJI_PARTS)
    return _STAR_AS_TIMES.sub("×", _STROKE_AS_DASH.sub("-", visible)).replace("..", "…")


def cut(tokens: list[Token], cuts: Callable[[Token, Token], bool]) -> list[list[Token]]:
    parts = [tokens[:1]] if tokens else []
    for before, token in pairwise(tokens):
        if cuts(before, token):
            parts.append([])
        parts[-1].append(token)
    return parts


def as_typed(tokens: list[Token]) -> str:
    return "".join(" " * (token.gap != "none") + token.typed for token in tokens).strip()


def stronger(first: Gap, second: Gap) -> Gap:
    return max(first, second, key=_STRENGTH.index)


def sign_or_word(typed: str, letters: str) -> Meaning | None:
    """Without what was joined to it."""
    word = _word(typed, initials(letters))
    return word and Meaning(word.kind, word.value)


def tokenise(text: str, letters: str, doubts: Doubts) -> list[Token]:
    own = initials(letters)
    found = [part for typed in _scan(text) for part in _parted(typed, own, doubts)]
    if _has_pasted_codes(found, own) and doubts.grants("input.pasted-code"):
        own |= initials("en")
    tokens: list[Token] = []
    carried: Gap = "none"
    said: tuple[Kind, ...] = ()
    while found:
        typed, gap, spaced = found.pop(0)
        if found and _is_one_name(typed, found[0]):
            typed = f"{typed} {found.pop(0).text}"
        word = _word(typed, own)
        follows = tokens and not said
        if follows and (
            endings := _endings(tokens[-1], _TypedWord(typed, gap, spaced), word, letters)
        ):
            tokens[-1] = tokens[-1]._replace(endings=tokens[-1].endings + endings)
            continue
        if word is None or word.kind == "notes":
            raise bad_input("unknown-tile", "input.unknown-word", word=typed)
        gap = stronger(stronger(gap, carried), "comma" if word.after_and else "none")
        if word.kind in _WORDS_AS_MARKS:
            carried, said = stronger(gap, _WORDS_AS_MARKS[word.kind]), (*said, word.kind)
            continue
        tokens.append(Token(word.kind, word.value, typed, gap, spaced, word.endings, said))
        carried, said = "none", ()
    if carried == "to":
        raise bad_input("ambiguous-text", "input.open-range", text=as_typed(tokens[-2:]))
    named = {token.value for token in tokens}
    return [_settled(token, named, doubts) for token in tokens]


def _settled(token: Token, named: set[str], doubts: Doubts) -> Token:
    """One meaning of a word that has two. Green is whichever of blue and yellow is not `named`."""
    if token.value not in _QUESTIONS:
        return token
    if token.value == "BY" and len(lacking := set(token.value) - named) == 1:
        return token._replace(value=lacking.pop())
    is_second = doubts.grants(_QUESTIONS[token.value], word=token.typed)
    return token._replace(value=token.value[is_second])


def _scan(text: str) -> Iterator[_TypedWord]:
    gap: Gap = "none"
    spaced = False
    for word, mark in _WORD_OR_MARK.findall(text):
        if word:
            yield _TypedWord(word, gap, spaced)
            gap, spaced = "none", False
            continue
        if not (mark in _GAP_OF or mark.isspace()):
            shown = mark if mark.isprintable() else f"U+{ord(mark):04X}"
            raise bad_input("unknown-tile", "input.unknown-mark", mark=shown)
        this = _GAP_OF.get(mark, "space")
        if {gap, this} == {"pin", "group"}:
            raise bad_input("unknown-tile", "input.bad-pin")
        gap, spaced = stronger(gap, this), spaced or mark.isspace()
    if gap == "pin":
        raise bad_input("unknown-tile", "input.bad-pin")


def _parted(typed: _TypedWord, own: dict[str, Meaning], doubts: Doubts) -> list[_TypedWord]:
    """What was run together: the letters of `R4JR6`, and the numbers of `456`."""
    text = typed.text
    gap: Gap = "none"
    if text.isdecimal() and (parts := _run_in(text)):
        doubts.confirm("input.joined-numbers", text=text)
        gap = "space"
    elif not _word(text, own) and all(fold(c) in own for c in text) and set(fold(text)) & {*"jfx"}:
        parts = list(text)
    else:
        return [typed]
    return [typed._replace(text=parts[0]), *(_TypedWord(part, gap, False) for part in parts[1:])]


def _run_in(digits: str) -> list[str]:
    numbers = [str(number) for number in range(1, HIGHEST + 1)]
    runs = (numbers[low:high] for low in range(HIGHEST) for high in range(low + 3, HIGHEST + 1))
    plain = "".join(str(int(digit)) for digit in digits)
    return next((run for run in runs if "".join(run) == plain), []) if len(plain) > 2 else []


def _word(typed: str, own: dict[str, Meaning]) -> Meaning | None:
    if typed.isdecimal():
        return Meaning("number", str(int(typed)))
    return own.get(fold(typed)) or look_up(typed)


def _endings(last: Token, typed: _TypedWord, word: Meaning | None, letters: str) -> tuple[str, ...]:
    """The endings of a number, as in `10'lu` and `4 ten`, where `ten` is no English number.

    After an apostrophe any word has them, and the `sı` of `6'sı` is no initial.
    """
    if typed.gap == "space" and not typed.spaced:
        return endings_of(typed.text)
    if last.kind != "number" or typed.gap not in ("none", "space", "dash"):
        return ()
    if word is None:
        return endings_of(typed.text)
    is_joined = not typed.spaced and typed.gap != "dash"
    is_ending = last.typed.isdecimal() and (is_joined or "from" in WORDS[letters])
    return endings_of(typed.text) if is_ending and word.kind == "number" else ()


def _is_one_name(first: str, second: _TypedWord) -> bool:
    """As `on bir` and `sahte-okey` are. Between numbers, a dash makes a list."""
    both = look_up(f"{first} {second.text}")
    if both is None:
        return False
    return second.gap == "space" or (second.gap == "dash" and both.kind == "joker")


def _has_pasted_codes(found: list[_TypedWord], own: dict[str, Meaning]) -> bool:
    """Whether a letter with another meaning in the codes, as Turkish `K`, stands among codes."""
    codes = {letter: m for letter, m in initials("en").items() if m.kind == "colour"}
    typed = {fold(word.text) for word in found} & codes.keys()
    return {own[letter] == codes[letter] for letter in typed} == {True, False}
