"""How a deal ended, out of a request, and its score into a reply."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Annotated, Literal, NotRequired, TypedDict

from okey.api.fields import Explained, explain
from okey.errors import bad_field, in_field, note
from okey.explain.scores import deal_summary, what_counts
from okey.locales import language
from okey.messages import phrase
from okey.reading.decoding import CHECKED_LATER, CLOSED, Between, Complaint, required
from okey.reading.fields import Tiles, within
from okey.reading.positions import read_rack
from okey.rules import SEATS, Opened, Rules
from okey.scoring import (
    OKEY_IN_RACK,
    DealScore,
    Ending,
    Extra,
    Fines,
    Hand,
    Item,
    rack_sum,
    score_deal,
    tile_cost,
)
from okey.setting import Setting
from okey.tiles import COPIES, HIGHEST, OKEY, Tile

LARGEST_SUM = 500
_LARGEST_EXTRA = 9999
_MOST_EXTRAS = 20
_LONGEST_NAME = 40
_BETWEEN_TERMS = re.compile("[+,;\u060c\u061b\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]")
# `1,200` is one number, but `9,101` is a nine and an okey.
_THOUSANDS = re.compile(r"\d,(?!101)\d{3}")

Names = Annotated[list[str], Complaint("scoring.not-names")]
SeatNumber = Annotated[int, Between(1, SEATS)]
FineCount = Annotated[int, Between(0, 30)]


class GivenFines(TypedDict, total=False):
    discards: FineCount
    failed_openings: FineCount
    exchanged_okeys: FineCount
    others: FineCount


class GivenExtra(TypedDict):
    player: SeatNumber
    kind: Literal["fine", "bonus"]
    points: Annotated[int | str, CHECKED_LATER]
    why: NotRequired[str]


class GivenPlayer(TypedDict, total=False):
    opened: Opened
    rack: Tiles
    left: Annotated[int | str, CHECKED_LATER]
    """The rack's sum: a number, or text such as `12 + 7` or `9, 9, 5` in any script."""
    okeys: Annotated[int, Between(0, COPIES)]
    """How many okeys are in `left`, at 101 each. For `held_okey_flat`."""
    taken_discard: Annotated[int, Between(1, HIGHEST)]
    """The number of an unfined discard that the next player took to open."""
    fines: Annotated[GivenFines, CLOSED]


class GivenEnding(TypedDict, total=False):
    finisher: SeatNumber
    """Absent if nobody finished."""
    with_okey: bool
    elden: bool
    seven_pairs: bool
    shown: SeatNumber
    """Who showed the indicator's twin."""
    indicator_colour: Literal["R", "B", "Y", "K"]
    """For `coloured_doubles`, in place of the indicator."""
    players: list[GivenPlayer]
    extras: list[GivenExtra]
    """Fines and bonuses that no rule names."""


class ScoreItem(Explained):
    points: int


class PlayerScore(TypedDict):
    score: int
    items: list[ScoreItem]


class Scored(Explained):
    scores: list[int]
    void: bool
    players: list[PlayerScore]
    uncounted: list[str]
    """The given fields that did not count, such as `players.1.fines.discards`."""


def read_names(given: Sequence[str] | None, lang: str) -> list[str]:
    """Each name stands between direction isolates, so that it cannot reorder a sentence."""
    given = [""] * SEATS if given is None else given
    if len(given) != SEATS:
        raise bad_field("names", "scoring.four-players", count=len(given))
    names = ["".join(filter(str.isprintable, name)).strip()[:_LONGEST_NAME] for name in given]
    isolated = "\u2068{}\u2069" if language(lang).direction == "rtl" else "{}"
    return [
        isolated.format(name) if name else phrase("scoring.player", lang, number=number)
        for number, name in enumerate(names, 1)
    ]


