"""What every request is made of, its language, and Python's values as its fields."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import Annotated, Any, NotRequired, TypedDict

from okey.errors import BadInput, Note, bad_field
from okey.locales import LANGUAGES
from okey.reading.decoding import CHECKED_LATER, Between, Complaint, decoder
from okey.reading.limits import LARGEST_NUMBER, check_limits
from okey.rules import Rules, SwitchValue
from okey.tiles import Piece, Tile

Tiles = Annotated[str | list[str | list[str]], Complaint("input.not-tiles")]
"""Text, a list of codes, or a list of either for several melds."""
Codes = list[str]
GivenRules = Annotated[str | int | dict[str, SwitchValue], CHECKED_LATER]
Seed = Annotated[int, Between(0, LARGEST_NUMBER)]
Fields = Mapping[str, Any]
"""A request of any op, once it is decoded."""

# No request is deeper, and a list that holds itself must end somewhere.
_DEEPEST = 6


class Request(TypedDict):
    op: str
    rules: NotRequired[GivenRules]
    indicator: NotRequired[Tiles]
    lang: NotRequired[str]


def checked_language(given: object) -> str:
    """`tr-TR` is `tr`, and none at all is English."""
    if given is None:
        return "en"
    if isinstance(given, str):
        lang = given if given in LANGUAGES else given[:3].lower().rstrip("-_")
        if lang in LANGUAGES:
            return lang
    raise bad_field("lang", "input.not-an-option", options=", ".join(LANGUAGES))


class Speaking:
    """Gives the checked language, and has any `BadInput` raised inside word itself in it."""

    def __init__(self, lang: str) -> None:
        self._lang = checked_language(lang)

    def __enter__(self) -> str:
        return self._lang

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> None:
        if isinstance(error, BadInput):
            error.lang = self._lang


@contextmanager
def within(field: str, index: int) -> Iterator[None]:
    """Put an item of a list in front of the field of any error raised inside."""
    try:
        yield
    except BadInput as error:
        if error.field and isinstance(why := error.message, Note):
            error.field = f"{field}.{index}.{error.field}"
            error.message = why._replace(particulars={**why.particulars, "field": error.field})
        raise


def plain(value: object, depth: int = _DEEPEST) -> Any:
    """Tiles and melds as codes, and rules as their changes. The rest is left to be refused."""
    if isinstance(value, Tile | Piece):
        return value.code
    if isinstance(value, Rules):
        return value.as_given
    if not depth or isinstance(value, str | bytes) or not isinstance(value, Iterable):
        return value
    if isinstance(value, Mapping):
        return {key: plain(item, depth - 1) for key, item in value.items()}
    return [plain(item, depth - 1) for item in value]


def decoded(kind: Any, value: object, field: str = "") -> Any:
    """A Python value, checked as a request's field of this type would be."""
    given = plain(value)
    check_limits({field: given})
    return decoder(kind)(given, field, [])
