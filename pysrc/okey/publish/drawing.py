"""Static HTML for tiles and sentences, in the classes of `okey.css`."""

import re
from collections.abc import Iterable, Sequence
from functools import cache
from html import escape

from okey.messages import name, phrase
from okey.notation import read_pieces
from okey.publish.block import Block, BlockError, Fields, as_json
from okey.tiles import Piece, as_shown

Codes = Sequence[str]

_ONE_SHELF = 8
_CODE = re.compile(r"[JF]|([JF]=)?[RBYK]\d+")


def groups(block: Block, tiles: object) -> list[list[str]]:
    """Tiles just as written: English letters in every language, and no indicator's okey."""
    return list(block.ask({"op": "write", "tiles": tiles, "indicator": None})["groups"])


@cache
def _tile(piece: Piece, lang: str) -> str:
    code, label = piece.code, escape(name(piece, lang))
    number = "".join(filter(str.isdigit, code))
    attributes = f'data-tile="{code}" role="img" aria-label="{label}"'
    return f'<span class="okey-tile" {attributes}>{number}</span>'


def _tiles(codes: Codes, lang: str) -> str:
    return "".join(_tile(piece, lang) for piece in as_shown(read_pieces(" ".join(codes))))


def inline(melds: Iterable[Codes], lang: str) -> str:
    """Small tiles, for a sentence."""
    return " ".join(f'<span class="okey-inline">{_tiles(meld, lang)}</span>' for meld in melds)


def table(melds: Sequence[Codes], lang: str) -> str:
    rows = "".join(f'<span class="okey-meld">{_tiles(meld, lang)}</span>' for meld in melds)
    label = phrase("picture.table", lang)
    return f'<div class="okey-felt" role="group" aria-label="{label}">{rows}</div>' if rows else ""


def rack(codes: Codes, lang: str) -> str:
    half = (len(codes) + 1) // 2
    shelves = [codes] if len(codes) <= _ONE_SHELF else [codes[:half], codes[half:]]
    drawn = "".join(f'<div class="okey-shelf">{_tiles(shelf, lang)}</div>' for shelf in shelves)
    label = phrase("picture.rack", lang)
    return (
        f'<div class="okey-rack" role="group" aria-label="{label}">{drawn}</div>' if codes else ""
    )


def labelled(key: str, melds: Sequence[Codes], lang: str) -> str:
    """A line such as "Rack: …", or nothing where there are no tiles."""
    return f"<p>{phrase(key, lang)}: {inline(melds, lang)}</p>" if any(melds) else ""


def position(reply: Fields, lang: str) -> str:
    """Whichever parts there are of the reply to a `position` request."""
    indicator = [reply["indicator"]] if reply.get("indicator") else []
    return (
        labelled("picture.indicator", [indicator], lang)
        + table(reply.get("tiles", []), lang)
        + table(reply.get("table", []), lang)
        + rack(reply.get("rack", []), lang)
    )


def paragraph(text: object, style: str = "") -> str:
    """`style` names a class, such as `label` for `okey-label`."""
    attribute = style and f' class="okey-{style}"'
    return f"<p{attribute}>{escape(str(text))}</p>" if text else ""


def listing(items: Iterable[str], tag: str = "ol") -> str:
    """The items are HTML."""
    listed = "".join(f"<li>{item}</li>" for item in items)
    return listed and f"<{tag}>{listed}</{tag}>"


def sentence(reply: Fields, after: str = "") -> str:
    """The reply's message, marked if it is a yes or a no. `after` is HTML."""
    answers = [reply[key] for key in ("legal", "wins", "opens") if key in reply]
    if "message" not in reply:
        raise BlockError("the engine has no sentence for this request; print its figures inline")
    tone = "" if not answers else " okey-yes" if answers[0] else " okey-no"
    return f'<p class="okey-verdict{tone}">{escape(reply["message"])} {after}</p>'


def steps(reply: Fields, lang: str, notes: Sequence[object] = ()) -> str:
    """Each move of a `replay` reply, with the meld that it leaves and the author's note."""
    items = []
    for at, step in enumerate(reply["steps"]):
        meld = inline([step["meld"]], lang) if step["legal"] and "meld" in step else ""
        items.append(sentence(step, meld) + "".join(map(paragraph, notes[at : at + 1])))
    return listing(items) if items[1:] else "".join(items)


def _is_code(text: object) -> bool:
    return isinstance(text, str) and _CODE.fullmatch(text) is not None


def value(part: object, lang: str) -> str:
    """A part of a reply, for a sentence: a number, a message or tiles."""
    if isinstance(part, int | float) and not isinstance(part, bool):
        return f'<bdi dir="ltr">{str(part).replace("-", "−")}</bdi>'
    if isinstance(part, str):
        return inline([[part]], lang) if _is_code(part) else escape(part)
    if isinstance(part, list) and part:
        melds = part if all(isinstance(meld, list) for meld in part) else [part]
        if all(_is_code(code) for meld in melds for code in meld):
            return inline(melds, lang)
    raise BlockError(
        f"only a number, a sentence or tiles can be printed, not {as_json(part)[:200]}"
    )


def case(question: str, answer: str) -> str:
    """Tiles, with the verdict on them beside or below. Both are HTML."""
    return f'<div class="okey-case"><div>{question}</div><div>{answer}</div></div>'
