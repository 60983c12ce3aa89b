"""A rack's risk, a deal's score and a match's standing in words, and what a sheet must ask."""

from collections.abc import Sequence

from okey.errors import Note, note
from okey.moves import Turn
from okey.rules import SEATS, Rules
from okey.scoring import OKEY_IN_RACK, DealScore, Ending, Standing, fines_in_force, turn_penalty
from okey.tiles import OKEY


def at_risk(turn: Turn) -> Note:
    if turn.finished:
        return note("finished", "turn.nothing-at-risk")
    case: str = "okeys" if turn.opened == "melds" and OKEY in turn.rack else turn.opened
    if turn.opened == "pairs" and OKEY in turn.rack and turn.setting.rules.held_okey_flat:
        case = "pairs-flat"
    return note("at-risk", f"turn.at-risk-{case}", penalty=turn_penalty(turn), okey=OKEY_IN_RACK)


def deal_summary(ending: Ending, score: DealScore, names: Sequence[str]) -> Note:
    if score.void and ending.finisher is not None:
        what = score.items[0][0].note
    elif ending.finisher is None:
        what = note("nobody-finished", "scoring.nobody-finished")
    else:
        what = note("finished", "scoring.someone-finished", name=names[ending.finisher])
    return note(what.reason, "scoring.summary", what=what, scores=score.totals)


def match_summary(now: Standing, played: int, rules: Rules, names: Sequence[str]) -> Note:
    news = _who_leads(now, rules, names)
    if now.counted < played:
        return note(news.reason, "scoring.later-deals", what=news, last=now.counted)
    return news


def what_counts(rules: Rules) -> list[str]:
    """The ways of ending a deal, and the kinds of fine, that change a score under these rules."""
    if rules.is_101:
        switched = fines_in_force(rules)._replace(others=False)
        fined = (kind for kind, applies in switched._asdict().items() if applies)
        more = {
            "okeys": rules.held_okey_flat,
            "taken_discard": rules.taken_discard_fine,
            "elden_after_openings": rules.elden_after_openings,
        }
        return ["finisher", "with_okey", "elden", "players", *fined, *filter(more.get, more)]
    if rules.scoring == "deals":
        return ["finisher"]
    colour = ["indicator_colour"] * rules.coloured_doubles
    return ["finisher", "with_okey", *["seven_pairs"] * rules.seven_pairs, "shown", *colour]


def _who_leads(now: Standing, rules: Rules, names: Sequence[str]) -> Note:
    if len(now.leaders) == SEATS:
        return note("level", "scoring.level")
    reason = "match-over" if now.over else "lowest-leads" if rules.is_101 else "highest-leads"
    leaders = [names[seat] for seat in now.leaders]
    return note(reason, f"scoring.{reason}", names=leaders, count=len(leaders))
