"""Checks a JSON value against a type, such as the `TypedDict` of a request.

A type is compiled once, into nested functions. Each takes a value, its path and a list to which it
adds the paths of unknown fields, and gives the value without those and without null fields.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from types import UnionType
from typing import (
    Annotated,
    Any,
    Literal,
    NamedTuple,
    NotRequired,
    TypeVar,
    Union,
    get_args,
    get_origin,
    is_typeddict,
)

from okey.errors import BadInput, bad_field

Decoder = Callable[[Any, str, list[str]], Any]
Option = TypeVar("Option")
Value = TypeVar("Value")

CHECKED_LATER = "checked later"
"""Marks a field that its reader checks, because what it may hold depends on other fields."""
CLOSED = "closed"
"""Marks an object whose unknown fields are refused: a misspelt figure must not count as 0."""


class Between(NamedTuple):
    """Marks an `int` with its range."""

    low: int
    high: int


class Complaint(NamedTuple):
    """Marks a type with the catalogue key of what to say when a value does not fit it."""

    key: str


def required(value: Value | None, field: str) -> Value:
    if value is None:
        raise bad_field(field, "input.missing")
    return value


def whole_number(value: object, low: int, high: int, field: str) -> int:
    if type(value) is not int or not low <= value <= high:
        raise bad_field(field, "input.not-a-number", low=low, high=high)
    return value


def one_of(value: object, options: Sequence[Option], field: str) -> Option:
    if required(value, field) not in options:
        raise bad_field(field, "input.not-an-option", options=", ".join(map(str, options)))
    return options[options.index(value)]


@cache
def decoder(kind: Any) -> Decoder:
    origin, parts = get_origin(kind), get_args(kind)
    if origin is NotRequired:
        return decoder(parts[0])
    if origin is Annotated:
        return _marked(*parts)
    if origin is Literal:
        return lambda value, path, _: one_of(value, parts, path)
    if origin in (Union, UnionType):
        return _tagged(parts) if all(map(is_typeddict, parts)) else _first_that_fits(parts)
    if origin is list:
        return _list(parts[0])
    return _object(kind) if is_typeddict(kind) else {str: _text, bool: _flag}[kind]


def _text(value: object, path: str, _: list[str]) -> str:
    if not isinstance(value, str):
        raise bad_field(path, "input.not-text")
    return value


def _flag(value: object, path: str, _: list[str]) -> bool:
    if not isinstance(value, bool):
        raise bad_field(path, "input.not-an-option", options="true, false")
    return value


def _marked(kind: Any, mark: object) -> Decoder:
    if isinstance(mark, Between):
        return lambda value, path, _: whole_number(value, mark.low, mark.high, path)
    if isinstance(mark, Complaint):
        return _complaining(decoder(kind), mark.key)
    return _object(kind, closed=True) if mark == CLOSED else lambda value, path, _: value


def _complaining(decode: Decoder, key: str) -> Decoder:
    def decode_whole(value: object, path: str, ignored: list[str]) -> Any:
        try:
            return decode(value, path, ignored)
        except BadInput:
            raise bad_field(path, key) from None

    return decode_whole


def _first_that_fits(kinds: Sequence[Any]) -> Decoder:
    decoders = [decoder(kind) for kind in kinds]

    def decode(value: object, path: str, ignored: list[str]) -> Any:
        complaints = []
        for decode_one in decoders:
            try:
                return decode_one(value, path, ignored)
            except BadInput as error:
                complaints.append(error)
        raise complaints[0]

    return decode


def _tagged(kinds: Sequence[Any]) -> Decoder:
    """Objects that are told apart by their first field, a `Literal`."""
    tag = next(iter(kinds[0].__annotations__))
    by_tag = {name: decoder(kind) for kind in kinds for name in get_args(kind.__annotations__[tag])}
    names = tuple(by_tag)

    def decode(value: Mapping[str, object], path: str, ignored: list[str]) -> Any:
        return by_tag[one_of(value.get(tag), names, f"{path}.{tag}")](value, path, ignored)

    return decode


def _list(kind: Any) -> Decoder:
    decode_item = decoder(kind)
    of_objects = all(map(is_typeddict, get_args(kind) or [kind]))

    def decode(value: object, path: str, ignored: list[str]) -> list[Any]:
        if not isinstance(value, list | tuple) or (
            of_objects and not all(isinstance(item, dict) for item in value)
        ):
            raise bad_field(path, "input.not-objects")
        return [decode_item(item, f"{path}.{at}", ignored) for at, item in enumerate(value)]

    return decode


def _object(kind: Any, *, closed: bool = False) -> Decoder:
    fields = {name: decoder(field) for name, field in kind.__annotations__.items()}
    needed = [name for name in fields if name in kind.__required_keys__]

    def decode(value: object, path: str, ignored: list[str]) -> dict[str, Any]:
        if not isinstance(value, dict):
            raise bad_field(path, "input.not-an-object")
        prefix = f"{path}." if path else ""
        for name in value:
            if name in fields:
                continue
            if closed:
                raise bad_field(path, "input.unknown-key", key=name, options=", ".join(fields))
            if value[name] is not None:
                ignored.append(f"{prefix}{name}")
        for name in needed:
            required(value.get(name), prefix + name)
        return {
            name: fields[name](item, prefix + name, ignored)
            for name, item in value.items()
            if item is not None and name in fields
        }

    return decode
