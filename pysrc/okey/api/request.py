"""A request's fields, each checked as it is read. A null field counts as absent."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any, TypeVar

from okey.errors import InputError, Note, bad_request
from okey.messages import LANGUAGES, say
from okey.rules import PRESETS, Rules, read_rules

Reply = dict[str, Any]
Option = TypeVar("Option", bound=str)


def language_of(request: object) -> str | None:
    """The request's language, where `tr-TR` is `tr`; None for one that we do not have."""
    given = request.get("lang") if isinstance(request, dict) else None
    if given is None:
        return "en"
    lang = given[:3].lower().rstrip("-_") if isinstance(given, str) else None
    return lang if lang in LANGUAGES else None


class Request:
    """The fields of a request, or of an object inside one."""

    def __init__(self, fields: Mapping[str, Any], lang: str = "en", path: str = "") -> None:
        self.fields = fields
        self.lang = lang
        self._path = path

    @classmethod
    def checked(cls, fields: Mapping[str, Any]) -> "Request":
        lang = language_of(fields)
        if lang is None:
            raise cls(fields).fault("lang", "input.not-an-option", options=", ".join(LANGUAGES))
        return cls(fields, lang)

    def say(self, note: Note) -> str:
        return say(note, self.lang)

    def explain(self, note: Note) -> Reply:
        return {"reason": note.reason, "message": self.say(note)}

    def has(self, name: str) -> bool:
        return self.fields.get(name) is not None

    def fault(self, name: str, key: str, /, **particulars: object) -> InputError:
        """A `bad-request` that points at one field."""
        error = bad_request(key, field=self._path + name, **particulars)
        error.field = self._path + name
        return error

    @contextmanager
    def reading(self, name: str) -> Iterator[None]:
        """Point any error raised inside at this field, so that a form can show it there."""
        try:
            yield
        except InputError as error:
            error.field = error.field or self._path + name
            raise

    def value(self, name: str, default: object = None) -> Any:
        """The field unchecked. Here and below, one with no default is required."""
        if self.has(name):
            return self.fields[name]
        if default is None:
            raise self.fault(name, "input.missing")
        return default

    def text(self, name: str, default: str | None = None) -> str:
        value = self.value(name, default)
        if not isinstance(value, str):
            raise self.fault(name, "input.not-text")
        return value

    def flag(self, name: str, default: bool = False) -> bool:
        value = self.value(name, default)
        if not isinstance(value, bool):
            raise self.fault(name, "input.not-an-option", options="true, false")
        return value

    def integer(self, name: str, low: int, high: int, default: int | None = None) -> int:
        value = self.value(name, default)
        if type(value) is not int or not low <= value <= high:
            raise self.fault(name, "input.not-a-number", low=low, high=high)
        return value

    def choice(self, name: str, options: Sequence[Option], default: Option | None = None) -> Option:
        value = self.value(name, default)
        if value not in options:
            raise self.fault(name, "input.not-an-option", options=", ".join(options))
        return options[options.index(value)]

    def optional_choice(self, name: str, options: Sequence[Option]) -> Option | None:
        return self.choice(name, options) if self.has(name) else None

    def child(self, name: str, known: Sequence[str]) -> "Request":
        """An object's fields; none if it is absent. A misspelt figure must not count as 0."""
        value = self.value(name, {})
        if not isinstance(value, dict):
            raise self.fault(name, "input.not-an-object")
        for key in value:
            if key not in known:
                raise self.fault(name, "input.unknown-key", key=key, options=", ".join(known))
        return Request(value, self.lang, f"{self._path}{name}.")

    def children(self, name: str) -> list["Request"]:
        """The objects of a required list. In an error's `field` they count from 0."""
        value = self.value(name)
        if not isinstance(value, list | tuple) or not all(isinstance(v, dict) for v in value):
            raise self.fault(name, "input.not-objects")
        path = self._path + name
        return [Request(item, self.lang, f"{path}.{at}.") for at, item in enumerate(value)]

    def rules(self, default: str = "101") -> Rules:
        given = self.value("rules", default)
        if isinstance(given, str) and given in PRESETS:
            return PRESETS[given]
        if isinstance(given, dict) and given.get("preset") is None:
            given = given | {"preset": default}
        with self.reading("rules"):
            return read_rules(given)
