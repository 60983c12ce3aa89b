"""All four racks at a point of a deal that is over, and the coach's word on the last move."""

from functools import lru_cache
from typing import Annotated, TypedDict

from okey.api.fields import code_of
from okey.api.games import Advised, RecordRequest, advice_fields, read_deal
from okey.errors import BadInput, bad_field
from okey.explain.advice.commentary import Commentary, grouped_rack
from okey.game import Deal
from okey.messages import phrase
from okey.odds.options import Grade
from okey.reading.decoding import CHECKED_LATER
from okey.reading.fields import Codes
from okey.reading.games import read_game, read_moment
from okey.rules import SEATS
from okey.tiles import codes


class OpenRacksRequest(RecordRequest, total=False):
    at: Annotated[int, CHECKED_LATER]
    """This many moves into the deal. By default, its end."""
    coach: bool
    """Asks for the `comment`, which takes longer than the racks."""
    playing: str
    """The record of a game in progress. A deal with tiles that it has yet to play is refused."""


class OpenRack(TypedDict):
    groups: list[Codes]
    """The melds or the pairs, and last the loose tiles."""
    arrived: str | None
    """The tile that was drawn or taken in the turn that is under way."""


class MoveComment(Advised):
    grade: Grade | None
    """None for a move that was forced or undone. `message` is then the coach's hint."""
    grade_label: str | None


class OpenRacksReply(TypedDict):
    racks: list[OpenRack]
    comment: MoveComment | None
    """Judged on what the mover could see. None before the first move."""


def answer(request: OpenRacksRequest, lang: str) -> OpenRacksReply:
    whole = read_deal(request)
    if whole.phase != "over":
        raise bad_field("record", "game.racks-hidden")
    if "playing" in request and _is_still_to_play(whole, request["playing"]):
        raise bad_field("playing", "game.racks-in-play")
    deal = read_moment(request, whole)
    at = len(deal.log)
    return {
        "racks": [_rack_fields(deal, seat) for seat in range(SEATS)],
        "comment": _comment_fields(request, at - 1, lang) if at and request.get("coach") else None,
    }


def _is_still_to_play(deal: Deal, record: str) -> bool:
    """A deal's tiles follow from its seed and number, so a trial of it would give them away."""
    try:
        game = read_game(record)
    except BadInput:
        # Nobody can go on with such a game.
        return False
    first_unplayed = game.deal.number + (game.deal.phase == "over")
    return deal.seed == game.deal.seed and deal.number >= first_unplayed and not game.is_over


def _rack_fields(deal: Deal, seat: int) -> OpenRack:
    is_moving = seat == deal.seat and deal.phase == "play"
    return {
        "groups": [codes(group) for group in grouped_rack(deal, seat)],
        "arrived": code_of(deal.drawn or deal.taken) if is_moving else None,
    }


@lru_cache(maxsize=1)
def _commentary(record: str, deal: int | None) -> Commentary:
    return Commentary(read_game(record, deal).deal)


def _comment_fields(request: OpenRacksRequest, at: int, lang: str) -> MoveComment:
    advice, grade = _commentary(request["record"], request.get("deal")).on(at)
    label = grade and phrase(f"coach.grade-{grade}", lang)
    return {**advice_fields(advice, lang), "grade": grade, "grade_label": label}
