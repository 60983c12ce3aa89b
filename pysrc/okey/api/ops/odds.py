"""What each choice is worth to the player to move, from what that player can see."""

from collections.abc import Sequence
from typing import Annotated, NotRequired, TypedDict, cast

from okey.api.choices import Depth, Guesses, Unit, WeighedChoice, choice_fields
from okey.api.fields import Explained, code_of, table_codes
from okey.api.games import DealNumber, movers_position, read_act
from okey.bots.deeper import odds_of
from okey.errors import Note, bad_field, note
from okey.explain.advice.hints import advice_on, hints_toward
from okey.explain.advice.model import said
from okey.explain.advice.reasons import fault_of, judged, label_of
from okey.game import Act, Deal, Draw, PutBack, Take, TakeUp, Win, step
from okey.messages import phrase, say
from okey.moves import Discard
from okey.odds.options import Odds, Option, unmodelled
from okey.position import Position
from okey.reading.decoding import CHECKED_LATER, Between
from okey.reading.fields import Codes, Request, Tiles, within
from okey.reading.games import read_game, read_moment
from okey.reading.moves import GameMove, after_played, read_moves
from okey.reading.positions import OpeningToBeat, OtherPlayer, PositionFields, read_whole_position
from okey.reading.tiles import read_tiles
from okey.rules import Opened
from okey.solver.grouping import by_runs
from okey.tiles import Tile, codes, in_order

_MOST_MOVES = 40


class OddsRequest(PositionFields, total=False):
    """A `record` in which seat 1 is to move, or a position."""

    record: str
    deal: DealNumber
    at: Annotated[int, CHECKED_LATER]
    """Goes back to this many moves into the deal."""
    played: list[GameMove]
    """A draw, a take, or moves to the end of the turn, to be graded. In a position of 101, the
    choices go on from moves that leave the turn unfinished."""
    top: Annotated[int, Between(1, 1000)]
    """Gives only this many choices, the best of each plan among them."""
    guesses: Guesses
    """Looks a round ahead, on this many guesses at the hidden tiles."""
    discards: Tiles
    """Gives only the best choice that ends with each of these tiles."""


class Assumed(TypedDict, total=False):
    opened: Opened
    seen: Codes
    stock: int
    last_opening: OpeningToBeat
    others: list[OtherPlayer]


class PlayedChoice(WeighedChoice):
    fault: str | None
    """Why the best choice is better, unless this one is fine."""


class OddsPosition(TypedDict):
    """What the player sees. `opened` is null in the 14-tile game."""

    indicator: str | None
    rack: list[Codes]
    """In groups, as a player would stand it."""
    table: list[Codes]
    opened: Opened | None
    others: list[OtherPlayer]
    offer: str | None
    seen: Codes
    picked: Codes
    stock: int


class OddsReply(Explained, Depth):
    scene: OddsPosition
    choices: list[WeighedChoice]
    """Best first. There are none if the turn cannot be ended as it was begun."""
    unit: Unit
    """What `points`, `loss` and `error` count."""
    assumed: Assumed
    """What was taken for each field that a position left out."""
    unmodelled: list[str]
    """Switches that are honoured in this turn's moves, but not in the forecast of later turns."""
    caveats: list[str]
    """Those two in words."""
    hints: list[str]
    """Vaguest first. They lead up to the first choice."""
    played: NotRequired[PlayedChoice]


def answer(request: OddsRequest, lang: str) -> OddsReply:
    given, played = _from_record(request) if "record" in request else _described(request)
    odds = odds_of(given, request.get("guesses", 0))
    position, rules = odds.position, given.rules
    assumed, why = _assumed(given.left_out, position), advice_on(odds)
    reply: OddsReply = {
        "scene": _scene(position),
        "choices": [choice_fields(odds, each, lang) for each in _wanted(request, odds)],
        "reason": why.reason,
        "message": say(why, lang),
        "guesses": odds.guesses,
        "most_guesses": odds.most_guesses,
        "unit": rules.scoring,
        "assumed": assumed,
        "unmodelled": unmodelled(rules),
        "caveats": [say(caveat, lang) for caveat in _caveats(assumed, position, lang)],
        "hints": [say(hint, lang) for hint in hints_toward(odds)],
    }
    if played:
        option = judged(odds, played)
        fault = None if option.is_good else say(fault_of(odds, option).note, lang)
        label = say(label_of(position, option.choice, played), lang)
        reply["played"] = {**choice_fields(odds, option, lang), "label": label, "fault": fault}
    return reply


