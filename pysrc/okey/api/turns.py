"""Moves out of a request, and moves, verdicts and turns into a reply."""

from okey.api.limits import LARGEST_NUMBER
from okey.api.positions import meld_codes, read_row, read_tile, table_codes
from okey.api.request import Reply, Request
from okey.errors import Note, note
from okey.melds import Meld
from okey.moves import Discard, Lay, Move, Place, Turn, Verdict, ends_left, play
from okey.placing import ACTIONS, ENDS, Action, End
from okey.rules import Opened
from okey.scoring import OKEY_IN_RACK, turn_cost, turn_penalty
from okey.setting import Setting
from okey.tiles import OKEY, Tile, codes


def read_move(move: Request, setting: Setting) -> Move:
    do = move.choice("do", ("place", "meld", "discard"))
    if do == "meld":
        return Lay(tuple(read_row(move, "tiles", setting)))
    tile = read_tile(move, "tile", setting)
    if do == "discard":
        return Discard(tile)
    return Place(tile, move.integer("to", 1, LARGEST_NUMBER), *read_choices(move))


def read_moves(request: Request, setting: Setting, name: str = "moves") -> list[Move]:
    return [read_move(move, setting) for move in request.children(name)]


def read_choices(request: Request) -> tuple[End | None, Action | None]:
    return request.optional_choice("end", ENDS), request.optional_choice("action", ACTIONS)


def move_fields(move: Move) -> Reply:
    """The move as a request would give it."""
    if isinstance(move, Lay):
        return {"do": "meld", "tiles": codes(move.pieces)}
    if isinstance(move, Discard):
        return {"do": "discard", "tile": move.tile.code}
    choices = {"end": move.end, "action": move.action}
    chosen = {name: value for name, value in choices.items() if value}
    return {"do": "place", "tile": move.tile.code, "to": move.to, **chosen}


def verdict_fields(request: Request, before: Turn, move: Move, verdict: Verdict) -> Reply:
    """`ends` and `actions` are listed only where the player had a choice."""
    fields: Reply = {"legal": verdict.legal, **request.explain(verdict.note)}
    if verdict.placing and isinstance(move, Place):
        action, meld, end, _ = verdict.placing
        fields |= {"action": action, "meld": meld_codes(meld)}
        if end:
            fields["end"] = end
        if move.tile == OKEY and len(ends := ends_left(before, move.to)) > 1:
            fields["ends"] = list(ends)
        if all(play(before, move._replace(action=action)).legal for action in ACTIONS):
            fields["actions"] = list(ACTIONS)
    elif verdict.legal and isinstance(move, Lay):
        meld = verdict.turn.table[-1]
        fields |= {"action": "meld", "meld": meld_codes(meld), "points": meld.points}
    elif verdict.legal:
        fields["action"] = "discard"
    return fields


def placing_fields(
    request: Request,
    setting: Setting,
    meld: Meld,
    move: Place,
    opened: Opened,
    rack: tuple[Tile, ...] | None,
) -> Reply:
    """The verdict on one tile and one meld. With no rack, the tile is held and not the last."""
    turn = Turn(setting, (move.tile, move.tile) if rack is None else rack, (meld,), opened)
    verdict = play(turn, move)
    return {"meld": meld_codes(meld), **verdict_fields(request, turn, move, verdict)}


def steps_fields(
    request: Request, start: Turn, moves: list[Move], verdicts: list[Verdict]
) -> list[Reply]:
    """Each verdict, with its move and the position that it leaves."""
    turns = [start, *(verdict.turn for verdict in verdicts)]
    return [
        {
            "move": move_fields(move),
            **verdict_fields(request, before, move, verdict),
            "rack": codes(verdict.turn.rack),
            "table": table_codes(verdict.turn.table),
            "penalty": turn_penalty(verdict.turn),
            "fine": verdict.fine,
        }
        for before, move, verdict in zip(turns, moves, verdicts, strict=False)
    ]


def turn_fields(request: Request, turn: Turn) -> Reply:
    fields: Reply = {
        "rack": codes(turn.rack),
        "table": table_codes(turn.table),
        "opened": turn.opened,
        "discarded": turn.discarded and turn.discarded.code,
        "finished": turn.finished,
        "with_okey": turn.with_okey,
        "penalty": turn_penalty(turn),
        "fine": turn.fine,
        "cost": turn_cost(turn),
        "penalty_message": request.say(_at_risk(turn)),
    }
    if turn.opened == "none" or any(turn.laid):
        needed = turn.needed._asdict()
        fields["opening"] = turn.laid._asdict() | {"needed": needed, "opens": turn.reaches_opening}
    return fields


def _at_risk(turn: Turn) -> Note:
    if turn.finished:
        return note("finished", "turn.nothing-at-risk")
    case = "okeys" if turn.opened == "melds" and OKEY in turn.rack else turn.opened
    return note("at-risk", f"turn.at-risk-{case}", penalty=turn_penalty(turn), okey=OKEY_IN_RACK)
