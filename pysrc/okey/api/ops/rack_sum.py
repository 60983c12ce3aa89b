"""The sum of a rack's numbers, as `score` would read them in `left`."""

from typing import Annotated, TypedDict

from okey.api.scores import read_terms
from okey.reading.decoding import CHECKED_LATER
from okey.reading.fields import Request


class RackSumRequest(Request):
    left: Annotated[int | str, CHECKED_LATER]


class RackSumReply(TypedDict):
    sum: int


def answer(request: RackSumRequest, lang: str) -> RackSumReply:
    return {"sum": sum(read_terms(request["left"]))}
