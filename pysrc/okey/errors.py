"""What the engine has to say, as data. `okey.messages` puts it into words."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import NamedTuple, Self, TypedDict


class Note(NamedTuple):
    """A stable reason code, the catalogue key of its sentence, and what fills that sentence."""

    reason: str
    key: str
    particulars: Mapping[str, object]


def note(reason: str, key: str, /, **particulars: object) -> Note:
    return Note(reason, key, particulars)


class Reading(TypedDict):
    """One meaning of a doubtful text: written out plainly, and the tiles that set it apart."""

    text: str
    tiles: list[str]


class BadInput(ValueError):
    """Input that cannot be used. A move that the rules refuse is a verdict, not an error."""

    def __init__(
        self,
        message: Note | str,
        code: str = "bad-request",
        field: str | None = None,
        readings: Sequence[Reading] = (),
    ) -> None:
        super().__init__(message)
        self.message, self.code, self.field, self.readings = message, code, field, list(readings)
        self.lang = "en"

    def at(self, field: str | None) -> Self:
        """Points it at a field, unless it has one, so that a form can show it there."""
        self.field = self.field or field
        return self

    def __str__(self) -> str:
        return self.worded(self.lang)

    def worded(self, lang: str) -> str:
        from okey.messages import name

        return name(self.message, lang)


def bad_input(code: str, key: str, /, **particulars: object) -> BadInput:
    return BadInput(Note(code, key, particulars), code)


def bad_request(key: str, /, **particulars: object) -> BadInput:
    return bad_input("bad-request", key, **particulars)


def bad_field(field: str, key: str, /, **particulars: object) -> BadInput:
    """A `bad-request` that points at one field of the request."""
    return bad_request(key, field=field, **particulars).at(field)


@contextmanager
def in_field(field: str) -> Iterator[None]:
    """Points any error raised inside at this field."""
    try:
        yield
    except BadInput as error:
        error.at(field)
        raise
