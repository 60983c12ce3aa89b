"""Reads `okey` blocks from a Markdown page, and the positions in the `.yml` file beside it."""

import copy
import re
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from okey.publish.block import BlockError, Fields

_FENCE = re.compile(r"(?P<margin>[ >]*)(?P<fence>`{3,}|~{3,}) *(?P<info>[^`]*)")
_ENDING = re.compile(r"(\.[a-z]{2})?\.md$")


class Fence(NamedTuple):
    """A fenced `okey` block: its lines in the page, and its text without the margin."""

    lines: slice
    margin: str
    text: str


def page_name(source: str) -> str:
    """`learn/runs` for `learn/runs.md` and for `learn/runs.tr.md`."""
    return _ENDING.sub("", source)


def fences(lines: list[str]) -> Iterator[Fence]:
    """The `okey` blocks, but for those shown as examples inside other fenced code."""
    opening = None
    start = 0
    for number, line in enumerate(lines):
        found = _FENCE.fullmatch(line.rstrip())
        if found is None:
            continue
        if opening is None:
            opening, start = found, number
        elif not found["info"] and found["fence"].startswith(opening["fence"]):
            if opening["info"] == "okey":
                margin = opening["margin"]
                text = "\n".join(line[len(margin) :] for line in lines[start + 1 : number])
                yield Fence(slice(start, number + 1), margin, text)
            opening = None
    if opening and opening["info"] == "okey":
        raise BlockError(f"the block that starts {' '.join(lines[start : start + 2])} never ends")


class _Loader(getattr(yaml, "CSafeLoader", yaml.SafeLoader)):  # type: ignore[misc]
    """Plain YAML keeps the last of two equal keys, which would hide a reused id."""

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> Any:
        keys = [key.value for key, _ in node.value]
        if repeated := [key for key in keys if keys.count(key) > 1]:
            raise BlockError(f"'{repeated[0]}' is given twice")
        return super().construct_mapping(node, deep)


@lru_cache(maxsize=256)
def _parsed(text: str) -> Any:
    try:
        return yaml.load(text, _Loader)
    except yaml.YAMLError as error:
        raise BlockError(f"this is not valid YAML: {error}") from None


def read_mapping(text: str) -> Fields:
    fields = _parsed(text)
    if not isinstance(fields, dict):
        raise BlockError("expected lines of the form 'name: value'")
    return {str(name): value for name, value in fields.items()}


def _position(name: str, page: Path | None, seen: tuple[str, ...]) -> Fields:
    if page is None:
        raise BlockError("'use' needs the extension's 'source' option, to find the .yml file")
    file = page.with_name(page_name(page.name) + ".yml")
    if not file.is_file():
        raise BlockError(f"'{name}' should be in {file.name}, which does not exist")
    try:
        positions = read_mapping(file.read_text("utf-8-sig"))
    except BlockError as error:
        raise BlockError(f"{file.name}: {error}") from None
    if not isinstance(positions.get(name), dict):
        raise BlockError(f"{file.name} has no '{name}'; it has {', '.join(positions)}")
    if name in seen:
        raise BlockError(f"'{name}' in {file.name} uses itself")
    return resolved(positions[name], page, (*seen, name))


def resolved(fields: Fields, page: Path | None, seen: tuple[str, ...] = ()) -> Fields:
    """The fields, over those of the position that `use` names. `use` itself stays."""
    base = _position(str(fields["use"]), page, seen) if "use" in fields else {}
    return base | copy.deepcopy(fields)


def blocks_of(page: Path) -> Iterator[Fields]:
    """The fields of each block of a page, in order."""
    for fence in fences(page.read_text("utf-8-sig").splitlines()):
        yield resolved(read_mapping(fence.text), page)