def _wanted(request: OddsRequest, odds: Odds) -> list[Option]:
    tiles = read_tiles(request.get("discards"), "discards", odds.position.setting)
    if not tiles:
        return odds.top(request.get("top"))
    best: dict[Tile, Option] = {}
    for option in odds.options:
        last = option.choice.moves[-1]
        if isinstance(last, Discard | Win) and last.tile in tiles and last.tile not in best:
            best[last.tile] = option
    for tile in tiles:
        if tile not in best:
            raise bad_field("discards", "coach.not-discarded", tile=tile)
    return list(best.values())


def _scene(position: Position) -> OddsPosition:
    rules, indicator = position.setting
    return {
        "indicator": code_of(indicator),
        "rack": [codes(group) for group in by_runs(position.rack, position.setting) if group],
        "table": table_codes(position.table),
        "opened": position.opened if rules.is_101 else None,
        "others": _others(position),
        "offer": code_of(position.offer),
        "seen": codes(in_order(position.seen)),
        "picked": codes(position.picked),
        "stock": position.stock,
    }


def _others(position: Position) -> list[OtherPlayer]:
    return [{"opened": opened, "tiles": tiles} for opened, tiles in position.others]


def _described(request: OddsRequest) -> tuple[Position, Sequence[Act]]:
    position = read_whole_position(request)
    given = request.get("played", [])
    moves = [
        move
        for move in given
        if move["do"] == "place" or move["do"] == "meld" or move["do"] == "discard"
    ]
    is_in_turn = position.rules.is_101 and position.phase == "play" and moves == given
    for field in ("deal", "at", "played"):
        if field in request and not (field == "played" and is_in_turn):
            raise bad_field(field, "coach.needs-record")
    played = read_moves(moves, "played", position.setting)
    turn = after_played(position.turn, played)
    return (position.after(turn), ()) if played and not turn.discarded else (position, played)


def _from_record(request: OddsRequest) -> tuple[Position, Sequence[Act]]:
    for field in PositionFields.__annotations__:
        if field in request and field not in Request.__annotations__:
            raise bad_field(field, "coach.with-record")
    deal = read_moment(request, read_game(request["record"], request.get("deal")).deal)
    position = movers_position(deal)
    return position, _read_played(request["played"], deal) if "played" in request else ()


def _read_played(given: list[GameMove], deal: Deal) -> list[Act]:
    moves: list[Act] = []
    turns = deal.turns
    for index, each in enumerate(given[:_MOST_MOVES]):
        with within("played", index):
            move = read_act(each, deal)
        if isinstance(move, Note):
            raise bad_field("played", "best.refused", number=index + 1, why=move)
        legal, why, deal = step(deal, move)
        if not legal or why.reason == "below-threshold":
            raise bad_field("played", "best.refused", number=index + 1, why=why)
        moves.append(move)
        if move == Draw() or deal.turns > turns:
            break
    is_undone = any(isinstance(move, PutBack | TakeUp) for move in moves)
    if not moves or is_undone or not isinstance(moves[-1], Draw | Take | Discard | Win):
        raise bad_field("played", "coach.unfinished-choice")
    return moves


def _assumed(left_out: tuple[str, ...], position: Position) -> Assumed:
    usual: Assumed = {"seen": [], "stock": position.stock}
    if position.rules.is_101:
        usual |= {"opened": position.opened, "others": _others(position)}
    if position.rules.escalating:
        usual["last_opening"] = {"points": 0, "pairs": 0}
    return cast(Assumed, {field: value for field, value in usual.items() if field in left_out})


def _caveats(assumed: Assumed, position: Position, lang: str) -> list[Note]:
    others = [tiles for opened, tiles in position.others if opened != "none"]
    caveats = {
        "opened": said("assumed", f"assumed-{'closed' if position.opened == 'none' else 'open'}"),
        "seen": said("assumed", "assumed-seen"),
        "stock": said("assumed", "assumed-stock", stock=position.stock),
        "others": said("assumed", "assumed-others", players=len(others), tiles=max(others))
        if others
        else said("assumed", "assumed-nobody"),
        "last_opening": said("assumed", "assumed-threshold"),
    }
    found = [caveat for field, caveat in caveats.items() if field in assumed]
    if names := [phrase(f"rules.{key}", lang) for key in unmodelled(position.rules)]:
        found.append(note("unmodelled", "coach.unmodelled", names=names))
    return found
