"""Starts, plays or replays a whole game, as seat 1 of 4."""

from typing import Annotated, NotRequired

from okey.api.fields import meld_codes
from okey.api.game_position import GamePosition, position_fields
from okey.api.games import DealNumber, read_act
from okey.api.turns import Effect, effect_fields
from okey.bots import Level, play_turn
from okey.errors import Note, bad_field
from okey.explain.game import said, seat_name
from okey.game import READER, Deal, Game, rewound, step, write_record
from okey.messages import say
from okey.moves import Place, play
from okey.reading.decoding import CHECKED_LATER
from okey.reading.fields import Codes, within
from okey.reading.games import GameFields, read_game, read_moment, read_new_game
from okey.reading.moves import GameMove

_MOST_MOVES = 60
"""More than any turn needs. Each move adds a whole position to the reply."""


class GameRequest(GameFields, total=False):
    """A `record`, or a `seed` for a new game. The fields after `deals` apply in their order."""

    deal: DealNumber
    at: Annotated[int, CHECKED_LATER]
    """Goes back to this many moves into the deal."""
    next_deal: bool
    back: bool
    """Takes back seat 1's last move."""
    moves: list[GameMove]
    """Seat 1's moves, played up to the first that is refused."""
    bot: Level
    """Plays the turn of whoever is to move."""
    guide: bool
    """Adds tips for a newcomer to each position."""


class GameVerdict(Effect):
    """On the last move that was tried."""

    legal: bool
    reason: NotRequired[str]
    message: NotRequired[str]
    meld: NotRequired[Codes]


class GameReply(GameVerdict):
    record: str
    frames: list[GamePosition]
    """The positions after the earlier moves of this request."""
    position: GamePosition
    lengths: list[int]
    """The number of moves in each deal of the record that was sent."""


def answer(request: GameRequest, lang: str) -> GameReply:
    if "record" in request:
        whole = read_game(request["record"])
        game = read_game(request["record"], request.get("deal"))
    else:
        game = whole = read_new_game(request)
    game = _moved_in_time(request, game)
    deals, verdict = _readers_moves(request.get("moves", []), game.deal, lang)
    if "bot" in request and verdict["legal"]:
        deals += play_turn(deals[-1] if deals else game.deal, request["bot"])
    *earlier, game = [game._replace(deal=deal) for deal in deals] or [game]
    guide = request.get("guide", False)
    return {
        "record": write_record(game),
        **verdict,
        "frames": [position_fields(frame, lang, guide=guide) for frame in earlier],
        "position": position_fields(game, lang, guide=guide),
        "lengths": [*(len(played.deal.log) for played in whole.past), len(whole.deal.log)],
    }


def _moved_in_time(request: GameRequest, game: Game) -> Game:
    game = game._replace(deal=read_moment(request, game.deal))
    if request.get("next_deal"):
        if game.score is None or game.is_over:
            raise bad_field("next_deal", "game.no-next-deal")
        game = game.next_deal()
    if request.get("back"):
        own = [at for at, event in enumerate(game.deal.log) if event.seat == READER]
        if not own:
            raise bad_field("back", "game.nothing-to-take-back")
        game = game._replace(deal=rewound(game.deal, own[-1]))
    return game


def _readers_moves(moves: list[GameMove], deal: Deal, lang: str) -> tuple[list[Deal], GameVerdict]:
    if len(moves) > _MOST_MOVES:
        raise bad_field("moves", "game.too-many-moves", limit=_MOST_MOVES)
    deals: list[Deal] = []
    verdict: GameVerdict = {"legal": True}
    for index, move in enumerate(moves):
        with within("moves", index):
            act = read_act(move, deal)
        if deal.seat != READER and deal.phase != "over":
            act = said("not-your-turn", who=seat_name(deal.seat))
        if isinstance(act, Note):
            return deals, _verdict(False, act, lang)
        legal, why, after = step(deal, act)
        verdict = _verdict(legal, why, lang)
        if not legal:
            break
        if deal.turn and isinstance(act, Place) and (placed := play(deal.turn, act)).placing:
            meld = meld_codes(placed.placing.meld)
            verdict = {**verdict, **effect_fields(deal.turn, act, placed), "meld": meld}
        deal = after
        deals.append(deal)
        # A fined opening is played, but the moves that were to follow it make no sense now.
        if why.reason == "below-threshold":
            break
    return deals, verdict


def _verdict(legal: bool, why: Note, lang: str) -> GameVerdict:
    return {"legal": legal, "reason": why.reason, "message": say(why, lang)}
