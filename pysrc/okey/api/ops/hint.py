"""The coach's advice to seat 1, which is to move, from what that seat can see."""

from okey.api.choices import Depth, Guesses, Unit, WeighedChoice, choice_fields
from okey.api.games import (
    Advised,
    RecordRequest,
    act_fields,
    advice_fields,
    movers_position,
    read_deal,
)
from okey.bots.deeper import odds_of
from okey.explain.advice.hints import hint
from okey.game.options import tiles_used
from okey.reading.fields import Codes
from okey.reading.moves import GameMove
from okey.tiles import codes

_CHOICES_SHOWN = 3


class HintRequest(RecordRequest, total=False):
    guesses: Guesses


class HintReply(Advised, Depth):
    moves: list[GameMove]
    """The draw, or once that is made, the rest of the turn."""
    tiles: Codes
    """Those on the rack that the moves use."""
    choices: list[WeighedChoice]
    """Up to three, as `odds` gives them. The first is the one advised."""
    unit: Unit


def answer(request: HintRequest, lang: str) -> HintReply:
    odds = odds_of(movers_position(read_deal(request)), request.get("guesses", 0))
    position, advice = odds.position, hint(odds)
    return {
        "moves": [act_fields(move) for move in advice.moves],
        "tiles": codes(tiles_used(advice.moves, position)),
        **advice_fields(advice, lang),
        "choices": [choice_fields(odds, option, lang) for option in odds.top(_CHOICES_SHOWN)],
        "guesses": odds.guesses,
        "most_guesses": odds.most_guesses,
        "unit": position.rules.scoring,
    }
