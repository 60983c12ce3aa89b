"""The bounds on a request, checked before anything in it is read."""

import json
import re

from okey.errors import bad_input, bad_request

MAX_KILOBYTES = 64
MAX_DEPTH = 16
LARGEST_NUMBER = 2**53 - 1

_MAX_BYTES = MAX_KILOBYTES * 1024


def check_text_size(text: str) -> None:
    """Refuse JSON text before the parser, which recurses, is given it."""
    _check_size(len(text.encode(errors="replace")))
    if text.count("[") + text.count("{") <= MAX_DEPTH:
        return
    depth = 0
    for token in re.findall(r'"(?:[^"\\]|\\.)*"?|[\[\]{}]', text):
        depth += (token in "[{") - (token in "]}")
        _check_depth(depth)


def check_limits(request: object) -> None:
    """Walk the request a level at a time, so that no nesting or cycle can exhaust the stack."""
    level: list[object] = [request]
    depth = size = 0
    while level:
        depth += 1
        below: list[object] = []
        for value in level:
            size += 1
            if isinstance(value, dict | list | tuple):
                _check_depth(depth)
                below += [*value, *value.values()] if isinstance(value, dict) else value
            elif isinstance(value, str):
                size += len(value)
            elif not (value is None or isinstance(value, int | float)) or _is_huge(value):
                raise bad_request("input.odd-value")
            _check_size(size + len(below))
        level = below
    # The walk undercounts, so a request that may be near the limit is measured exactly.
    if size * 20 > _MAX_BYTES:
        compact = json.dumps(request, ensure_ascii=False, separators=(",", ":"), skipkeys=True)
        _check_size(len(compact.encode(errors="replace")))


def _check_size(size: int) -> None:
    if size > _MAX_BYTES:
        raise bad_input("too-large", "input.large-request", limit=MAX_KILOBYTES)


def _is_huge(value: float | None) -> bool:
    return value is not None and not abs(value) <= LARGEST_NUMBER


def _check_depth(depth: int) -> None:
    if depth > MAX_DEPTH:
        raise bad_input("too-large", "input.deep-request", limit=MAX_DEPTH)
