"""A game and its moves out of a request, and those moves and the coach's advice into a reply."""

from typing import Annotated, NotRequired

from okey.api.fields import Explained, explain
from okey.errors import Note, bad_field
from okey.explain.advice.model import Advice
from okey.game import READER, Act, Deal, Draw, PutBack, Show, Take, TakeUp, Win, position_of
from okey.moves import Discard, Lay, Place
from okey.position import Position
from okey.reading.decoding import CHECKED_LATER
from okey.reading.fields import Request
from okey.reading.games import read_game
from okey.reading.moves import GameMove, PlainMove, WinMove, move_fields, read_move
from okey.reading.tiles import read_tile
from okey.solver.declaring import declared_win

DealNumber = Annotated[int, CHECKED_LATER]


class RecordRequest(Request):
    record: str
    deal: NotRequired[DealNumber]
    """The game is cut off at the end of this deal."""


class Advised(Explained):
    lesson: str
    """The path of a page on the site."""
    proved: bool
    """True where exact search settles the advice, false for an estimate."""


_PLAIN: dict[str, Act] = {act.do: act for act in (Draw(), Take(), PutBack(), TakeUp(), Show())}


def read_deal(request: RecordRequest) -> Deal:
    return read_game(request["record"], request.get("deal")).deal


def movers_position(deal: Deal) -> Position:
    """What seat 1 sees, where it is that seat's turn."""
    if deal.phase == "over":
        raise bad_field("record", "game.deal-over")
    if deal.seat != READER:
        raise bad_field("record", "coach.not-your-turn")
    return position_of(deal, READER)


def read_act(move: GameMove, deal: Deal) -> Act | Note:
    """The move, or why a declared win is none."""
    if move["do"] == "win":
        tile = read_tile(move["tile"], "tile", deal.setting) if "tile" in move else None
        return declared_win(deal, tile)
    if move["do"] == "place" or move["do"] == "meld" or move["do"] == "discard":
        return read_move(move, deal.setting)
    return _PLAIN[move["do"]]


def act_fields(act: Act) -> GameMove:
    if isinstance(act, Place | Lay | Discard):
        return move_fields(act)
    if isinstance(act, Win):
        return WinMove(do="win", tile=act.tile.code)
    return PlainMove(do=act.do)


def advice_fields(advice: Advice, lang: str) -> Advised:
    return {**explain(advice.note, lang), "lesson": advice.lesson, "proved": advice.proved}