def _read_ending(deal: GivenEnding, setting: Setting, names: Sequence[str]) -> Ending:
    rules = setting.rules
    ending = Ending(
        deal["finisher"] - 1 if "finisher" in deal else None,
        deal.get("with_okey", False),
        elden=deal.get("elden", False),
        seven_pairs=deal.get("seven_pairs", False),
        shown=deal["shown"] - 1 if "shown" in deal else None,
        extras=_read_extras(deal.get("extras", [])),
    )
    if ending.finisher is None and (ending.with_okey or ending.elden or ending.seven_pairs):
        raise bad_field("finisher", "scoring.needs-finisher")
    for field in ("seven_pairs", "shown") if rules.is_101 else ("elden",):
        if deal.get(field):
            raise bad_field(field, "scoring.other-game")
    if ending.seven_pairs and not rules.seven_pairs:
        raise bad_field("seven_pairs", "scoring.no-seven-pairs")
    if not rules.is_101:
        return ending._replace(indicator_colour=_read_colour(deal, setting))
    players = required(deal.get("players"), "players")
    if len(players) != SEATS:
        raise bad_field("players", "scoring.four-players", count=len(players))
    held: list[Tile] = []
    hands = []
    for seat, player in enumerate(players):
        with within("players", seat):
            hands.append(_read_hand(player, seat, names[seat], ending, setting, held))
    for seat, hand in enumerate(hands):
        taker = (seat + 1) % SEATS
        if hand.taken_discard and hands[taker].opened == "none" and taker != ending.finisher:
            with within("players", seat):
                raise bad_field("taken_discard", "scoring.taker-not-opened", name=names[taker])
    return ending._replace(hands=tuple(hands))


def items_fields(items: Iterable[Item], lang: str) -> list[ScoreItem]:
    return [{"points": item.points, **explain(item.note, lang)} for item in items]


def score_fields(deal: GivenEnding, setting: Setting, names: Sequence[str], lang: str) -> Scored:
    ending, rules = _read_ending(deal, setting, names), setting.rules
    score = score_deal(ending, rules)
    uncounted = list(_uncounted(deal, ending, score, rules))
    summary = deal_summary(ending, score, names)
    if uncounted:
        key = "scoring.uncounted-void" if score.void and rules.is_101 else "scoring.uncounted"
        summary = note(summary.reason, key, what=summary, facts=_named(uncounted, names, lang))
    return {
        "scores": list(score.totals),
        "void": score.void,
        "players": [
            {"score": total, "items": items_fields(items, lang)}
            for total, items in zip(score.totals, score.items, strict=True)
        ],
        "uncounted": [
            fact if seat is None else f"players.{seat}.{fact}" for fact, seat in uncounted
        ],
        **explain(summary, lang),
    }


def _uncounted(
    deal: GivenEnding, ending: Ending, score: DealScore, rules: Rules
) -> Iterator[tuple[str, int | None]]:
    """Each given fact that the score takes no account of, with the seat that it is about."""
    counted = set() if score.void and rules.is_101 else set(what_counts(rules))
    if ending.finisher is None:
        counted.discard("indicator_colour")
    for fact in ("with_okey", "elden", "seven_pairs", "shown", "indicator_colour"):
        if deal.get(fact) and fact not in counted:
            yield fact, None
    for seat, player in enumerate(deal.get("players", [])[:SEATS]):
        hand = ending.hands[seat]
        has_rack = hand.opened != "none" and not rules.are_allies(seat, ending.finisher)
        is_rack_moot = not rules.is_101 or (hand.left and not (has_rack and counted))
        moot = {
            "opened": not rules.is_101 or _are_pairs_moot(seat, ending, score, rules),
            "rack": is_rack_moot,
            "left": is_rack_moot,
            "okeys": not (has_rack and "okeys" in counted),
            "taken_discard": "taken_discard" not in counted,
        }
        yield from ((fact, seat) for fact in moot if moot[fact] and player.get(fact))
        for kind, count in player.get("fines", {}).items():
            if count and ("players" if kind == "others" else kind) not in counted:
                yield f"fines.{kind}", seat


def _named(facts: Iterable[tuple[str, int | None]], names: Sequence[str], lang: str) -> list[str]:
    """Each kind of fact once, with the players that it was given for."""
    whose: dict[str, dict[int, str]] = {}
    for fact, seat in facts:
        kind = "rack" if fact == "left" else fact.removeprefix("fines.")
        whose.setdefault(kind, {}).update({} if seat is None else {seat: names[seat]})
    return [
        phrase(f"scoring.given-{kind}", lang, names=[*own.values()]) for kind, own in whose.items()
    ]


def _are_pairs_moot(seat: int, ending: Ending, score: DealScore, rules: Rules) -> bool:
    """Whether this player opened with pairs, and runs or sets would have scored the same."""
    hands = list(ending.hands)
    if hands[seat].opened != "pairs":
        return False
    hands[seat] = hands[seat]._replace(opened="melds")
    return score_deal(ending._replace(hands=tuple(hands)), rules) == score


