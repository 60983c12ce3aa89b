"""The door to the engine: a request in, a reply out, both plain JSON values.

Each module of `ops` has a function `answer(request, lang)`, whose annotations are the contract.
"""

import json
import warnings
from collections.abc import Callable
from functools import cache
from importlib import import_module
from typing import Any, NotRequired, TypedDict

from okey.errors import BadInput, Reading, bad_input, bad_request
from okey.messages import phrase
from okey.reading.decoding import Decoder, decoder, required
from okey.reading.fields import Fields, Speaking, checked_language
from okey.reading.limits import check_limits, check_text_size

__all__ = ["Reply", "UnknownFieldWarning", "answer", "failure", "handle", "handle_json"]

Reply = dict[str, Any]
_MOST_NAMED = 10


class RequestError(TypedDict):
    code: str
    message: str
    field: NotRequired[str]
    readings: NotRequired[list[Reading]]


class UnknownFieldWarning(UserWarning):
    """A request had a field that its op does not know. It was answered as if that were absent."""


def answer(request: Fields, *, stacklevel: int = 2) -> Reply:
    """For Python callers: bad input raises `BadInput`, and a fault of ours its own exception."""
    ignored: list[str] = []
    with Speaking(request.get("lang", "en")) as lang:
        reply = _answered(request, lang, ignored)
    return _warned(reply | _ignoring(ignored, lang), stacklevel)


def handle(request: object) -> Reply:
    """Answer a request. Whatever goes wrong gives `"ok": false` and a message, not an exception."""
    return _warned(_reply_to(request), 2)


def handle_json(text: str, lang: str = "en") -> str:
    """`handle` for a request and a reply as JSON text. `lang` serves where a request names none."""
    try:
        check_text_size(text)
        request = _DECODER.decode(text)
        if isinstance(request, dict) and request.get("lang") is None:
            request["lang"] = lang
        reply = _reply_to(request)
    except json.JSONDecodeError as error:
        reply = failure(bad_request("input.not-json", position=error.pos + 1), lang)
    except BadInput as error:
        reply = failure(error, lang)
    return json.dumps(reply, ensure_ascii=False)


def failure(error: BadInput, lang: str) -> Reply:
    details: RequestError = {"code": error.code, "message": error.worded(lang)}
    if error.field:
        details["field"] = error.field
    if error.readings:
        details["readings"] = error.readings
    return {"ok": False, "error": details}


def _reply_to(request: object) -> Reply:
    lang = "en"
    ignored: list[str] = []
    try:
        if not isinstance(request, dict):
            raise bad_request("input.not-a-request")
        lang = checked_language(request.get("lang"))
        reply = {"ok": True, **_answered(request, lang, ignored)}
    except BadInput as error:
        reply = failure(error, lang)
    except Exception as fault:
        # One bad position must not take down a page or a stream of requests.
        detail = f"{type(fault).__name__}: {fault}"
        reply = failure(bad_input("internal-error", "input.internal-error", detail=detail), lang)
    return reply | _ignoring(ignored, lang)


def _answered(request: Fields, lang: str, ignored: list[str]) -> Reply:
    check_limits(request)
    op, decode = load_op(decoder(str)(required(request.get("op"), "op"), "op", ignored))
    return op(decode(request, "", ignored), lang)


def _ignoring(ignored: list[str], lang: str) -> Reply:
    if not ignored:
        return {}
    named = [phrase("input.field", lang, field=path) for path in ignored[:_MOST_NAMED]]
    message = phrase("input.ignored", lang, fields=named, count=len(ignored))
    return {"ignored": ignored, "ignored_message": message}


def _warned(reply: Reply, stacklevel: int) -> Reply:
    if "ignored" in reply:
        warnings.warn(reply["ignored_message"], UnknownFieldWarning, stacklevel + 1)
    return reply


def _short_int(digits: str) -> int | float:
    # `int` raises on thousands of digits; as a float, the number is refused like any other.
    return int(digits) if len(digits) < 100 else float(digits)


# Made once: a decoder for each request is slower, and leaves strings in the interpreter's caches.
_DECODER = json.JSONDecoder(parse_int=_short_int)


@cache
def load_op(name: str) -> tuple[Callable[[Any, str], Reply], Decoder]:
    """An op and the decoder of its request. It is imported now, so a page pays only for its own."""
    module = f"okey.api.ops.{name.replace('-', '_')}"
    if len(name) < 40 and name.isascii() and name.replace("-", "").isalpha() and name.islower():
        try:
            op = import_module(module).answer
            return op, decoder(op.__annotations__["request"])
        except ModuleNotFoundError as error:
            if error.name != module:
                raise
    raise bad_request("input.unknown-op", name=name)
