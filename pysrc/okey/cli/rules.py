"""`okey rules`: the switches of a preset."""

import json

from okey.cli.parser import YES, Commands, Options
from okey.cli.requests import Engine, print_json


def register(commands: Commands) -> None:
    command = commands.add("rules", _run)
    command.option("preset", about="rules", nargs="?", metavar="PRESET")
    command.rules_options()
    command.output_options()


def _run(options: Options) -> int:
    options.rules = options.preset or options.rules
    reply = Engine(options).ask("rules")
    if options.json:
        print_json(reply)
        return YES
    print(reply["message"])
    for switch in reply["switches"]:
        values = " | ".join(_as_typed(option["value"]) for option in switch["options"])
        print(f"\n{switch['key']}={_as_typed(switch['value'])}  ({values})")
        print(f"  {switch['label']}: {switch['value_label']}. {switch['about']}")
    return YES


def _as_typed(value: object) -> str:
    return json.dumps(value).strip('"')
