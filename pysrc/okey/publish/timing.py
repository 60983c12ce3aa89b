"""How long a page takes: its words, its widgets' words, and a fixed time for each exercise."""

import re
from functools import lru_cache
from math import ceil
from pathlib import Path

from okey.publish import element
from okey.publish.block import Block, BlockError
from okey.publish.fences import fences
from okey.publish.mapping import read_mapping
from okey.publish.source import FRONT_MATTER, page_file, resolved

WORDS_A_MINUTE = 200
SECONDS_AN_EXERCISE = 25

_SPAN = re.compile(r"`[^`]+`")
_UNREAD = re.compile(r'<span class="okey-tile".*?</span>|<[^>]+>|\]\([^)]*\)|\{[^}]*\}')


def _reading_seconds(text: str) -> float:
    """For Markdown or HTML. Tiles in a sentence are one word, and those in a picture are none."""
    read = _UNREAD.sub(" ", _SPAN.sub("tiles", text))
    words = sum(any(map(str.isalnum, word)) for word in read.split())
    return 60 * words / WORDS_A_MINUTE


def _block_seconds(block: Block) -> float:
    widget, fields = block.widget, block.fields
    if widget == "course":
        return 0
    if widget == "quiz":
        return SECONDS_AN_EXERCISE * len(fields.get("skills", []))
    is_question = widget == "exercise" or bool(fields.get("quiz"))
    asked = len(fields.get("notes", [])) if widget == "deal" else is_question
    return _reading_seconds(element.static(block)) + SECONDS_AN_EXERCISE * asked


def seconds(text: str, file: Path, lang: str) -> float:
    """For Markdown that stands in `file`. Each move of a guided deal counts as an exercise."""
    lines = FRONT_MATTER.sub("", text).expandtabs(4).splitlines()
    total = 0.0
    for fence in reversed(list(fences(lines))):
        total += _block_seconds(Block(resolved(read_mapping(fence.text), file), lang))
        del lines[fence.lines]
    return total + _reading_seconds("\n".join(lines))


@lru_cache(maxsize=512)
def _minutes(file: Path, lang: str, _edition: tuple[int, ...]) -> int:
    try:
        return ceil(seconds(file.read_text("utf-8-sig"), file, lang) / 60)
    except BlockError as error:
        raise BlockError(f"in {file.name}: {error}") from None


def minutes(docs: Path, page: str, lang: str) -> int:
    """Rounded up. Worked out again only once the page or its positions have changed."""
    file = page_file(docs, page, lang)
    sources = (file, docs / f"{page}.yml")
    return _minutes(file, lang, tuple(each.stat().st_mtime_ns for each in sources if each.exists()))
