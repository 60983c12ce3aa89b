"""Notes in words. The key `area.name` is the entry `name` in `locales/<lang>/engine/<area>.json`.

A sentence is a format string over the note's particulars. Tiles, melds, lists and other notes are
named in the language; `{n:tiles}` counts a noun from `counted.json`; `{c:colour}` names a colour
letter; `{text:typed}` quotes a reader's own text. The particular `count` chooses a plural form.
"""

from okey.errors import Note
from okey.locales import LANGUAGES as LANGUAGES
from okey.locales import catalogue, language
from okey.melds import Meld
from okey.tiles import Piece, Tile

_LONGEST_QUOTE = 60


def say(note: Note, lang: str = "en") -> str:
    """The note as a sentence."""
    return language(lang).capitalised(phrase(note.key, lang, **note.particulars))


def phrase(key: str, lang: str, /, **particulars: object) -> str:
    """A catalogue entry filled in, with its first letter as written."""
    area, _, entry = key.partition(".")
    strings = catalogue(lang, f"engine/{area}")
    if entry not in strings and isinstance(count := particulars.get("count"), int):
        entry += f"_{language(lang).plural_form(count)}"
    return strings[entry].format_map({k: _Particular(v, lang) for k, v in particulars.items()})


def name(value: object, lang: str = "en") -> str:
    """A tile, a meld, a number or a list of them, as it stands inside a sentence."""
    match value:
        case Note():
            return say(value, lang)
        case Tile(colour, 0):
            return phrase(f"words.{colour}", lang)
        case Tile("", number):
            return phrase("words.any-colour", lang, number=number)
        case Tile(colour, number):
            return phrase("words.tile", lang, colour=colour, number=number)
        case Piece(tile, pin):
            return phrase("words.pinned", lang, tile=tile, pin=pin) if pin else name(tile, lang)
        case Meld("pair", _, (Tile(_, 0), _)):
            return phrase("words.wild-pair", lang)
        case Meld(kind, _, faces):
            first, last = faces[0], faces[-1]
            parts = {"colour": first.colour, "first": first.number, "last": last.number}
            return phrase(f"words.{kind}", lang, tile=first, **parts)
        case list() | tuple():
            return _listed(value, "and", lang)
        case int() if value < 0:
            return phrase("words.negative", lang, number=-value)
    return str(value)


def _listed(values: list[object] | tuple[object, ...], joiner: str, lang: str) -> str:
    names = [name(value, lang) for value in values]
    if len(names) < 2:
        return "".join(names)
    most = phrase(f"words.comma-{joiner}", lang).join(names[:-1])
    return phrase(f"words.{joiner}", lang, most=most, last=names[-1])


class _Particular:
    """Lets `str.format` put a value into words. `{tiles:or}` lists alternatives."""

    def __init__(self, value: object, lang: str) -> None:
        self.value = value
        self.lang = lang

    def __format__(self, spec: str) -> str:
        value, lang = self.value, self.lang
        if not spec:
            return name(value, lang)
        if spec in language(lang).endings:
            return language(lang).inflected(name(value, lang), spec)
        if spec == "colour":
            return phrase(f"words.{value}", lang)
        if spec == "or" and isinstance(value, list | tuple):
            return _listed(value, "or", lang)
        if spec == "clause" and isinstance(value, Note):
            return phrase(value.key, lang, **value.particulars)
        if spec == "typed":
            text = "".join(c if c.isprintable() else "�" for c in str(value)[: _LONGEST_QUOTE + 1])
            short = text if len(text) <= _LONGEST_QUOTE else f"{text[:-1]}…"
            return phrase("words.quoted", lang, text=short)
        return phrase(f"counted.{spec}", lang, count=value)
