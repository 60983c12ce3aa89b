"""Text to tiles and back."""

from functools import cache

from okey.errors import bad_input
from okey.tiles import FACES, FALSE_JOKER, FULL_SET, OKEY, Piece, Tile

MAX_TEXT = 4000

_JOKERS = (OKEY, FALSE_JOKER)
_PIECES = (
    *(Piece(tile) for tile in (*FACES, *_JOKERS)),
    *(Piece(joker, face) for joker in _JOKERS for face in FACES),
)
_BY_CODE = {piece.code: piece for piece in _PIECES}


def plain_codes(value: object, okey: Tile | None = None) -> tuple[Tile, ...]:
    """The tiles of "R4 J", or of a list of codes or tiles. No tiles for anything else."""
    words = value.split(" ", len(FULL_SET)) if isinstance(value, str) else value
    if not isinstance(words, list | tuple) or len(words) > len(FULL_SET):
        return ()
    try:
        return tuple(map(_tiles_by_code(okey).__getitem__, words))
    except (KeyError, TypeError):
        return ()


@cache
def _tiles_by_code(okey: Tile | None) -> dict[str | Tile, Tile]:
    """What a false joker is without an okey depends on the rules, so it is left out."""
    tiles = (*FACES, OKEY, FALSE_JOKER) if okey else (*FACES, OKEY)
    return {key: OKEY if tile == okey else tile for tile in tiles for key in (tile.code, tile)}


def read_groups(text: str, letters: str = "en") -> list[list[Piece]]:
    """The tiles of each part between `|`, `;` or line breaks.

    Colour words of every language are understood. Initials are those of the language `letters`.
    """
    if len(text) > MAX_TEXT:
        raise bad_input("too-large", "input.long-text", limit=MAX_TEXT)
    parts = [part.split(" ") for part in text.replace(" | ", "|").split("|")]
    if letters == "en" and all(word in _BY_CODE for part in parts for word in part):
        groups = [[_BY_CODE[word] for word in part] for part in parts]
    else:
        # Codes are the usual case, and need neither the vocabulary nor its import time.
        from okey.notation.grammar import read_typed

        groups = read_typed(text, letters)
    if sum(map(len, groups)) > len(FULL_SET):
        raise bad_input("too-large", "input.many-tiles", limit=len(FULL_SET))
    return groups


def read_pieces(text: str) -> list[Piece]:
    """All the tiles of a text, whatever its parts."""
    return [piece for group in read_groups(text) for piece in group]
