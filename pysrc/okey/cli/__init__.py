"""The `okey` command."""

import io
import os
import sys
from collections.abc import Sequence

from okey.api import failure
from okey.cli import door, racks, rules, score, site, svg
from okey.cli.parser import Commands, language_in
from okey.cli.requests import Refusal, report
from okey.errors import InputError

_MODULES = (racks, score, rules, svg, door, site)


def main(argv: Sequence[str] | None = None) -> int:
    arguments = list(sys.argv[1:] if argv is None else argv)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    commands = Commands(language_in(arguments))
    for module in _MODULES:
        module.register(commands)
    options = commands.parse(arguments)
    try:
        status: int = options.run(options)
        sys.stdout.flush()
        return status
    except InputError as error:
        return report(options, failure(error, options.lang))
    except Refusal as refusal:
        return report(options, refusal.reply)
    except BrokenPipeError:
        # The reader, such as `head`, has had enough. Python would complain again on leaving.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    except KeyboardInterrupt:
        return 130
