"""The lines of a rack file, however an editor or a shell has saved it."""

import io
import re
import sys
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from okey.errors import bad_input, bad_request

MAX_MEGABYTES = 16

_WIDE = ["utf_16", "utf_16_le", "utf_16_be", "utf_32"]
_NARROW = ["utf_8", "cp1254", "cp1256"]
# A rack with a letter beyond ASCII, up to its comment.
_WORDED_RACK = re.compile(rb"(?<![^\r\n])[^\r\n#\x80-\xff]*[\x80-\xff][^\r\n#]*")
_FAULTS = {FileNotFoundError: "no-file", IsADirectoryError: "folder", PermissionError: "no-access"}


def numbered_lines(path: str) -> Iterator[tuple[int, str]]:
    """The lines that hold a letter or digit before any `#`. The path `-` is standard input."""
    content = _content(path)
    text = io.TextIOWrapper(io.BytesIO(content), _encoding(content, path), errors="replace")
    lines = (line for piece in text for line in piece.splitlines())
    for number, line in enumerate(lines, 1):
        rack = line.partition("#")[0].removeprefix("\ufeff")
        if any(map(str.isalnum, rack)):
            yield number, rack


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
        raise bad_input("too-large", "cli.large-file", limit=MAX_MEGABYTES)
    return content


def _encoding(content: bytes, path: str) -> str:
    # Imported here so that the commands which read no file start sooner.
    from charset_normalizer import from_bytes

    sample, encodings = content, _WIDE
    is_wide = content.count(0) > 1 + len(content) // 32
    if not is_wide:
        # Only the tiles' words count: comments and rows of codes would mislead the detector.
        racks = islice(_WORDED_RACK.finditer(content), 1000)
        sample, encodings = b"\n".join(rack[0] for rack in racks), _NARROW
    # No threshold: a list of tiles is too unlike prose to pass the usual one.
    found = from_bytes(sample, cp_isolation=encodings, threshold=float("inf")).best()
    if found is None or ("\0" in str(found) if is_wide else 0 in content):
        raise bad_request("cli.not-text", path=path)
    return found.encoding
