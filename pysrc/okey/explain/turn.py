"""What is at stake in a turn of 101."""

from okey.errors import Note, note
from okey.moves import Turn
from okey.scoring import OKEY_IN_RACK, turn_penalty
from okey.tiles import OKEY


def at_risk(turn: Turn) -> Note:
    if turn.finished:
        return note("finished", "turn.nothing-at-risk")
    case: str = "okeys" if turn.opened == "melds" and OKEY in turn.rack else turn.opened
    if turn.opened == "pairs" and OKEY in turn.rack and turn.setting.rules.held_okey_flat:
        case = "pairs-flat"
    return note("at-risk", f"turn.at-risk-{case}", penalty=turn_penalty(turn), okey=OKEY_IN_RACK)
