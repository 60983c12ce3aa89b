"""`okey svg`: a position as a picture."""

from pathlib import Path

from okey.cli.parser import YES, Commands, Options
from okey.cli.requests import Engine, print_json
from okey.errors import bad_request


def register(commands: Commands) -> None:
    command = commands.add("svg", _run)
    command.option("tiles", about="svg-tiles", nargs="*", metavar="TILES")
    command.list_option("--table", metavar="MELDS")
    command.list_option("--rack", about="svg-rack", metavar="TILES")
    command.option("--title", about="svg-title", metavar="TEXT")
    command.option("--theme", about="svg-theme", choices=("light", "dark"), default="light")
    command.option("-o", "--output", about="svg-output", metavar="FILE")
    command.rules_options()
    command.option("--json", action="store_true")


def _run(options: Options) -> int:
    engine = Engine(options)
    reply = engine.ask(
        "picture",
        tiles=engine.groups(" ".join(options.tiles)),
        table=engine.groups(*options.table),
        rack=engine.tiles(*options.rack),
        title=options.title,
        theme=options.theme,
    )
    if options.output:
        try:
            Path(options.output).write_text(reply["svg"] + "\n", "utf-8")
        except OSError:
            raise bad_request("picture.unwritable", path=options.output) from None
    if options.json:
        print_json(reply)
    else:
        print(reply["alt"] if options.output else reply["svg"])
    return YES
