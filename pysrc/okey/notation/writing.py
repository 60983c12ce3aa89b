"""Tiles as text that a reader of the language can edit, and that reads back the same."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from okey.notation.vocabulary import SPELLINGS, Spelling
from okey.tiles import Piece, codes


def write_groups(groups: Iterable[Sequence[Piece]], lang: str = "en") -> str:
    spelling = SPELLINGS.get(lang)
    return " | ".join(
        _in_words(group, spelling) if spelling else " ".join(codes(group)) for group in groups
    )


def _in_words(pieces: Sequence[Piece], spelling: Spelling) -> str:
    names, phrases = spelling.names, []
    for colour, neighbours in groupby(pieces, key=lambda piece: piece.tile.colour):
        same = list(neighbours)
        if same[0].tile.number:
            phrases.append(" ".join([names[colour], *(str(tile.number) for tile, _ in same)]))
        else:
            phrases += [
                f"{names[colour]}={names[pin.colour]} {pin.number}" if pin else names[colour]
                for _, pin in same
            ]
    return spelling.comma.join(phrases)
