"""Which colour belongs to which number, in `red 7,8,9`, `5-6-7 Kırmızı` or `4R 5R`.

Text is cut into phrases at commas and around joined codes. A phrase has its colours first or last
throughout; one with no colour, or no number, borrows it from the phrase beside it.
"""

from collections.abc import Callable, Iterator
from itertools import groupby, pairwise
from typing import NamedTuple

from okey.errors import InputError
from okey.notation.tokens import Gap, Token, tokenise
from okey.tiles import COPIES, HIGHEST, Piece, Tile

Phrase = list[Token]


class _Read(NamedTuple):
    """A tile, the mark between it and the tile before, and whether the two are of one part."""

    tile: Tile
    gap: Gap
    shares: bool


def read_typed(text: str, letters: str) -> list[list[Piece]]:
    groups = _cut(tokenise(text, letters), lambda _, token: token.gap == "group")
    return [_read_group(group) for group in groups]


def _cut(tokens: list[Token], cuts: Callable[[Token, Token], bool]) -> list[Phrase]:
    parts = [tokens[:1]] if tokens else []
    for before, token in pairwise(tokens):
        if cuts(before, token):
            parts.append([])
        parts[-1].append(token)
    return parts


def _read_group(tokens: list[Token]) -> list[Piece]:
    _refuse_described_jokers(tokens)
    phrases = _phrases(tokens, cut_lists=True)
    if any(map(_is_lopsided, phrases)):
        # In `red 7,8,9 blue 1,2,3` the commas only list numbers.
        phrases = _phrases(tokens, cut_lists=False)
    read = [tile for at in range(len(phrases)) for tile in _read_phrase(phrases, at)]
    _refuse_ranges(read)
    return _with_pins(read)


def _phrases(tokens: list[Token], cut_lists: bool) -> list[Phrase]:
    def at_comma(before: Token, token: Token) -> bool:
        listed = before.kind == token.kind or "joker" in (before.kind, token.kind)
        return token.gap == "pin" or (token.gap == "comma" and (cut_lists or not listed))

    phrases: list[Phrase] = []
    for clause in _cut(tokens, at_comma):
        loose: Phrase = []
        for word in _cut(clause, lambda _, token: token.gap != "none"):
            # A joined code such as `R4` or `4R` may stand among codes of the other order.
            if {"colour", "number"} <= {token.kind for token in word}:
                if _open_ended(loose, word):
                    word, loose = loose + word, []
                phrases += filter(None, (loose, word))
                loose = []
            else:
                loose += word
        phrases += filter(None, [loose])
    return phrases


def _open_ended(loose: Phrase, word: Phrase) -> bool:
    """Whether bare colours lead into a code that starts with one, as in `R B Y9`."""
    return _kinds(loose) == ["colour"] and word[0].kind == "colour"


def _kinds(phrase: Phrase) -> list[str]:
    return [kind for kind, _ in groupby(t.kind for t in phrase if t.kind != "joker")]


def _is_lopsided(phrase: Phrase) -> bool:
    kinds = _kinds(phrase)
    return len(kinds) > 1 and kinds[0] == kinds[-1]


def _typed(phrase: Phrase) -> str:
    return " ".join(token.typed for token in phrase)


def _read_phrase(phrases: list[Phrase], at: int) -> Iterator[_Read]:
    phrase, kinds = phrases[at], _kinds(phrases[at])
    if _is_lopsided(phrase):
        raise InputError("ambiguous-text", "input.unclear-colours", text=_typed(phrase))
    if len(kinds) < 2:
        shared = [_borrow(phrases, at, kinds[0])] if kinds else []
        yield from _spread(phrase, shared)
        return
    # Each part is colours then numbers, or the reverse, with any jokers that follow.
    parts: list[Phrase] = [[]]
    for token in phrase:
        if token.kind == kinds[0] and len(_kinds(parts[-1])) == 2:
            parts.append([])
        parts[-1].append(token)
    for part in parts:
        colours = [token for token in part if token.kind == "colour"]
        numbers = [token for token in part if token.kind == "number"]
        if len(colours) > 1 and len(numbers) > 1:
            raise InputError("ambiguous-text", "input.unclear-colours", text=_typed(part))
        yield from _spread(part, colours if len(colours) == 1 else numbers)


