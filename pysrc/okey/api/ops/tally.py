"""How a match stands after several deals."""

from typing import Annotated, NotRequired, TypedDict

from okey.api.fields import Explained, explain
from okey.api.scores import (
    GivenEnding,
    Names,
    Scored,
    SeatNumber,
    read_names,
    score_fields,
)
from okey.errors import bad_field, bad_input, note
from okey.explain.scores import match_summary, what_counts
from okey.reading.decoding import Between
from okey.reading.fields import Request, Tiles, within
from okey.reading.tiles import read_indicator
from okey.rules import FINE, SEATS, read_rules
from okey.scoring import (
    OKEY_IN_RACK,
    DealScore,
    Item,
    gaps,
    places,
    seat_after,
    side_total,
    standing,
)
from okey.setting import Setting

MOST_DEALS = 100
_LARGEST_SCORE = 999_999


class GivenDeal(GivenEnding):
    indicator: NotRequired[Tiles]


class EarlierDeal(TypedDict):
    scores: list[Annotated[int, Between(-_LARGEST_SCORE, _LARGEST_SCORE)]]
    void: bool


class TallyRequest(Request):
    deals: list[GivenDeal]
    earlier: NotRequired[list[EarlierDeal]]
    """The deals before these, as a reply scored them. So a long match can be sent in parts."""
    names: NotRequired[Names]
    first_dealer: NotRequired[SeatNumber]


class TalliedDeal(Scored):
    totals: list[int]
    counts: bool


class TallyReply(Explained):
    deals: list[TalliedDeal]
    counted: int
    """How many deals count: none after the one that ends a match."""
    start: int
    totals: list[int]
    sides: list[int] | None
    """With partners, the totals of players 1 and 3 and of 2 and 4."""
    leaders: list[int]
    places: list[int]
    behind: list[int]
    """How far each player's side is from the leaders."""
    over: bool
    dealer: int | None
    """Who deals next, unless the match is over."""
    starter: int | None
    allies: list[list[int]]
    """For each player, those who pay nothing for their racks when that player finishes."""
    fine: int | None
    """In 101, what each of `fines` costs."""
    okey_cost: int | None
    """In 101, what an okey adds to a rack's sum."""
    most_deals: int
    asks: list[str]
    """The fields of a deal, and the kinds of fine, that count under these rules."""


def answer(request: TallyRequest, lang: str) -> TallyReply:
    rules, names = read_rules(request.get("rules")), read_names(request.get("names"), lang)
    scores = [_read_earlier(deal, at) for at, deal in enumerate(request.get("earlier", []))]
    if len(scores) + len(request["deals"]) > MOST_DEALS:
        raise bad_input("too-large", "scoring.many-deals", limit=MOST_DEALS).at("deals")
    usual_indicator = read_indicator(request.get("indicator"))
    rows: list[TalliedDeal] = []
    for index, deal in enumerate(request["deals"]):
        with within("deals", index):
            setting = Setting(rules, read_indicator(deal.get("indicator")) or usual_indicator)
            row = score_fields(deal, setting, names, lang)
        scores.append(_score_of(row))
        so_far = standing(scores, rules)
        counts = so_far.counted == len(scores)
        if not counts:
            late = note("after-the-end", "scoring.after-the-end", last=so_far.counted)
            row = {**row, **explain(late, lang)}
        rows.append({**row, "totals": list(so_far.totals), "counts": counts})
    now = standing(scores, rules)
    sides = [side_total(now.totals, seat, rules) for seat in range(SEATS // 2)]
    seats = range(SEATS)
    dealer = seat_after(request.get("first_dealer", 1) - 1, scores)
    return {
        "deals": rows,
        "counted": now.counted,
        "start": standing([], rules).totals[0],
        "totals": list(now.totals),
        "sides": sides if rules.partners else None,
        "leaders": [seat + 1 for seat in now.leaders],
        "places": places(now.totals, rules),
        "behind": gaps(now.totals, rules),
        "over": now.over,
        "dealer": None if now.over else dealer + 1,
        "starter": None if now.over else (dealer + 1) % SEATS + 1,
        "allies": [[at + 1 for at in seats if rules.are_allies(at, seat)] for seat in seats],
        "fine": FINE if rules.is_101 else None,
        "okey_cost": OKEY_IN_RACK if rules.is_101 else None,
        "most_deals": MOST_DEALS,
        "asks": what_counts(rules),
        **explain(match_summary(now, len(scores), rules, names), lang),
    }


def _read_earlier(deal: EarlierDeal, at: int) -> DealScore:
    if len(deal["scores"]) != SEATS:
        raise bad_field(f"earlier.{at}.scores", "scoring.four-players", count=len(deal["scores"]))
    return _score_of(deal)


def _score_of(deal: EarlierDeal) -> DealScore:
    """A standing needs no reasons, so each player's score is one item."""
    return DealScore(tuple((Item(n, note("", "")),) for n in deal["scores"]), deal["void"])
