"""A game out of a record, or new from a seed."""

from typing import Annotated, Literal

from okey.errors import in_field
from okey.game import Deal, Game, new_game, read_record, rewound
from okey.game.match import LARGEST_SEED, MOST_DEALS, full_match
from okey.reading.decoding import Between, required, whole_number
from okey.reading.fields import Fields, Request
from okey.rules import read_rules


class GameFields(Request, total=False):
    record: str
    seed: Annotated[int, Between(0, LARGEST_SEED)]
    deals: Annotated[int, Between(1, MOST_DEALS)] | Literal["full"]


def read_game(record: str, deal: int | None = None) -> Game:
    with in_field("record"):
        game = read_record(record.strip())
    return game if deal is None else game.up_to(whole_number(deal, 1, game.deal.number, "deal"))


def read_moment(request: Fields, deal: Deal) -> Deal:
    """The deal after as many moves as the field `at` says, or else as it stands."""
    return rewound(deal, whole_number(request.get("at", len(deal.log)), 0, len(deal.log), "at"))


def read_new_game(request: Fields) -> Game:
    rules, deals = read_rules(request.get("rules")), request.get("deals", 1)
    length = full_match(rules) if deals == "full" else deals
    return new_game(rules, required(request.get("seed"), "seed"), length)
