"""Work on Okey School. Needs Python 3.11+ and Node 20+, and sets up the rest in the checkout."""

import argparse
import sys
from pathlib import Path

# In place of this script's own folder, whose modules would hide others of the same name.
sys.path[0] = str(Path(__file__).resolve().parent.parent)


def main() -> None:
    if sys.version_info < (3, 11):  # noqa: UP036
        raise SystemExit(f"Python 3.11 or later is needed; this is {sys.version.split()[0]}.")
    from build_scripts import environment
    from build_scripts.commands import COMMANDS

    parser = argparse.ArgumentParser(
        description=__doc__,
        epilog="\n".join(f"{name:10}{command.__doc__}" for name, command in COMMANDS.items()),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("command", choices=COMMANDS)
    parser.add_argument("arguments", nargs=argparse.REMAINDER, default=[])
    options = parser.parse_args()
    environment.enter("build" if options.command in ("serve", "build", "assets") else "dev")
    COMMANDS[options.command](options.arguments)


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        sys.exit(130)
