"""`game-rack`: count seat 1's rack as its player has arranged it.

Takes `record`, and `rows`: a list of tiles for each unbroken row on the rack.

Gives `melds`, each with its `row` and `start` (counting from 1), `length` and, in 101, `points`;
`counts`, each a `label`, a `value`, what is `needed` and whether that is `reached`; `moves`, which
lay those melds if the rules allow it; `opens`, if they would open; `wins`, if the arrangement
finishes a 14-tile deal; `playable`, for each tile that fits the table, the numbers of the melds
that would accept it; and a `message`.
"""

from collections import Counter

from okey.api.acts import READER, act_json, read_game
from okey.api.game_words import said
from okey.api.positions import read_melds_as_written
from okey.api.request import Reply, Request
from okey.game import Deal
from okey.game.arranging import Span, counts_pairs, spans_in
from okey.moves import Lay, Turn, play
from okey.placing import accepts
from okey.scoring import turn_penalty
from okey.solver.win import Study
from okey.tiles import in_order

_CHANCE_PAIRS = 3


def answer(request: Request) -> Reply:
    deal = read_game(request).deal
    setting = deal.setting
    written = read_melds_as_written(request, "rows", setting) if request.value("rows") else []
    rows = [tuple(piece.tile for piece in row) for row in written]
    if strangers := list(Counter(sum(rows, ())) - Counter(deal.racks[READER])):
        raise request.fault("rows", "turn.not-in-rack", tiles=strangers)
    melds = spans_in(rows, setting, pairs=False)
    pairs = spans_in(rows, setting, pairs=True) if counts_pairs(deal.rules) else []
    read = _in_101 if deal.rules.is_101 else _in_14_tile_game
    spans, fields = read(request, deal, melds, pairs)
    return {
        "melds": [
            {
                "row": row + 1,
                "start": start + 1,
                "length": len(meld.tiles),
                "points": meld.points if deal.rules.is_101 and meld.kind != "pair" else None,
            }
            for row, start, meld in spans
        ],
        "moves": [],
        "opens": False,
        "wins": False,
        "playable": {},
        "message": request.say(said("rack-arrange")),
    } | fields


def _count(request: Request, name: str, value: int, needed: int | None = None) -> Reply:
    reached = needed is not None and value >= needed
    label = request.say(said(f"count-{name}"))
    return {"label": label, "value": value, "needed": needed, "reached": reached}


def _clear_of(first: list[Span], second: list[Span]) -> list[Span]:
    """The first spans, then those of the second that share no tile with them."""
    used = {place for span in first for place in span.places}
    return [*first, *(span for span in second if not span.places & used)]


def _marked(melds: list[Span], pairs: list[Span]) -> list[Span]:
    """Pairs are marked only if the player seems to be after them: a few meet by chance."""
    in_melds = sum(len(span.meld.tiles) for span in melds)
    by_pairs = not melds or (len(pairs) > _CHANCE_PAIRS and 2 * len(pairs) > in_melds)
    return _clear_of(pairs, melds) if by_pairs else melds


def _in_14_tile_game(
    request: Request, deal: Deal, melds: list[Span], pairs: list[Span]
) -> tuple[list[Span], Reply]:
    size, rack = deal.rules.rack_size, deal.racks[READER]
    in_melds = sum(len(span.meld.tiles) for span in melds)
    in_pairs = 2 * len(pairs)
    # All fifteen tiles can be in melds that leave none to discard.
    wins = max(in_melds, in_pairs) >= size and not Study(rack, deal.setting).away
    counts = [_count(request, "tiles", min(in_melds, size - (not wins)), size)]
    if deal.rules.seven_pairs:
        counts.append(_count(request, "pairs", len(pairs), size // 2))
    message = request.say(said("rack-wins" if wins else "rack-arrange"))
    return _marked(melds, pairs), {"counts": counts, "wins": wins, "message": message}


def _in_101(
    request: Request, deal: Deal, melds: list[Span], pairs: list[Span]
) -> tuple[list[Span], Reply]:
    rack, setting = deal.racks[READER], deal.setting
    turn = deal.turn if deal.seat == READER else None
    turn = turn or Turn(setting, rack, deal.table, deal.opened[READER], deal.last_opening)
    takers = {
        tile.code: [to for to, meld in enumerate(deal.table, 1) if accepts(meld, tile, setting)]
        for tile in in_order(set(rack))
    }
    fields: Reply = {"playable": {code: melds for code, melds in takers.items() if melds}}
    if turn.opened != "none" or turn.reaches_opening:
        by_pairs = turn.opened == "pairs" or turn.laid.pairs
        spans, _ = _layable(turn, pairs if by_pairs else _clear_of(melds, pairs))
        opened = turn._replace(opened="pairs" if by_pairs else "melds")
        at_risk = _count(request, "at-risk", turn_penalty(opened))
        return spans, fields | {"counts": [at_risk], "moves": _moves(spans)}

    needed = turn.needed._replace(points=max(turn.needed.points, 1))
    points = turn.laid.points + sum(span.meld.points for span in melds)
    pair_count = turn.laid.pairs + len(pairs)
    fields["counts"] = [
        _count(request, "points", points, needed.points),
        _count(request, "pairs", pair_count, needed.pairs),
    ]
    for spans in (melds, pairs):
        laid, after = _layable(turn, spans)
        if after.reaches_opening:
            return spans, fields | {"moves": _moves(laid), "opens": True}
    short = said("rack-short", laid=points, points=needed.points, pairs=needed.pairs)
    return _marked(melds, pairs), fields | {"message": request.say(short)}


def _layable(turn: Turn, spans: list[Span]) -> tuple[list[Span], Turn]:
    """The spans that the rules let this player lay, one after another, and the turn after them."""
    laid = []
    for span in spans:
        verdict = play(turn, Lay(span.meld.pieces))
        turn = verdict.turn
        if verdict.legal:
            laid.append(span)
    return laid, turn


def _moves(spans: list[Span]) -> list[Reply]:
    return [act_json(Lay(span.meld.pieces)) for span in spans]
