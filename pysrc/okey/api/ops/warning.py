"""`warning`: whether seat 1 is about to be fined, to miss a finish, or to throw a wild tile away.

Takes `record` and `moves`, as the `game` op does. The moves are not played.

Gives `warning`: null, or for the first move that earns one, `move` (its place in the list, from 0),
`reason`, `message`, `lesson` (the path of a page on the site) and `proved` (always true). A move
that the rules refuse earns none, and nothing after a draw is judged, as its tile is still unseen.
"""

from okey.api.acts import READER, read_act, read_game
from okey.api.advice import advice_fields
from okey.api.request import Reply, Request
from okey.coach.advice.warnings import warning
from okey.errors import Note
from okey.game import Draw, step, view_of

_MOST_JUDGED = 30
"""More moves than a rack has tiles. Each costs a search."""


def answer(request: Request) -> Reply:
    deal = read_game(request).deal
    for index, fields in enumerate(request.children("moves")[:_MOST_JUDGED]):
        move = read_act(fields, deal)
        if deal.seat != READER or isinstance(move, Note):
            break
        legal, _, after = step(deal, move)
        if not legal:
            break
        event = after.log[-1] if len(after.log) > len(deal.log) else None
        if advice := warning(view_of(deal, READER), move, event):
            return {"warning": {"move": index, **advice_fields(request, advice)}}
        if isinstance(move, Draw):
            break
        deal = after
    return {"warning": None}
