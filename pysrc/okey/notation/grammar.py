"""The grammar of typed tiles. Words are those of `words.py`, in any language.

    text    = line, parted by `|`, `;` or a line break        each line is a group
    line    = [list-number] (heading | phrase, parted by commas or "and")
    heading = colour                                          serves the lines below that have none
    phrase  = (colour number+)+ | (number+ colour)+           red 4 5 6      4-5-6 kırmızı
            | colour+ number | number colour+                 red, blue, black 9
            | number+ | colour+                               borrows from the phrase beside it
    joker   = okey | false-joker, then ["=" tile]             stands anywhere among the numbers
    range   = number ("-" | "…" | "to" | from-ending) number  red 4-8        4'ten 8'e
    count   = 1 or 2, or "pair", before or after a tile       2 okey   x2   2 tane   çift
    note    = brackets round anything but tiles               (15 points)    J(R5)
    remark  = (okey | indicator) ["is"] tile | number "tiles" okey: red 6    14 taş

`asides.py` removes list numbers and notes, `tokens.py` reads words and marks, `remarks.py` removes
remarks, `counts.py` reads counts, and the rest is here. Where two meanings fit, `doubts.py` asks.
"""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from okey.errors import bad_input
from okey.notation.asides import without_asides
from okey.notation.counts import with_counts
from okey.notation.doubts import Doubts, Groups, settle
from okey.notation.remarks import without_remarks
from okey.notation.tokens import Gap, Token, as_typed, cleaned, cut, tokenise
from okey.tiles import HIGHEST, Piece, Tile

Phrase = list[Token]


class _ReadTile(NamedTuple):
    """A tile, the mark between it and the tile before, and whether the two are of one part."""

    tile: Tile
    gap: Gap
    shares: bool


def read_typed(text: str, letters: str) -> Groups:
    plain = cleaned(text)

    def read(doubts: Doubts) -> Groups:
        tokens = tokenise(without_asides(plain, letters, doubts), letters, doubts)
        tokens = without_remarks(tokens, doubts)
        return [_read_line(line, doubts) for line in _lines(tokens, doubts)]

    return settle(read, letters)


def _lines(tokens: list[Token], doubts: Doubts) -> Iterator[Phrase]:
    """Each line with its counts handed over, and with the colour of its heading if it needs it."""
    lines: list[Phrase] = []
    for line in cut(tokens, lambda _, token: token.gap == "group"):
        if lines and [token.kind for token in lines[-1] + line] == ["joker", "number"]:
            lines[-1].append(line[0]._replace(gap="space"))
        else:
            lines.append(line)
    heading: Phrase = []
    for line, below in zip(lines, [*lines[1:], []], strict=False):
        if len(line) == 1 and _kinds(line) == ["colour"] and _lacks_colour(below):
            heading = line
            continue
        counted = with_counts(line, doubts)
        if "colour" in _kinds(counted):
            heading = []
        elif heading and _lacks_colour(counted):
            counted = [*heading, counted[0]._replace(gap="space"), *counted[1:]]
        yield counted


def _lacks_colour(line: Phrase) -> bool:
    return "number" in _kinds(line) and "colour" not in _kinds(line)


def _read_line(tokens: list[Token], doubts: Doubts) -> list[Piece]:
    _refuse_coloured_jokers(tokens)
    tokens = _with_range_marks(tokens)
    phrases = _phrases(tokens, cut_lists=True)
    if any(map(_is_lopsided, phrases)):
        # In `red 7,8,9 blue 1,2,3` the commas only list numbers.
        phrases = _phrases(tokens, cut_lists=False)
    read = [
        tile
        for at in range(len(phrases))
        for part, shared in _parts(phrases, at)
        for tile in _spread(part, shared, doubts)
    ]
    return _with_pins(list(_with_ranges(read, doubts)))


def _phrases(tokens: list[Token], cut_lists: bool) -> list[Phrase]:
    def at_comma(before: Token, token: Token) -> bool:
        listed = before.kind == token.kind or "joker" in (before.kind, token.kind)
        return token.gap == "pin" or (token.gap == "comma" and (cut_lists or not listed))

    phrases: list[Phrase] = []
    for clause in cut(tokens, at_comma):
        loose: Phrase = []
        for word in cut(clause, lambda _, token: token.gap != "none"):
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


def _parts(phrases: list[Phrase], at: int) -> Iterator[tuple[Phrase, list[Token]]]:
    """The stretches of a phrase whose tiles share a colour or a number, and what they share."""
    phrase, kinds = phrases[at], _kinds(phrases[at])
    if _is_lopsided(phrase):
        raise bad_input("ambiguous-text", "input.unclear-colours", text=as_typed(phrase))
    if len(kinds) < 2:
        shared = [_borrow(phrases, at, kinds[0])] if kinds else []
        yield phrase, shared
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
            raise bad_input("ambiguous-text", "input.unclear-colours", text=as_typed(part))
        yield part, colours if len(colours) == 1 else numbers


