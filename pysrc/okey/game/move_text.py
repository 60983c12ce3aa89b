"""Moves as short text that is safe in a link. Stored games depend on every character here.

A tile is one character, and alone it is a discard. `2` to `6` are the moves that name no tile.
`7…-` lays a meld, in which `_x` pins the tile before it. `8` places: tile, meld number, choices.
`9` wins: the discard, then each meld as if it were laid, then `-`. A closing `_` is `WHOLE_RACK`.
"""

import re
from collections.abc import Iterable, Iterator

from okey.game.acts import Act, Draw, PutBack, Show, Take, TakeUp, Win
from okey.game.deal import Deal
from okey.moves import Discard, Lay, Place
from okey.placing import ACTIONS, ENDS
from okey.tiles import FACES, FALSE_JOKER, OKEY, Piece

WHOLE_RACK = "_"
"""Ends a deal that a whole rack finished below the threshold, at a table that fines failed
openings. Stored games hold that same discard, unmarked, as an opening that failed."""

_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz01"
_TILES = dict(zip(_LETTERS, (*FACES, OKEY, FALSE_JOKER), strict=True))
_SIGNS = {tile: sign for sign, tile in _TILES.items()}
_PLAIN: dict[str, Act] = {"2": Draw(), "3": Take(), "4": PutBack(), "5": TakeUp(), "6": Show()}
_PLAIN_SIGNS = {move: sign for sign, move in _PLAIN.items()}
_CHOICES = [(end, action) for end in (None, *ENDS) for action in (None, *ACTIONS)]

_TILE = "[A-Za-z01]"
_MELD = f"7(?:{_TILE}(?:_[A-Za-z])?){{2,13}}-"
_MOVE = re.compile(f"{_TILE}|[2-6]|{_MELD}|8{_TILE}{_TILE}[0-8]|9{_TILE}(?:{_MELD}){{1,7}}-")


def write_deal(deal: Deal) -> str:
    return "".join(map(_write_move, deal.moves)) + WHOLE_RACK * needs_mark(deal)


def needs_mark(deal: Deal) -> bool:
    return deal.waived_threshold and deal.rules.failed_opening_fine


def read_moves(text: str) -> Iterator[Act]:
    """Raises ValueError where the text stops making sense."""
    at = 0
    while at < len(text):
        found = _MOVE.match(text, at)
        if found is None:
            raise ValueError(at)
        yield _read_move(found[0])
        at = found.end()


def _write_move(move: Act) -> str:
    if isinstance(move, Discard):
        return _SIGNS[move.tile]
    if isinstance(move, Lay):
        return _write_meld(move.pieces)
    if isinstance(move, Place):
        choices = _CHOICES.index((move.end, move.action))
        return f"8{_SIGNS[move.tile]}{_LETTERS[move.to - 1]}{choices}"
    if isinstance(move, Win):
        return f"9{_SIGNS[move.tile]}{''.join(map(_write_meld, move.melds))}-"
    return _PLAIN_SIGNS[move]


def _write_meld(pieces: Iterable[Piece]) -> str:
    signs = (_SIGNS[tile] + (f"_{_SIGNS[pin]}" if pin else "") for tile, pin in pieces)
    return f"7{''.join(signs)}-"


def _read_move(text: str) -> Act:
    if text[0] == "7":
        return Lay(_read_meld(text))
    if text[0] == "8":
        return Place(_TILES[text[1]], _LETTERS.index(text[2]) + 1, *_CHOICES[int(text[3])])
    if text[0] == "9":
        return Win(_TILES[text[1]], tuple(map(_read_meld, re.findall(_MELD, text))))
    return _PLAIN.get(text) or Discard(_TILES[text])


def _read_meld(text: str) -> tuple[Piece, ...]:
    pieces = re.findall(f"({_TILE})(?:_({_TILE}))?", text)
    return tuple(Piece(_TILES[tile], _TILES.get(pin)) for tile, pin in pieces)
