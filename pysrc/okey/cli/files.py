"""The lines of a rack file, however an editor or a shell has saved it."""

import codecs
import re
import sys
from pathlib import Path

from okey.errors import InputError, bad_request

MAX_MEGABYTES = 16

_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_FAULTS = {FileNotFoundError: "no-file", IsADirectoryError: "folder", PermissionError: "no-access"}


def numbered_lines(path: str) -> list[tuple[int, str]]:
    """The lines that hold a letter or digit before any `#`. The path `-` is standard input."""
    text = _decoded(_content(path), path)
    lines = (line.partition("#")[0] for line in text.splitlines())
    return [(number, line) for number, line in enumerate(lines, 1) if any(map(str.isalnum, line))]


def unicode_encoding(start: bytes) -> str:
    """The encoding that a text's first bytes give away."""
    for mark, encoding in _MARKS.items():
        if start.startswith(mark):
            return encoding
    even, odd = start[:64:2].count(0), start[1:64:2].count(0)
    return "utf-16-be" if even > odd else "utf-16-le" if odd else "utf-8-sig"


def _content(path: str) -> bytes:
    most = MAX_MEGABYTES * 2**20
    try:
        if path == "-":
            content = sys.stdin.buffer.read(most + 1)
        else:
            with Path(path).open("rb") as file:
                content = file.read(most + 1)
    except OSError as error:
        raise bad_request(f"cli.{_FAULTS.get(type(error), 'no-access')}", path=path) from None
    if len(content) > most:
        raise InputError("too-large", "cli.large-file", limit=MAX_MEGABYTES)
    return content


def _decoded(content: bytes, path: str) -> str:
    encodings = [unicode_encoding(content)]
    if encodings == ["utf-8-sig"]:
        # The Windows code pages. No Turkish word for a tile has three non-ASCII letters in a row.
        encodings.append("cp1256" if re.search(rb"[\xc0-\xff]{3}", content) else "cp1254")
    for encoding in encodings:
        try:
            text = content.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return text
    raise bad_request("cli.not-text", path=path)
