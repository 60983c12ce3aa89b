"""A game as the reader sees it, in a reply. Other racks appear only once the deal is over."""

from okey.api import game_words
from okey.api.acts import READER, act_json
from okey.api.positions import table_codes
from okey.api.request import Reply, Request
from okey.game import Deal, Game, View, view_of
from okey.game.arranging import counts_pairs
from okey.moves import Lay, Place
from okey.rules import FINE, SEATS
from okey.scoring import DealScore, side_total
from okey.tiles import FALSE_JOKER, Piece, codes, in_order


def position_fields(request: Request, game: Game) -> Reply:
    deal, rules = game.deal, game.deal.rules
    view, score, totals = view_of(deal, READER), game.score, game.standing.totals
    indicator, okey = deal.setting.indicator, deal.setting.okey
    round_of = game_words.round_of(game)
    fields = {
        "rules": {"preset": rules.preset, **rules.changes},
        "preset": rules.preset,
        "counts_pairs": counts_pairs(rules),
        "deal": deal.number,
        "at": len(deal.log),
        "round": round_of and request.say(round_of),
        "turn": deal.turns + (score is None),
        "turn_limit": rules.turn_limit,
        "indicator": indicator and indicator.code,
        "okey": okey and okey.code,
        "false_joker": Piece(FALSE_JOKER, deal.setting.face(FALSE_JOKER)).code,
        "mover": view.mover + 1,
        "phase": view.phase,
        "rack": codes(view.rack),
        "stock": view.stock_left,
        "seats": [_seat_fields(request, deal, view, seat, totals[seat]) for seat in range(SEATS)],
        "table": table_codes(view.table),
        "can": _possible(game, view),
        "prompt": request.say(game_words.headline(game) if score else game_words.prompt(view)),
        "event": _event_fields(request, deal) if deal.log else None,
        "result": score and _result_fields(request, game, score),
    }
    if request.flag("guide") and view.mover == READER and score is None:
        fields["guide"] = [
            {"topic": topic, "id": tip.reason, "message": request.say(tip)}
            for topic, tip in game_words.tips(view)
        ]
    return fields


def _seat_fields(request: Request, deal: Deal, view: View, seat: int, total: int) -> Reply:
    return {
        "name": request.say(game_words.seat_name(seat)),
        "partner": seat != READER and deal.rules.are_allies(seat, READER),
        "count": view.counts[seat],
        "pile": codes(view.piles[seat]),
        "picked": codes(view.pick_ups(seat)),
        "opened": view.opened[seat],
        "fines": sum(deal.fines[seat]) * FINE,
        "total": total,
    }


def _possible(game: Game, view: View) -> list[str]:
    """The kinds of move that are worth offering. The rules still judge each one."""
    if view.phase == "over":
        return [] if game.is_over else ["next-deal"]
    drawing, playing = (view.mover == READER and view.phase == now for now in ("draw", "play"))
    laying = view.turn is not None
    possible = {
        "show": view.may_show,
        "draw": drawing,
        "take": view.offer is not None,
        "put-back": laying and view.taken is not None,
        "take-up": laying and game.deal.untouched is not None,
        "meld": laying,
        "place": laying,
        "win": playing and not laying,
        "discard": playing,
        "back": any(event.seat == READER for event in view.log),
    }
    return [name for name, holds in possible.items() if holds]


def _event_fields(request: Request, deal: Deal) -> Reply:
    event = deal.log[-1]
    failed = event.note.reason == "below-threshold"
    fields = {
        "seat": event.seat + 1,
        "do": "take-up" if failed else act_json(event.move)["do"],
        "fine": event.fine,
        "message": " ".join(map(request.say, game_words.retold(deal))),
    }
    if event.tile:
        fields["tile"] = event.tile.code
    if isinstance(event.move, Lay | Place) and not failed:
        fields["to"] = event.move.to if isinstance(event.move, Place) else len(deal.table)
    return fields


def _result_fields(request: Request, game: Game, score: DealScore) -> Reply:
    deal, news = game.deal, game_words.match_news(game)
    finisher = deal.ending.finisher if deal.ending else None
    racks = [[codes(in_order(rack))] if rack else [] for rack in deal.racks]
    if finisher is not None:
        racks[finisher] = table_codes(deal.winning)
    return {
        "outcome": deal.outcome,
        "void": score.void,
        "finisher": None if finisher is None else finisher + 1,
        "message": request.say(game_words.headline(game)),
        "seats": [
            {
                "items": [{"points": item.points, **request.explain(item.note)} for item in items],
                "points": points,
                "rack": rack,
            }
            for items, points, rack in zip(score.items, score.totals, racks, strict=True)
        ],
        "sides": _sides(request, game),
        "match_over": game.is_over,
        "leaders": [seat + 1 for seat in game.standing.leaders],
        "match_message": news and request.say(news),
    }


def _sides(request: Request, game: Game) -> list[Reply]:
    """What each pair of partners has together."""
    rules, totals = game.deal.rules, game.standing.totals
    return [
        {
            "name": request.say(game_words.side_name(seat)),
            "total": side_total(totals, seat, rules),
        }
        for seat in range(SEATS // 2 if rules.partners else 0)
    ]
