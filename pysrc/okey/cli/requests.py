"""From a command's options to the engine, and from its errors to the terminal."""

import json
import sys

from okey.api import Reply, failure, handle
from okey.cli.parser import BAD_INPUT, Options
from okey.errors import BadInput, bad_request

_VALUES = {"true": True, "on": True, "yes": True, "false": False, "off": False, "no": False}


def report(options: Options, error: BadInput, where: str = "") -> int:
    if getattr(options, "json", False):
        print_json(failure(error, options.lang))
    else:
        print(f"okey: {where}{error.worded(options.lang)}", file=sys.stderr)
    return BAD_INPUT


def print_json(reply: Reply) -> None:
    print(json.dumps(reply, ensure_ascii=False))


class Engine:
    """Asks with the command's language, rules and indicator."""

    def __init__(self, options: Options) -> None:
        switches = dict(map(_switch, options.set))
        self._common: Reply = {"lang": options.lang, "rules": {"preset": options.rules} | switches}
        self._common["indicator"] = self.tiles(options.indicator)

    def ask(self, op: str, **fields: object) -> Reply:
        reply = handle({"op": op, **self._common, **fields})
        if not reply["ok"]:
            raise BadInput(**reply["error"])
        return reply

    def groups(self, *typed: str | None) -> list[list[str]]:
        """Tiles as a person types them, with the initials of the language."""
        return list(self.ask("parse", text=" | ".join(filter(None, typed)))["groups"])

    def tiles(self, *typed: str | None) -> list[str]:
        return [tile for group in self.groups(*typed) for tile in group]


def _switch(setting: str) -> tuple[str, object]:
    key, equals, value = (part.strip().lower() for part in setting.partition("="))
    if not equals:
        raise bad_request("cli.bad-value", name="--set", value=setting)
    if value.isdecimal() and len(value) < 10:
        return key.replace("-", "_"), int(value)
    return key.replace("-", "_"), None if value in ("null", "none") else _VALUES.get(value, value)
