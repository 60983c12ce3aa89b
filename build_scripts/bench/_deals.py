"""Deals played by bots, and the audit that the soak run and the tests make of them."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import chain

from okey.api import handle
from okey.bots import LEVELS, Level, next_moves
from okey.game import Act, Deal, Show, Take, new_game, position_of, step, write_record
from okey.moves import Discard, Lay, Place
from okey.odds.model import lead
from okey.position import Position
from okey.rules import SEATS, Rules
from okey.scoring import score_deal
from okey.tiles import FULL_SET, OKEY, codes

Moves = tuple[Act, ...]
Player = Level | Callable[[Position], Moves]

_MOST_MOVES_IN_A_TURN = 30
_MOST_TURNS = 400


def bot_positions(deal: Deal, players: Sequence[Player]) -> Iterator[Deal]:
    """The position after each move, to the deal's end. A refused move or a stall is an error."""
    moves_in_turn = 0
    while deal.phase != "over":
        position, player = position_of(deal, deal.seat), players[deal.seat]
        moves = next_moves(position, player) if isinstance(player, str) else player(position)
        _require(bool(moves), deal, "a bot has no move")
        for move in moves:
            legal, why, after = step(deal, move)
            _require(legal, deal, f"{move} is refused: {why.reason}")
            moves_in_turn = moves_in_turn + 1 if after.turns == deal.turns else 0
            deal = after
            yield deal
        _require(moves_in_turn < _MOST_MOVES_IN_A_TURN and deal.turns < _MOST_TURNS, deal, "stall")


def played_out(deal: Deal, players: Sequence[Player]) -> Deal:
    *_, last = deal, *bot_positions(deal, players)
    return last


def seated(player: Player, seat: int, others: Player) -> list[Player]:
    return [player if each == seat else others for each in range(SEATS)]


def outcome(deal: Deal, seat: int) -> tuple[float, bool]:
    """Of a deal that is over: the seat's lead, and whether it finished."""
    assert deal.ending is not None
    totals = score_deal(deal.ending, deal.rules).totals
    return lead(totals, seat, deal.rules), deal.ending.finisher == seat


def mixed_table(seed: int) -> list[Level]:
    """Every seating of the strengths comes round once in 256 seeds."""
    return [LEVELS[seed // len(LEVELS) ** seat % len(LEVELS)] for seat in range(SEATS)]


def audited_deal(rules: Rules, seed: int) -> Deal:
    """Play a deal at a mixed table, counting the tiles after every move and checking the score."""
    game = new_game(rules, seed)
    deal = game.deal
    box = Counter(map(deal.setting.as_played, FULL_SET))
    for deal in bot_positions(game.deal, mixed_table(seed)):
        melds = (meld.tiles for meld in deal.table)
        found = Counter(
            chain([deal.setting.indicator], deal.stock, *deal.racks, *deal.piles, *melds)
        )
        _require(found.total() == len(FULL_SET) and found == box, deal, "tiles are lost or made")
    shown = handle({"op": "game", "record": write_record(game._replace(deal=deal))})
    scored = handle(score_request(deal))
    _require(shown["ok"] and scored["ok"], deal, str(shown.get("error") or scored.get("error")))
    points = [seat["points"] for seat in shown["position"]["result"]["seats"]]
    _require(points == scored["scores"], deal, f"the game scores {points}, not {scored['scores']}")
    return deal


def score_request(deal: Deal) -> dict[str, object]:
    """The deal as an onlooker would enter it: from moves and racks, not the game's own books."""
    rules, last = deal.rules, deal.log[-1]
    finished = last.note.reason == "finished"
    request: dict[str, object] = {
        "op": "score",
        "rules": {"preset": rules.preset, **rules.changes},
        "indicator": deal.setting.indicator and deal.setting.indicator.code,
        "finisher": last.seat + 1 if finished else None,
        "with_okey": finished and last.tile == OKEY,
    }
    if not rules.is_101:
        shown = (event.seat + 1 for event in deal.log if event.move == Show())
        pairs = finished and rules.seven_pairs and len(deal.winning) == rules.rack_size // 2
        return request | {"seven_pairs": pairs, "shown": next(shown, None)}
    turn_ends = [at for at, event in enumerate(deal.log[:-1]) if isinstance(event.move, Discard)]
    earlier = deal.log[: max(turn_ends, default=0)]
    laid = [event.move for event in deal.log[len(earlier) :] if isinstance(event.move, Lay)]
    placed = [e for e in deal.log[len(earlier) :] if isinstance(e.move, Place)]
    is_whole = sum(len(move.pieces) for move in laid) == rules.rack_size and not placed
    is_first = not any(isinstance(event.move, Lay) for event in earlier)
    return request | {
        "elden": finished and (is_first or (is_whole and rules.elden_after_openings)),
        "players": [_player(deal, seat) for seat in range(SEATS)],
    }


def _player(deal: Deal, seat: int) -> dict[str, object]:
    events = [event for event in deal.log if event.seat == seat]
    laid = next((event.move.pieces for event in events if isinstance(event.move, Lay)), ())
    return {
        "opened": "none" if not laid else "pairs" if len(laid) == 2 else "melds",
        "rack": codes(deal.racks[seat]),
        "taken_discard": _taken_to_open(deal, seat),
        "fines": {
            "discards": sum(bool(event.fine) for event in events),
            # Whose okey was exchanged is not in the log.
            "exchanged_okeys": deal.fines[seat].exchanged_okeys,
        },
    }


def _taken_to_open(deal: Deal, seat: int) -> int | None:
    """The number of an unfined discard that was taken just before the next player's first meld."""
    taker = (seat + 1) % SEATS
    lays = (at for at, e in enumerate(deal.log) if e.seat == taker and isinstance(e.move, Lay))
    at = next(lays, 0)
    if at < 2 or deal.log[at - 1].move != Take() or deal.log[at - 2].fine:
        return None
    tile = deal.log[at - 1].tile
    return tile and (tile.number or (deal.setting.okey or tile).number)


def _require(holds: bool, deal: Deal, fault: str) -> None:
    if not holds:
        rules = deal.rules
        raise AssertionError(f"{rules.preset} {rules.changes}, seed {deal.seed}: {fault}")