def _read_extras(given: Sequence[GivenExtra]) -> tuple[Extra, ...]:
    if len(given) > _MOST_EXTRAS:
        raise bad_field("extras", "scoring.many-extras", limit=_MOST_EXTRAS)
    extras = []
    for at, extra in enumerate(given):
        terms = _numbers_in(extra["points"])
        # `1 000` or `1,5` is no sum to add up.
        if len(terms) != 1 or not 1 <= terms[0] <= _LARGEST_EXTRA:
            with within("extras", at):
                raise bad_field("points", "scoring.bad-extra", most=_LARGEST_EXTRA)
        why = extra.get("why", "").strip()
        extras.append(Extra(extra["player"] - 1, terms[0], extra["kind"] == "bonus", why))
    return tuple(extras)


def _read_colour(deal: GivenEnding, setting: Setting) -> str | None:
    rules, indicator, colour = setting.rules, setting.indicator, deal.get("indicator_colour")
    if indicator and colour and colour != indicator.colour:
        raise bad_field("indicator_colour", "scoring.other-colour", tile=indicator)
    is_needed = rules.coloured_doubles and rules.scoring == "points" and "finisher" in deal
    if is_needed and not (indicator or colour):
        raise bad_field("indicator_colour", "scoring.needs-colour")
    return indicator.colour if indicator else colour


def _read_hand(
    player: GivenPlayer, seat: int, name: str, ending: Ending, setting: Setting, held: list[Tile]
) -> Hand:
    """`held` gathers the tiles of all the racks, which come out of one box."""
    finished = seat == ending.finisher
    rack = read_rack(player.get("rack"), setting)
    held += rack
    with in_field("rack"):
        setting.check_copies(held)
        terms = read_terms(player.get("left", 0))
        counted, stated = rack_sum(rack, setting), sum(terms)
    if counted and stated and counted != stated:
        raise bad_field("left", "scoring.other-sum", name=name, counted=counted, stated=stated)
    left = counted or stated
    opened = player.get("opened") or ("melds" if finished or left else "none")
    if finished and opened == "none" and not ending.elden:
        raise bad_field("opened", "scoring.finisher-not-opened", name=name)
    if finished and left:
        raise bad_field("rack", "scoring.finisher-holds", name=name)
    rules = setting.rules
    if ending.elden and not finished and opened != "none" and not rules.elden_after_openings:
        raise bad_field("opened", "scoring.elden-opened", name=name)
    is_counted = opened != "none" and not rules.are_allies(seat, ending.finisher)
    if is_counted and not left:
        raise bad_field("rack", "scoring.no-rack", name=name)
    costs = tuple(tile_cost(tile, setting) for tile in rack)
    okeys = _read_okeys(player, name, rack, terms) if is_counted and rules.held_okey_flat else 0
    fines = Fines(**player.get("fines", {}))
    return Hand(opened, left, fines, costs, okeys, player.get("taken_discard", 0))


def _read_okeys(player: GivenPlayer, name: str, rack: Sequence[Tile], terms: list[int]) -> int:
    """A bare 110 may be an okey and a nine, or neither. `9 + 101` shows which."""
    given, left = player.get("okeys"), sum(terms)
    if rack:
        possible = [rack.count(OKEY)]
    elif given is None and len(terms) > 1 and max(terms) <= OKEY_IN_RACK:
        possible = [terms.count(OKEY_IN_RACK)]
    else:
        possible = list(range(left // OKEY_IN_RACK + 1))
    if given is None and len(possible) > 1:
        raise bad_field("okeys", "scoring.needs-okeys", name=name, left=left)
    if given is not None and given not in possible:
        raise bad_field("okeys", "scoring.other-okeys", name=name, cost=OKEY_IN_RACK)
    return possible[0] if given is None else given


def read_terms(left: int | str) -> list[int]:
    """The numbers of a rack's sum."""
    numbers = _numbers_in(left)
    if not 0 <= sum(numbers) <= LARGEST_SUM:
        raise bad_field("left", "scoring.bad-sum", most=LARGEST_SUM)
    return numbers


def _numbers_in(given: int | str) -> list[int]:
    """What is neither a whole number nor a list of them gives -1."""
    is_sum = isinstance(given, str) and not _THOUSANDS.search(given)
    terms = _BETWEEN_TERMS.sub(" ", str(given)).split() if is_sum else [""]
    if all(term.isdecimal() and len(term) < 9 for term in terms):
        return list(map(int, terms))
    return [given if type(given) is int else -1]