def _spread(part: Phrase, shared: list[Token], doubts: Doubts) -> Iterator[_ReadTile]:
    """A tile for each token, joined with the one colour or number that they share."""
    own = [token for token in part if not shared or token is not shared[0]]
    copies, rounds = [1] * len(own), 1
    for place, token in enumerate(part):
        if count := token.counted:
            # A count on the shared word belongs to the tile on its far side.
            at = sum(not shared or other is not shared[0] for other in part[:place])
            at -= not count.leads and not any(token is other for other in own)
            if not 0 <= at < len(own):
                raise bad_input("ambiguous-text", "input.lone-count", text=count.typed)
            is_outermost = place == (0 if count.leads else len(part) - 1)
            could_be_all = is_outermost and not count.is_joined and token.kind != "joker"
            has_others = could_be_all and len(own) > 1
            if has_others and doubts.grants("input.count-of-all", text=count.typed):
                rounds = count.copies
            else:
                copies[at] = count.copies
    first_gaps: list[Gap] = [part[0].gap, "space"]
    for first_gap in first_gaps[:rounds]:
        for at, token in enumerate(own):
            if token.kind == "joker":
                tile = Tile(token.value, 0)
            else:
                colour, number = sorted((token, shared[0]), key=lambda token: token.kind)
                tile = Tile(colour.value, int(number.value))
            yield _ReadTile(tile, token.gap if at else first_gap, shares=at > 0)
            yield from [_ReadTile(tile, "space", shares=True)] * (copies[at] - 1)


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
    text = as_typed([token for token in phrases[at] if token.kind == has])
    if not offers:
        raise bad_input("unknown-tile", f"input.no-{lacks}", text=text)
    if offers[0].value != offers[-1].value:
        raise bad_input("ambiguous-text", "input.unclear-colours", text=text)
    return offers[0]


def _refuse_coloured_jokers(tokens: list[Token]) -> None:
    """In `red okey` the colour could be the okey's own."""
    for clause in cut(tokens, lambda _, token: token.gap == "comma"):
        if sorted(token.kind for token in clause) == ["colour", "joker"]:
            colour = min(clause, key=lambda token: token.kind).typed
            text = as_typed(clause)
            raise bad_input("ambiguous-text", "input.about-joker", text=text, word=colour)


def _with_range_marks(tokens: list[Token]) -> list[Token]:
    """`4'ten 8` is `4 to 8`."""
    marked = list(tokens)
    for at, token in enumerate(tokens):
        if token.kind == "number" and "from" in token.endings:
            if at + 1 == len(tokens):
                raise bad_input("ambiguous-text", "input.open-range", text=as_typed(tokens[-2:]))
            marked[at + 1] = tokens[at + 1]._replace(gap="to")
    return marked


def _with_ranges(read: list[_ReadTile], doubts: Doubts) -> Iterator[_ReadTile]:
    """`red 4-6` and `red 1, 2 … 6` could be ranges."""
    for at, this in enumerate(read):
        first, last = read[max(at - 1, 0)].tile, this.tile
        step = last.number - first.number
        if this.gap == "to" and (first.colour != last.colour or not step):
            raise bad_input("ambiguous-text", "input.range-ends", first=first, last=last)
        is_dash = _is_lone_dash(read, at) and step != 1 - HIGHEST
        leaps = first.colour == last.colour and abs(step) > 1
        could_be_range = leaps and (is_dash or this.gap in ("dots", "to"))
        if could_be_range and doubts.grants("input.range", first=first, last=last):
            between = range(first.number, last.number, 1 if step > 0 else -1)[1:]
            yield from (_ReadTile(Tile(last.colour, number), "space", True) for number in between)
        yield this


def _is_lone_dash(read: list[_ReadTile], at: int) -> bool:
    """Several dashes make a list, though in `red 1-3 - blue 5-7` not across the colours."""
    beside = [read[other] for other in (at - 1, at + 1) if 0 < other < len(read)]
    listed = any(item.gap == "dash" and (item.shares or not read[at].shares) for item in beside)
    return read[at].gap == "dash" and not listed


def _with_pins(read: list[_ReadTile]) -> list[Piece]:
    pieces: list[Piece] = []
    for tile, gap, _ in read:
        if gap != "pin":
            pieces.append(Piece(tile))
        elif tile.number and pieces and not pieces[-1].tile.number and not pieces[-1].pin:
            pieces[-1] = Piece(pieces[-1].tile, tile)
        else:
            raise bad_input("unknown-tile", "input.bad-pin")
    return pieces
