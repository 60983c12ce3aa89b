"""Notes in words. The key `area.name` is the entry `name` in `messages/<lang>/<area>.py`.

A sentence is a format string over the note's particulars. Tiles, melds, lists and other notes are
named in the language; `{n:tiles}` counts a noun from `words.COUNTED`; `{c:colour}` names a colour
letter; `{text:typed}` quotes a reader's own text. An entry may instead map plural categories to
sentences, which the particular `count` chooses between.
"""

from collections.abc import Mapping
from functools import cache
from importlib import import_module
from typing import Any

from okey.errors import Note
from okey.melds import Meld
from okey.tiles import Piece, Tile

LANGUAGES = ("en", "tr", "ar")

Catalogue = dict[str, str | dict[str, str]]

_LONGEST_QUOTE = 60


def say(note: Note, lang: str = "en") -> str:
    """The note as a sentence."""
    text = phrase(note.key, lang, **note.particulars)
    capital: str = _module(lang, "words").capital(text[:1])
    return capital + text[1:]


def phrase(key: str, lang: str, /, **particulars: object) -> str:
    """A catalogue entry filled in, with its first letter as written."""
    area, _, entry = key.partition(".")
    template = _module(lang, area).MESSAGES[entry]
    if isinstance(template, dict):
        template = _plural(template, particulars["count"], lang)
    return str(template).format_map({k: _Particular(v, lang) for k, v in particulars.items()})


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


def _plural(forms: Mapping[str, str], count: object, lang: str) -> str:
    assert isinstance(count, int)
    return forms.get(_module(lang, "words").plural_category(abs(count)), forms["other"])


@cache
def _module(lang: str, area: str) -> Any:
    return import_module(f"okey.messages.{lang}.{area}")


class _Particular:
    """Lets `str.format` put a value into words. `{tiles:or}` lists alternatives."""

    def __init__(self, value: object, lang: str) -> None:
        self.value = value
        self.lang = lang

    def __format__(self, spec: str) -> str:
        value, lang = self.value, self.lang
        if not spec:
            return name(value, lang)
        if spec == "colour":
            return phrase(f"words.{value}", lang)
        if spec == "or" and isinstance(value, list | tuple):
            return _listed(value, "or", lang)
        if spec == "typed":
            text = "".join(c if c.isprintable() else "�" for c in str(value)[: _LONGEST_QUOTE + 1])
            short = text if len(text) <= _LONGEST_QUOTE else f"{text[:-1]}…"
            return phrase("words.quoted", lang, text=short)
        return _plural(_module(lang, "words").COUNTED[spec], value, lang).format(name(value, lang))
