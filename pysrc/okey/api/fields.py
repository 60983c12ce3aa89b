"""What many replies are made of: a note in words, and tiles and melds as codes."""

from collections.abc import Iterable
from functools import lru_cache
from typing import TypedDict

from okey.errors import Note
from okey.melds import Meld
from okey.messages import phrase, say
from okey.reading.fields import Codes
from okey.tiles import Tile, codes


class Explained(TypedDict):
    reason: str
    message: str


def explain(note: Note, lang: str) -> Explained:
    return {"reason": note.reason, "message": say(note, lang)}


def value_label(key: str, value: object, lang: str) -> str:
    """A value of the switch `key`, in words."""
    if type(value) is int:
        is_any = key == "opening_threshold" and not value
        return phrase("rules.zero", lang) if is_any else str(value)
    return phrase(f"rules.{str(value).lower()}", lang)


def code_of(tile: Tile | None) -> str | None:
    return tile.code if tile else None


def meld_codes(meld: Meld) -> Codes:
    return list(_meld_codes(meld))


def table_codes(table: Iterable[Meld]) -> list[Codes]:
    return [[*_meld_codes(meld)] for meld in table]


@lru_cache(maxsize=1024)
def _meld_codes(meld: Meld) -> tuple[str, ...]:
    return tuple(codes(meld.pieces))
