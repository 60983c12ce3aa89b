"""argparse in the reader's language, and the options that commands share."""

import argparse
import re
import sys
from collections.abc import Callable, Iterable, Sequence
from importlib.metadata import version
from typing import Any, NoReturn

from okey.locales import LANGUAGES
from okey.messages import phrase

YES, NO, BAD_INPUT = 0, 1, 2

Options = argparse.Namespace

# argparse words its complaints in English alone, so they are recognised and said afresh.
_COMPLAINTS = {
    "required": r"the following arguments are required: (?P<name>.*)",
    "unknown-option": r"(?:unrecognized arguments|ambiguous option): (?P<value>.*)",
    "bad-choice": r"argument (?P<name>\S+): invalid choice: '?(?P<value>.*?)'? "
    r"\(choose from (?P<options>.*)\)",
    "no-value": r"argument (?P<name>\S+): expected .*",
    "bad-value": r"argument (?P<name>\S+): (?:invalid \S+ value:|ignored .*?) '(?P<value>.*)'",
}


def language_in(arguments: Sequence[str]) -> str:
    """Found ahead of parsing, so that help and complaints are in it too."""
    asked = re.findall(r"(?:^|\0)--lang[=\0](\w+)", "\0".join(arguments))
    return asked[-1] if asked and asked[-1] in LANGUAGES else "en"


class Command(argparse.ArgumentParser):
    """The help of the option `--a-b` is the message `cli.a-b`, unless `about` names another."""

    def __init__(self, lang: str, **settings: Any) -> None:
        class Formatter(argparse.HelpFormatter):
            def add_usage(
                self,
                usage: str | None,
                actions: Iterable[argparse.Action],
                groups: Iterable[Any],
                prefix: str | None = None,
            ) -> None:
                label = phrase("cli.usage", lang) if prefix is None else prefix
                super().add_usage(usage, actions, groups, label)

        super().__init__(add_help=False, allow_abbrev=False, formatter_class=Formatter, **settings)
        self.lang = lang
        self._listed = self.add_argument_group(self.word("options"))
        self.option("-h", "--help", action="help")
        self.option("--lang", choices=LANGUAGES, default=lang)

    def word(self, key: str, /, **particulars: object) -> str:
        return phrase(f"cli.{key}", self.lang, **particulars)

    def option(self, *names: str, about: str = "", **settings: Any) -> None:
        text = self.word(about or names[-1].lstrip("-"))
        self._listed.add_argument(*names, help=text, **settings)

    def list_option(self, name: str, **settings: Any) -> None:
        """Given again, it adds a value, where other options keep the last."""
        self.option(name, action="append", default=[], **settings)

    def rules_options(self, preset: str = "101") -> None:
        self.option("--rules", default=preset, metavar="PRESET")
        self.list_option("--set", metavar="KEY=VALUE")
        self.option("--indicator", metavar="TILE")

    def output_options(self) -> None:
        self.option("--json", action="store_true")
        self.option("--color", choices=("auto", "always", "never"), default="auto")

    def error(self, message: str) -> NoReturn:
        for key, pattern in _COMPLAINTS.items():
            if found := re.fullmatch(pattern, message, re.DOTALL):
                message = self.word(key, **found.groupdict())
                break
        self.print_usage(sys.stderr)
        self.exit(BAD_INPUT, f"{self.prog}: {message}\n")


class Commands:
    def __init__(self, lang: str) -> None:
        self._main = main = Command(lang, prog="okey")
        main.description, main.epilog = main.word("about"), main.word("statuses")
        main.option("--version", action="version", version=version("okey-school"))
        self._each = main.add_subparsers(title=main.word("commands"), metavar="COMMAND")

    def add(self, name: str, run: Callable[[Options], int]) -> Command:
        """Its help is the message `cli.do-<name>`. `run` gives the exit status."""
        about = self._main.word(f"do-{name}")
        command = self._each.add_parser(name, lang=self._main.lang, help=about, description=about)
        command.set_defaults(run=run)
        return command

    def parse(self, arguments: Sequence[str]) -> Options:
        options = self._main.parse_args(arguments)
        if not hasattr(options, "run"):
            self._main.print_help(sys.stderr)
            self._main.exit(BAD_INPUT)
        return options
