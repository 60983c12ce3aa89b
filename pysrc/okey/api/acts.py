"""A game and its moves out of a request, and those moves into a reply."""

from okey.api.positions import read_tile
from okey.api.request import Reply, Request
from okey.api.turns import move_fields, read_move
from okey.errors import Note, note
from okey.game import Act, Deal, Draw, Game, PutBack, Show, Take, TakeUp, Win, read_record
from okey.moves import Discard, Lay, Place
from okey.solver.win import Study, winning_melds
from okey.tiles import OKEY, Tile, without

READER = 0
"""The seat that requests play and replies describe. In JSON, seats count from 1."""

_PLAIN: dict[str, Act] = {act.do: act for act in (Draw(), Take(), PutBack(), TakeUp(), Show())}


def read_game(request: Request) -> Game:
    """The game in `record`, cut off at the end of `deal`, if that is given."""
    record = request.text("record")
    with request.reading("record"):
        game = read_record(record.strip())
    last = game.deal.number
    return game.up_to(request.integer("deal", 1, last, last))


def read_act(move: Request, deal: Deal) -> Act | Note:
    """The move, or why a declared win is none. The solver arranges the winner's tiles."""
    do = move.choice("do", (*_PLAIN, "win", "place", "meld", "discard"))
    if do == "win":
        return _declared(deal, read_tile(move, "tile", deal.setting) if move.has("tile") else None)
    return _PLAIN.get(do) or read_move(move, deal.setting)


def act_json(act: Act) -> Reply:
    """The move as a request would give it."""
    if isinstance(act, Place | Lay | Discard):
        return move_fields(act)
    return {"do": "win", "tile": act.tile.code} if isinstance(act, Win) else {"do": act.do}


def _declared(deal: Deal, tile: Tile | None) -> Win | Note:
    if deal.rules.is_101 or deal.phase != "play" or (tile and tile not in deal.rack):
        # There is nothing to arrange, and the rules will say why.
        return Win(tile or OKEY, ())
    study = Study(deal.rack, deal.setting)
    if study.away:
        return note("not-a-win", "game.not-a-win", count=study.away)
    tile = tile or study.discards()[0].discard or deal.rack[0]
    melds = winning_melds(without(deal.rack, [tile]), deal.setting)
    if melds is None:
        return note("not-a-win", "game.wrong-discard", tile=tile)
    return Win(tile, tuple(meld.pieces for meld in melds))
