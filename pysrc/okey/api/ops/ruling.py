"""The verdict that settles an argument about a position, and the house rules that decide it."""

from typing import NotRequired

from okey.api.fields import Explained, explain, value_label
from okey.errors import in_field
from okey.explain.ruling import deciding, ruling
from okey.messages import phrase
from okey.reading.moves import TurnMove, read_moves
from okey.reading.positions import PositionFields, read_whole_position


class RulingRequest(PositionFields):
    played: NotRequired[list[TurnMove]]
    """In 101, moves of this turn. The last of them is then what is judged."""


class RulingReply(Explained):
    allowed: bool
    """Whether the move is legal and free of a fine, the discard may be taken, or the rack opens,
    finishes or wins."""
    deciding: list[str]
    """Each changed switch without which the verdict would be another."""
    rule: str
    """The rules, and those switches, in words."""


def answer(request: RulingRequest, lang: str) -> RulingReply:
    position = read_whole_position(request)
    moves = read_moves(request.get("played", []), "played", position.setting)
    with in_field("played"):
        allowed, why = ruling(position, moves)
    keys, rules = deciding(position, moves), position.rules
    sentences = []
    for key in keys:
        rule, about = phrase(f"rules.{key}", lang), phrase(f"rules.{key}-about", lang)
        value = value_label(key, rules.changes[key], lang)
        sentences.append(phrase("ruling.decided", lang, rule=rule, value=value, about=about))
    if rules.changes and not keys:
        sentences = [phrase("ruling.usual", lang)]
    under = phrase("ruling.under", lang, preset=phrase(f"rules.{rules.preset}", lang))
    return {
        "allowed": allowed,
        **explain(why, lang),
        "deciding": keys,
        "rule": " ".join([under, *sentences]),
    }
