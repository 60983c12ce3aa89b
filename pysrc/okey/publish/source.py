"""Reads `okey` blocks from a Markdown page, and the positions in the `.yml` file beside it."""

import copy
import re
from collections.abc import Iterator
from pathlib import Path

from okey.publish.block import BlockError, Fields
from okey.publish.fences import fences
from okey.publish.mapping import check_texts, read_mapping

FRONT_MATTER = re.compile(r"\A---\n(.*?)\n---", re.DOTALL)
_ENDING = re.compile(r"(\.[a-z]{2})?\.md$")


def page_name(source: str) -> str:
    """`learn/runs` for `learn/runs.md` and for `learn/runs.tr.md`."""
    return _ENDING.sub("", source)


def page_file(docs: Path, page: str, lang: str) -> Path:
    """A page in a language, or else in English."""
    for file in (docs / f"{page}.{lang}.md", docs / f"{page}.md"):
        if file.is_file():
            return file
    raise BlockError(f"there is no page {page}")


def _position(name: str, page: Path | None, seen: tuple[str, ...]) -> Fields:
    if page is None:
        raise BlockError("'use' needs the extension's 'source' option, to find the .yml file")
    file = page.with_name(page_name(page.name) + ".yml")
    if not file.is_file():
        raise BlockError(f"'{name}' should be in {file.name}, which does not exist")
    try:
        positions = read_mapping(file.read_text("utf-8-sig"))
    except UnicodeDecodeError:
        raise BlockError(f"{file.name} is not UTF-8 text; save it as that") from None
    except BlockError as error:
        raise BlockError(f"{file.name}: {error}") from None
    if not isinstance(positions.get(name), dict):
        raise BlockError(f"{file.name} has no '{name}'; it has {', '.join(positions)}")
    if name in seen:
        raise BlockError(f"'{name}' in {file.name} uses itself")
    return resolved(positions[name], page, (*seen, name))


def resolved(fields: Fields, page: Path | None, seen: tuple[str, ...] = ()) -> Fields:
    """The fields, over those of the position that `use` names. `use` itself stays."""
    check_texts(fields)
    base = _position(str(fields["use"]), page, seen) if "use" in fields else {}
    return base | copy.deepcopy(fields)


def blocks_of(page: Path) -> Iterator[Fields]:
    """The fields of each block of a page, in order."""
    for fence in fences(page.read_text("utf-8-sig").expandtabs(4).splitlines()):
        yield resolved(read_mapping(fence.text), page)
