"""What one deal costs each player, item by item. Players are numbered 1 to 4."""

from typing import NotRequired

from okey.api.scores import GivenEnding, Names, Scored, read_names, score_fields
from okey.reading.fields import Request
from okey.reading.tiles import read_setting


class ScoreRequest(Request, GivenEnding):
    names: NotRequired[Names]


def answer(request: ScoreRequest, lang: str) -> Scored:
    setting, names = read_setting(request), read_names(request.get("names"), lang)
    return score_fields(request, setting, names, lang)
