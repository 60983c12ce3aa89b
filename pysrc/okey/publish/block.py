"""One `okey` block of a page, and its way to the engine."""

import json
import re
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import Any

from okey.api import handle
from okey.locales import LANGUAGES, language

Fields = dict[str, Any]


class BlockError(ValueError):
    """A fault in what the author wrote. It fails the build."""


def language_of(tag: object) -> str | None:
    """`tr` for `tr`, `TR`, `tr-TR` and `tr_TR`. None for a language that the engine lacks."""
    lang = re.split("[-_]", str(tag).lower())[0]
    return lang if lang in LANGUAGES else None


def as_json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"), default=str)


@lru_cache(maxsize=20_000)
def _reply_to(request: str) -> str:
    """Cached as text: `mkdocs serve` asks the same again, and a caller may change its copy."""
    return as_json(handle(json.loads(request)))


@dataclass
class Block:
    """`fields` become the element's attributes, once `widget`, `use` and `lang` are taken out.

    `page` and each of `nav` are paths in `docs` with no ending, such as `learn/okey/runs`.
    """

    fields: Fields
    lang: str = "en"
    page: str = ""
    docs: Path | None = None
    nav: tuple[str, ...] = ()
    replies: dict[str, Fields] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.fields = dict(self.fields)
        self.widget = str(self.fields.pop("widget", None) or "")
        self.name: str | None = self.fields.pop("use", None)
        tag = self.fields.pop("lang", None) or self.lang
        if (lang := language_of(tag)) is None:
            raise BlockError(f"there is no language '{tag}'; choose from {', '.join(LANGUAGES)}")
        self.lang = lang
        if self.fields.get("rules") == "okey":
            self.fields["rules"] = language(lang).preset

    def given(self, *names: str) -> Fields:
        """Those of the named fields that the block has."""
        return {name: self.fields[name] for name in names if self.fields.get(name) is not None}

    def completed(self, request: Fields) -> Fields:
        """The request with the block's rules, indicator and language, as a widget sends it."""
        complete = {
            "rules": "101",
            **self.given("rules", "indicator"),
            "lang": self.lang,
            **request,
        }
        if isinstance(complete["rules"], int):
            complete["rules"] = str(complete["rules"])
        return complete

    def reply(self, request: Fields) -> Fields:
        """The engine's reply, even when it is an error."""
        reply: Fields = json.loads(_reply_to(as_json(self.completed(request))))
        return reply

    def ask(self, request: Fields) -> Fields:
        reply = self.reply(request)
        if not reply["ok"]:
            error = (reply | self.reply({**request, "lang": "en"}))["error"]
            where = f"{error['field']}: " if error.get("field") else ""
            raise BlockError(f"{where}{error['message']} ({error['code']})")
        return reply

    def remember(self, request: Fields) -> Fields:
        """Ask, and send the reply with the page, so that the widget has it before Python starts."""
        self.ask(request)
        return self.prepare(request)

    def prepare(self, request: Fields) -> Fields:
        """`remember` for a request that the reader may cause, where an error is no fault."""
        reply = self.replies[as_json(self.completed(request))] = self.reply(request)
        return reply