def _spread(part: Phrase, shared: list[Token]) -> Iterator[_Read]:
    """A tile for each token, joined with the one colour or number that they share."""
    gap: Gap | None = part[0].gap
    for token in part:
        if shared and token is shared[0]:
            continue
        if token.kind == "joker":
            tile = Tile(token.value, 0)
        else:
            colour, number = sorted((token, shared[0]), key=lambda token: token.kind)
            tile = Tile(colour.value, int(number.value))
        yield _Read(tile, gap or token.gap, shares=gap is None)
        gap = None


def _borrow(phrases: list[Phrase], at: int, has: str) -> Token:
    """The missing colour or number, from the nearest full phrase whose open side faces this one."""
    lacks = "number" if has == "colour" else "colour"
    before = next((p for p in reversed(phrases[:at]) if lacks in _kinds(p)), [])
    after = next((p for p in phrases[at + 1 :] if lacks in _kinds(p)), [])
    offers = []
    if _kinds(before)[-2:] == [lacks, has]:
        offers.append([token for token in before if token.kind == lacks][-1])
    if _kinds(after)[:2] == [has, lacks]:
        offers.append(next(token for token in after if token.kind == lacks))
    text = _typed([token for token in phrases[at] if token.kind == has])
    if not offers:
        raise InputError("unknown-tile", f"input.no-{lacks}", text=text)
    if offers[0].value != offers[-1].value:
        raise InputError("ambiguous-text", "input.unclear-colours", text=text)
    return offers[0]


def _refuse_described_jokers(tokens: list[Token]) -> None:
    """In `red 4 5 and 2 okey` the 2 could count okeys, and in `red okey` the colour be its own."""

    def at_clause(before: Token, token: Token) -> bool:
        spelled_out = token.kind == "number" and not token.typed.isdecimal()
        return token.gap == "comma" or (spelled_out and before.typed.isdecimal())

    for clause in _cut(tokens, at_clause):
        others = [token for token in clause if token.kind != "joker"]
        if len(clause) == 2 and len(others) == 1 and clause[1].gap == "space":
            word = others[0]
            if word.kind == "colour" or int(word.value) <= COPIES:
                text = _typed(clause)
                raise InputError("ambiguous-text", "input.about-joker", text=text, word=word.typed)


def _refuse_ranges(read: list[_Read]) -> None:
    """`red 4-6` and `red 1, 2 … 6` could be ranges."""
    for at in range(1, len(read)):
        first, last = read[at - 1].tile, read[at].tile
        step = last.number - first.number
        leaps = first.colour == last.colour and abs(step) > 1 and step != 1 - HIGHEST
        if leaps and (read[at].gap == "dots" or _is_lone_dash(read, at)):
            raise InputError("ambiguous-text", "input.range", first=first, last=last)


def _is_lone_dash(read: list[_Read], at: int) -> bool:
    """Several dashes make a list, though in `red 1-3 - blue 5-7` not across the colours."""
    beside = [read[other] for other in (at - 1, at + 1) if 0 < other < len(read)]
    listed = any(item.gap == "dash" and (item.shares or not read[at].shares) for item in beside)
    return read[at].gap == "dash" and not listed


def _with_pins(read: list[_Read]) -> list[Piece]:
    pieces: list[Piece] = []
    for tile, gap, _ in read:
        if gap != "pin":
            pieces.append(Piece(tile))
        elif tile.number and pieces and not pieces[-1].tile.number and not pieces[-1].pin:
            pieces[-1] = Piece(pieces[-1].tile, tile)
        else:
            raise InputError("unknown-tile", "input.bad-pin")
    return pieces
