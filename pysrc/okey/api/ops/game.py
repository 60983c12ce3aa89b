"""`game`: start, play or replay a whole game, as seat 1 of 4. Play runs in the order of the seats.

Takes `record` (a game so far), or else `rules`, `seed` and optional `deals` (1 to 25, default 1,
or `"full"`) for a new one. Then these, each optional, in this order:

- `deal`, `at`: go back to that deal, and to that many moves into it.
- `next_deal`: true to deal again. `back`: true to take back seat 1's last move.
- `moves`: seat 1's moves, up to the first that is refused. Beside those of `replay` there are
  `{"do": "draw"}`, `take`, `put-back` (the taken discard), `take-up` (all that this turn put on
  the table), `show` (the indicator's twin) and `win` (the 14-tile finish; optional `tile`).
- `bot`: `easy`, `medium` or `hard` plays the turn of whoever is to move.
- `guide`: true to add tips for a newcomer to each position.

Gives the new `record`; `legal`, with the `reason` and `message` of the last move tried (and `end`
and `ends` as in `replay`); `position`; `frames`, the positions after the earlier moves of this
request; and `lengths`, the number of moves in each deal of the record sent.

A position has `rules`, `preset`, `counts_pairs`, `deal`, `at`, `round`, `turn`, `turn_limit`,
`indicator`, `okey`, `false_joker` (with the face it plays as), `mover`, `phase` (`draw`, `play`,
`over`), `rack`, `stock`, `table`, `seats` (each `name`, `partner`, `count`, `pile`, `picked`,
`opened`, `fines`, `total`), `can` (the kinds of move on offer), `prompt`, `event` (the last move)
and, once the deal is over, the itemised `result`.

A record that cannot be replayed is the error `bad-record`, or `unknown-version`.
"""

from okey.api.acts import READER, read_act, read_game
from okey.api.game_position import position_fields
from okey.api.game_words import said, seat_name
from okey.api.request import Reply, Request
from okey.api.turns import verdict_fields
from okey.coach.bots import LEVELS, next_moves
from okey.errors import Note
from okey.game import Deal, Game, new_game, read_record, rewound, step, view_of, write_record
from okey.game.match import LARGEST_SEED, MOST_DEALS, full_match
from okey.moves import Place, play

_MOST_MOVES = 60
"""More than any turn needs. Each move adds a whole position to the reply."""


def answer(request: Request) -> Reply:
    if request.has("record"):
        game = read_game(request)
        whole = read_record(request.text("record").strip())
    else:
        game = whole = _new_game(request)
    game = _moved_in_time(request, game)
    deals, verdict = _readers_moves(request, game.deal)
    if request.has("bot") and verdict["legal"]:
        deals += _bots_turn(request, deals[-1] if deals else game.deal)
    *earlier, game = [game._replace(deal=deal) for deal in deals] or [game]
    return {
        "record": write_record(game),
        **verdict,
        "frames": [position_fields(request, frame) for frame in earlier],
        "position": position_fields(request, game),
        "lengths": [*(len(played.deal.log) for played in whole.past), len(whole.deal.log)],
    }


def _new_game(request: Request) -> Game:
    rules = request.rules()
    is_full = request.fields.get("deals") == "full"
    length = full_match(rules) if is_full else request.integer("deals", 1, MOST_DEALS, 1)
    return new_game(rules, request.integer("seed", 0, LARGEST_SEED), length)


def _moved_in_time(request: Request, game: Game) -> Game:
    length = len(game.deal.log)
    game = game._replace(deal=rewound(game.deal, request.integer("at", 0, length, length)))
    if request.flag("next_deal"):
        if game.score is None or game.is_over:
            raise request.fault("next_deal", "game.no-next-deal")
        game = game.next_deal()
    if request.flag("back"):
        own = [at for at, event in enumerate(game.deal.log) if event.seat == READER]
        if not own:
            raise request.fault("back", "game.nothing-to-take-back")
        game = game._replace(deal=rewound(game.deal, own[-1]))
    return game


def _readers_moves(request: Request, deal: Deal) -> tuple[list[Deal], Reply]:
    moves = request.children("moves") if request.has("moves") else []
    if len(moves) > _MOST_MOVES:
        raise request.fault("moves", "game.too-many-moves", limit=_MOST_MOVES)
    deals: list[Deal] = []
    verdict: Reply = {"legal": True}
    for move in moves:
        act = read_act(move, deal)
        if deal.seat != READER and deal.phase != "over":
            act = said("not-your-turn", who=seat_name(deal.seat))
        if isinstance(act, Note):
            return deals, {"legal": False, **request.explain(act)}
        legal, why, after = step(deal, act)
        verdict = {"legal": legal, **request.explain(why)}
        if not legal:
            break
        if deal.turn and isinstance(act, Place):
            verdict = verdict_fields(request, deal.turn, act, play(deal.turn, act)) | verdict
        deal = after
        deals.append(deal)
        # A fined opening is played, but the moves that were to follow it make no sense now.
        if why.reason == "below-threshold":
            break
    return deals, verdict


def _bots_turn(request: Request, deal: Deal) -> list[Deal]:
    level = request.choice("bot", LEVELS)
    deals, turns = [], deal.turns
    while deal.phase != "over" and deal.turns == turns:
        for move in next_moves(view_of(deal, deal.seat), level):
            legal, why, deal = step(deal, move)
            if not legal:
                raise RuntimeError(f"A bot's move was refused: {why.reason}")
            deals.append(deal)
    return deals
