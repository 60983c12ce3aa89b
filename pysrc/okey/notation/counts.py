"""Tells counts from tiles' numbers, and hands each count to the word beside it."""

from functools import partial

from okey.errors import bad_input
from okey.notation.doubts import Doubts
from okey.notation.tokens import CLOSE, Count, Token, as_typed, cut, stronger
from okey.notation.vocabulary import OF_A_TILE
from okey.tiles import COPIES


def with_counts(line: list[Token], doubts: Doubts) -> list[Token]:
    """The colours, numbers and jokers of a line, some of them `counted`."""
    tokens: list[Token] = []
    has_digits = any(token.typed.isdecimal() for token in line)
    for clause in cut(line, _starts_clause):
        for find in (_marked_count, partial(_bare_count, has_digits=has_digits)):
            at = 0
            while at < len(clause):
                length, leads = find(clause, at, doubts)
                if length:
                    _hand_over(clause, at, length, leads)
                else:
                    at += 1
        tokens += clause
    return tokens


def _starts_clause(before: Token, token: Token) -> bool:
    """A comma does, unless it only lists numbers, as in `red 1,2`."""
    return token.gap == "comma" and (token.spaced or not before.kind == token.kind == "number")


def _hand_over(clause: list[Token], at: int, length: int, leads: bool) -> None:
    words = clause[at : at + length]
    del clause[at : at + length]
    numbers = [int(word.value) for word in words if word.kind == "number"]
    doubled = any(word.kind in ("pair", "twice") for word in words)
    copies = (numbers[0] if numbers else 1) * (COPIES if doubled else 1)
    owner = at if leads else at - 1
    has_owner = 0 <= owner < len(clause) and clause[owner].kind in OF_A_TILE
    if not has_owner or clause[owner].counted or not (numbers or doubled):
        raise bad_input("ambiguous-text", "input.lone-count", text=as_typed(words))
    if copies > COPIES:
        raise bad_input("too-many-copies", "input.large-count", text=as_typed(words))
    token = clause[owner]
    is_joined = (token if leads else words[0]).gap == "none"
    clause[owner] = token._replace(
        counted=Count(copies, as_typed(words), leads, is_joined),
        gap=stronger(words[0].gap, "space") if leads else token.gap,
        # `5'ten 2 tane` starts no range.
        endings=token.endings if leads else (),
    )


def _marked_count(clause: list[Token], at: int, doubts: Doubts) -> tuple[int, bool]:
    """The length of a count such as `x2`, `2 tane` or `çift`, and whether its tile follows it."""
    first, *rest = clause[at : at + 3]
    kinds = [first.kind, *(token.kind for token in rest)]
    if kinds[:2] == ["times", "number"]:
        return 2, at == 0
    if kinds[0] in ("twice", "times", "units"):
        return 1, False
    if kinds[0] == "pair":
        length = 1
    elif kinds[0] == "number" and _is_counted_by(first, rest, opens_clause=at == 0):
        length = 2
    else:
        return 0, False
    if at == 0 or at + length == len(clause) or "from" in clause[at - 1].endings:
        return length, at == 0
    if clause[at + length].gap in ("none", "of") or first.gap == "comma":
        return length, True
    text = as_typed(clause[at : at + length])
    return length, not doubts.grants("input.count-of-which", text=text)


def _is_counted_by(number: Token, rest: list[Token], opens_clause: bool) -> bool:
    """Whether the next word makes a count of a number. In `5 x2` it has a number of its own."""
    match [token.kind for token in rest]:
        case ["units", *_]:
            return True
        case ["pair", _]:
            return opens_clause and number.value == "1"
        case ["times", "number"]:
            leans_back = rest[0].gap == "none" and rest[1].gap != "none"
            return int(number.value) <= COPIES and (leans_back or int(rest[1].value) != COPIES)
        case ["times", *_]:
            return True
    return False


def _bare_count(clause: list[Token], at: int, doubts: Doubts, has_digits: bool) -> tuple[int, bool]:
    """As `_marked_count`, for a number that only its place shows to be one: `2 okey`, `okey: 2`."""
    number = clause[at]
    is_listed = number.gap in ("dash", "dots", "to", "pin")
    if number.kind != "number" or number.counted or number.endings or is_listed:
        return 0, False
    could_count = int(number.value) <= COPIES
    # One who writes tiles in digits spells out only counts.
    stands_out = has_digits and not number.typed.isdecimal()
    if tile := _tile_after(clause, at, stands_out):
        is_plural = "plural" in tile[-1].endings
        if at == 0 and (is_plural or (stands_out and tile[0].kind != "number")):
            return 1, True
        if could_count and is_plural and tile[0].kind == "joker":
            return 1, True
        words, leads = [number, *tile], True
    elif _ends_a_joker(clause, at):
        words, leads = clause[at - 1 : at + 1], False
    else:
        return 0, False
    about, text = words[leads].kind, as_typed(words)
    is_count = could_count and doubts.grants("input.count", about, text=text, word=number.typed)
    return int(is_count), leads


def _tile_after(clause: list[Token], at: int, stands_out: bool) -> list[Token]:
    """The tile that a number could be counting; nothing where it is plainly a tile itself."""
    number, after = clause[at], clause[at + 1 : at + 3]
    before = clause[at - 1] if at else None
    if not after or after[0].gap not in CLOSE or any(token.counted for token in after):
        return []
    follows_its_colour = before and before.kind == "colour" and _ends(clause)[0] == "colour"
    match [token.kind for token in after]:
        case ["joker", *_]:
            in_run = (before and before.kind == "number" and _step(before, number) == 1) or (
                after[-1].kind == "number" and _step(number, after[-1]) == 2
            )
            is_tile = (follows_its_colour or in_run) and "plural" not in after[0].endings
            return [] if is_tile else after[:1]
        case ["colour", "number"]:
            is_code = after[0].gap == "none" and after[1].gap != "none"
            is_apart = at == 0 or (not follows_its_colour and (stands_out or after[1].endings))
            has_colour_first = _ends(clause)[1] == "number" and after[1].gap in CLOSE
            return after if is_apart and has_colour_first and not is_code else []
        case ["number", *_]:
            is_named = after[0].gap == "of" or (after[0].endings and _step(number, after[0]) != 1)
            is_range = "from" in after[0].endings
            return after[:1] if (is_named and not is_range) or stands_out else []
    return []


def _ends_a_joker(clause: list[Token], at: int) -> bool:
    if at == 0 or clause[at - 1].kind != "joker" or clause[at - 1].counted:
        return False
    after = clause[at + 1 : at + 2]
    return not after or (after[0].kind == "colour" and _ends(clause)[1] == "number")


def _ends(clause: list[Token]) -> tuple[str, str]:
    """Whether a colour or a number comes first in a clause, and which comes last."""
    kinds = [token.kind for token in clause if token.kind in ("colour", "number")]
    return kinds[0], kinds[-1]


def _step(first: Token, second: Token) -> int:
    return int(second.value) - int(first.value)
