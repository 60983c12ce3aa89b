"""`okey api`: a JSON request on each line in, a reply on each line out."""

import io
import json
import sys

from okey.api import handle_json
from okey.cli.parser import YES, Commands, Options
from okey.reading.limits import MAX_KILOBYTES

# A longer line is refused whatever it holds, so no more of it is kept.
_LONGEST_LINE = MAX_KILOBYTES * 1024 + 2


def register(commands: Commands) -> None:
    commands.add("api", _run)


def _run(options: Options) -> int:
    stream = sys.stdin.buffer
    start = stream.peek(4) if isinstance(stream, io.BufferedReader) else b""
    lines = io.TextIOWrapper(stream, json.detect_encoding(start), errors="replace")
    while line := lines.readline(_LONGEST_LINE):
        rest = line
        while rest and not rest.endswith("\n"):
            rest = lines.readline(_LONGEST_LINE)
        if line.strip() or len(line) == _LONGEST_LINE:
            reply = handle_json(line.removesuffix("\n"), options.lang)
            print(reply, flush=True)
            if warning := json.loads(reply).get("ignored_message"):
                print(f"okey: {warning}", file=sys.stderr)
    return YES
