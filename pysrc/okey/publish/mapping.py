"""YAML as an author means it: words stay as written, and a number is plain decimal digits."""

import re
from functools import lru_cache
from typing import Any

import yaml

from okey.publish.block import BlockError, Fields
from okey.publish.descriptions import attributes_of_kind

# The fields that hold an author's words or a name, alone or in a list.
TEXTS = frozenset({*attributes_of_kind("words", "name"), "description", "id", "use"})
LISTS_OF_TEXTS = frozenset(attributes_of_kind("sentences"))

_TAG = "tag:yaml.org,2002:"
_NOTHING = ("", "~", "null")
_FALSE_SPACE = re.compile(r" *(\t|([\w-]+:)?\xa0)")
_CUT_OFF = re.compile(r"\s+#(\S|\s*\d)")


class _Loader(getattr(yaml, "CSafeLoader", yaml.SafeLoader)):  # type: ignore[misc]
    """Plain YAML reads `12:30` as 750, `010` as 8 and `No` as false, even in a title."""

    def __init__(self, text: str) -> None:
        super().__init__(text)
        self.lines = [*text.splitlines(), ""]

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> Any:
        keys = [key.value for key, _ in node.value]
        # Plain YAML keeps the last of two equal keys, which would hide a reused id.
        if repeated := [key for key in keys if keys.count(key) > 1]:
            raise BlockError(f"'{repeated[0]}' is given twice")
        self.flatten_mapping(node)
        for key, value in node.value:
            key.tag = f"{_TAG}str"
            if str(key.value) in TEXTS | LISTS_OF_TEXTS:
                for item in value.value if isinstance(value, yaml.SequenceNode) else [value]:
                    self.keep_as_written(key.value, item)
        return super().construct_mapping(node, deep)

    def keep_as_written(self, name: str, node: Any) -> None:
        if not isinstance(node, yaml.ScalarNode) or node.style:
            return
        end: Any = node.end_mark
        rest = self.lines[end.line][end.column :]
        if _CUT_OFF.match(rest):
            raise BlockError(
                f"YAML would drop '{rest.strip()}' from '{name}' as a comment; "
                "put the text in quotes"
            )
        if node.value not in _NOTHING:
            node.tag = f"{_TAG}str"

    def construct_number(self, node: yaml.ScalarNode) -> Any:
        if re.fullmatch(r"[-+]?\d+", node.value):
            return int(node.value)
        return float(node.value) if re.fullmatch(r"[-+]?\d*\.\d+", node.value) else node.value


for _kind in ("int", "float", "timestamp"):
    _Loader.add_constructor(_TAG + _kind, _Loader.construct_number)


@lru_cache(maxsize=256)
def _parsed(text: str) -> Any:
    try:
        return yaml.load(text, _Loader)
    except yaml.YAMLError as error:
        raise BlockError(f"this is not valid YAML: {_unseen_cause(text) or error}") from None


def _unseen_cause(text: str) -> str | None:
    """A fault that the author cannot see in the line, and that YAML's own message does not name."""
    for number, line in enumerate(text.splitlines(), 1):
        if found := _FALSE_SPACE.match(line):
            name = "a tab" if found[0].endswith("\t") else "a no-break space"
            return f"line {number} has {name} where it needs a plain space"
    return None


def read_mapping(text: str) -> Fields:
    fields = _parsed(text)
    if not isinstance(fields, dict):
        raise BlockError("expected lines of the form 'name: value'")
    return dict(fields)


def check_texts(fields: Fields) -> None:
    """A colon or brackets make YAML read words as a mapping or a list."""
    for name, value in fields.items():
        items = value if name in LISTS_OF_TEXTS and isinstance(value, list) else [value]
        if name in TEXTS | LISTS_OF_TEXTS and any(isinstance(i, dict | list) for i in items):
            raise BlockError(f"'{name}' takes text; put text with a colon or brackets in quotes")
