"""Verdicts and turns into a reply."""

from collections.abc import Sequence
from typing import Literal, NotRequired, TypedDict

from okey.api.fields import Explained, code_of, explain, meld_codes, table_codes
from okey.explain.scores import at_risk
from okey.melds import Meld
from okey.messages import say
from okey.moves import Lay, Move, Opening, Place, Turn, Verdict, ends_left, play
from okey.placing import ACTIONS, Action, End
from okey.reading.fields import Codes
from okey.reading.moves import TurnMove, move_fields
from okey.rules import Opened
from okey.scoring import turn_cost, turn_penalty
from okey.setting import Setting
from okey.tiles import OKEY, Tile, codes


class Effect(TypedDict, total=False):
    """What a legal move did. `ends` and `actions` are listed only where there was a choice."""

    action: Literal[Action, "meld", "discard"]
    end: End
    ends: list[End]
    actions: list[Action]


class Placed(Explained, Effect):
    legal: bool
    meld: Codes
    """The meld afterwards."""


class MeldMade(TypedDict, total=False):
    meld: Codes
    points: int
    """Of a new meld."""


class Step(Explained, Effect, MeldMade):
    """The verdict on a move, and the position that it leaves."""

    move: TurnMove
    legal: bool
    rack: Codes
    table: list[Codes]
    penalty: int
    fine: int


class OpeningFigures(TypedDict):
    points: int
    pairs: int


class OpeningProgress(OpeningFigures):
    needed: OpeningFigures
    opens: bool


class TurnState(TypedDict):
    rack: Codes
    table: list[Codes]
    opened: Opened
    opening: NotRequired[OpeningProgress]
    """Only in a turn that began unopened."""
    discarded: str | None
    finished: bool
    with_okey: bool
    penalty: int
    penalty_message: str
    fine: int
    cost: int


def effect_fields(before: Turn, move: Move, verdict: Verdict) -> Effect:
    if not verdict.legal:
        return {}
    if not (verdict.placing and isinstance(move, Place)):
        return {"action": "meld" if isinstance(move, Lay) else "discard"}
    fields: Effect = {"action": verdict.placing.action}
    if verdict.placing.end:
        fields["end"] = verdict.placing.end
    if move.tile == OKEY and len(ends := ends_left(before, move.to)) > 1:
        fields["ends"] = list(ends)
    if all(play(before, move._replace(action=action)).legal for action in ACTIONS):
        fields["actions"] = list(ACTIONS)
    return fields


def placed_fields(
    setting: Setting,
    meld: Meld,
    move: Place,
    opened: Opened,
    rack: tuple[Tile, ...] | None,
    lang: str,
) -> Placed:
    """The verdict on one tile and one meld. With no rack, the tile is held and not the last."""
    turn = Turn(setting, (move.tile, move.tile) if rack is None else rack, (meld,), opened)
    verdict = play(turn, move)
    return {
        "legal": verdict.legal,
        "meld": meld_codes(verdict.turn.table[0]),
        **explain(verdict.note, lang),
        **effect_fields(turn, move, verdict),
    }


def steps_fields(
    start: Turn, moves: Sequence[Move], verdicts: Sequence[Verdict], lang: str
) -> list[Step]:
    turns = [start, *(verdict.turn for verdict in verdicts)]
    return [_step_fields(*step, lang) for step in zip(turns, moves, verdicts, strict=False)]


def _step_fields(before: Turn, move: Move, verdict: Verdict, lang: str) -> Step:
    return {
        "move": move_fields(move),
        "legal": verdict.legal,
        **explain(verdict.note, lang),
        **effect_fields(before, move, verdict),
        **meld_made(move, verdict),
        "rack": codes(verdict.turn.rack),
        "table": table_codes(verdict.turn.table),
        "penalty": turn_penalty(verdict.turn),
        "fine": verdict.fine,
    }


def meld_made(move: Move, verdict: Verdict) -> MeldMade:
    if verdict.placing:
        return {"meld": meld_codes(verdict.placing.meld)}
    if verdict.legal and isinstance(move, Lay):
        meld = verdict.turn.table[-1]
        return {"meld": meld_codes(meld), "points": meld.points}
    return {}


def opening_fields(opening: Opening) -> OpeningFigures:
    return {"points": opening.points, "pairs": opening.pairs}


def turn_fields(turn: Turn, lang: str) -> TurnState:
    fields: TurnState = {
        "rack": codes(turn.rack),
        "table": table_codes(turn.table),
        "opened": turn.opened,
        "discarded": code_of(turn.discarded),
        "finished": turn.finished,
        "with_okey": turn.with_okey,
        "penalty": turn_penalty(turn),
        "fine": turn.fine,
        "cost": turn_cost(turn),
        "penalty_message": say(at_risk(turn), lang),
    }
    if turn.opened == "none" or any(turn.laid):
        fields["opening"] = {
            **opening_fields(turn.laid),
            "needed": opening_fields(turn.needed),
            "opens": turn.reaches_opening,
        }
    return fields
