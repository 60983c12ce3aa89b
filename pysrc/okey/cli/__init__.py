"""The `okey` command."""

import io
import os
import sys
from collections.abc import Sequence
from contextlib import suppress

from okey.cli import json_lines, racks, rules, score, site, svg
from okey.cli.parser import BAD_INPUT, Commands, language_in
from okey.cli.requests import report
from okey.errors import BadInput
from okey.messages import phrase

_MODULES = (racks, score, rules, svg, json_lines, site)


def main(argv: Sequence[str] | None = None) -> int:
    arguments = list(sys.argv[1:] if argv is None else argv)
    lang = language_in(arguments)
    _prepare_streams()
    try:
        try:
            return _run(arguments, lang)
        finally:
            sys.stdout.flush()
    except BrokenPipeError:
        # The reader, such as `head`, has had enough.
        _drop_output()
        return 141
    except OSError as error:
        with suppress(OSError):
            complaint = phrase("cli.no-output", lang, cause=error.strerror or str(error))
            print(f"okey: {complaint}", file=sys.stderr, flush=True)
        _drop_output()
        return BAD_INPUT
    except KeyboardInterrupt:
        return 130


def _run(arguments: list[str], lang: str) -> int:
    commands = Commands(lang)
    for module in _MODULES:
        module.register(commands)
    options = commands.parse(arguments)
    try:
        status: int = options.run(options)
    except BadInput as error:
        return report(options, error)
    return status


def _prepare_streams() -> None:
    # Python leaves None for a stream that was closed. This reads as empty, and refuses writes.
    for name, mode in (("stdin", "r"), ("stdout", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, os.fdopen(os.open(os.devnull, os.O_RDONLY), mode))
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")


def _drop_output() -> None:
    """Python would try to write what is left on leaving, and complain again."""
    for stream in filter(None, (sys.stdout, sys.stderr)):
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
