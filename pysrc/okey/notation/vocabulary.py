"""The words of every language in one index, and the loose spelling under which they are matched."""

import unicodedata
from collections.abc import Iterator
from typing import Literal, NamedTuple, get_args

from okey.notation.words import WORDS

Kind = Literal[
    "colour", "number", "joker", "and", "to", "of", "times", "units", "twice", "pair", "notes",
    "fillers", "is", "holds", "tile", "tiles", "indicator",
]  # fmt: skip
OF_A_TILE = ("colour", "number", "joker")

_SAME_LETTER = str.maketrans({"ı": "i", "ة": "ه", "ى": "ي", "ی": "ي", "ک": "ك", "ء": "", "ـ": ""})
_UNINFLECTED = ("fillers", "times", "to", "of", "and", "is")


class Meaning(NamedTuple):
    """A colour or a joker has its code as `value`, or two codes if it could be either."""

    kind: Kind
    value: str = ""
    # What was joined to the word: a leading "and", and the kinds of its endings.
    after_and: bool = False
    endings: tuple[str, ...] = ()


SIGNS = {
    sign: meaning
    for signs, meaning in {
        "🔴🟥❤": Meaning("colour", "R"),
        "🔵🟦💙": Meaning("colour", "B"),
        "🟡🟨💛🟠🟧🧡": Meaning("colour", "Y"),
        "⚫⬛🖤": Meaning("colour", "K"),
        "🟢🟩💚": Meaning("colour", "BY"),
        "🃏": Meaning("joker", "J"),
        "×✕✖": Meaning("times"),
        ":": Meaning("is"),
    }.items()
    for sign in signs
}


def fold(word: str) -> str:
    """Drop case, accents and hamza, so that `KIRMIZI` is `kırmızı` and `ازرق` is `أزرق`."""
    letters = unicodedata.normalize("NFKD", word).casefold()
    return "".join(c for c in letters if not unicodedata.combining(c)).translate(_SAME_LETTER)


def _spellings(text: str) -> list[str]:
    return [fold(word) for word in text.split(",") if word]


def _everywhere(name: str) -> list[str]:
    return [word for words in WORDS.values() for word in _spellings(words.get(name, ""))]


def _meanings() -> Iterator[tuple[str, Meaning]]:
    for kind in get_args(Kind):
        yield from ((word, Meaning(kind)) for word in _everywhere(kind))
    yield from ((word, Meaning("colour", "BY")) for word in _everywhere("green"))
    yield from ((word, Meaning("joker", "JF")) for word in _everywhere("any-joker"))
    for words in WORDS.values():
        named = [
            *((text, Meaning("colour", code)) for code, text in words["colours"].items()),
            *((text, Meaning("joker", code)) for code, text in words["jokers"].items()),
            *((text, Meaning("number", str(n))) for n, text in enumerate(words["numbers"], 1)),
        ]
        yield from ((word, meaning) for text, meaning in named for word in _spellings(text))


MEANINGS = dict(_meanings()) | SIGNS
_PREFIXES = ("", *_everywhere("prefixes"))
_ENDINGS = {word: kind for kind in ("endings", "plural", "from") for word in _everywhere(kind)}
_CODE_LETTERS = {
    **{code.lower(): Meaning("colour", code) for code in "RBYK"},
    **{code.lower(): Meaning("joker", code) for code in "JF"},
    "x": Meaning("times"),
}


def initials(lang: str) -> dict[str, Meaning]:
    """The letters of the codes, overlaid with the language's own."""
    own = WORDS[lang].get("initials", {})
    return _CODE_LETTERS | {letters: Meaning("colour", codes) for letters, codes in own.items()}


def look_up(typed: str) -> Meaning | None:
    """A word, bare or with a prefix and endings, as `والأحمر` and `beşliden` have."""
    folded = fold(typed)
    for prefix in filter(folded.startswith, _PREFIXES):
        after_and = MEANINGS.get(prefix[:1]) == Meaning("and")
        for stem, endings in _stems(folded.removeprefix(prefix)):
            meaning = MEANINGS.get(stem)
            if meaning and not (endings and meaning.kind in _UNINFLECTED):
                return Meaning(meaning.kind, meaning.value, after_and, endings)
    return None


def endings_of(typed: str) -> tuple[str, ...]:
    """The kinds of ending in what follows a digit, as in `9'lar`. None if it is anything else."""
    return next((endings for stem, endings in _stems(fold(typed)) if not stem), ())


def _stems(word: str, most: int = 3, least: int = 1) -> Iterator[tuple[str, tuple[str, ...]]]:
    """Two endings of one letter never meet, or any row of vowels would pass for endings."""
    yield word, ()
    for ending in filter(word.endswith, _ENDINGS if most else ()):
        if len(ending) >= least:
            rest = word.removesuffix(ending)
            for stem, endings in _stems(rest, most - 1, least=2 if len(ending) == 1 else 1):
                yield stem, (*endings, _ENDINGS[ending])
