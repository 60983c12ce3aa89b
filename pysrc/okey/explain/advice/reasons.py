"""The odds in words: each choice's reason, and how the first stands to the rest."""

from collections.abc import Sequence

from okey.errors import Note
from okey.explain.advice import reasons_14, reasons_101
from okey.explain.advice.fines import take_up_fine
from okey.explain.advice.model import Advice, Reason, said
from okey.game import Act, PutBack, Take, TakeUp
from okey.odds.model import Choice
from okey.odds.options import Odds
from okey.position import Position


def reason_for(position: Position, choice: Choice) -> Reason:
    explain = reasons_101.reason_for if position.rules.is_101 else reasons_14.reason_for
    reason = explain(position, choice)
    if Take() not in choice.moves:
        return reason
    label = said("take", "label-take", tile=position.offer)
    if choice.plan not in ("discard", "lay"):
        label = said("take", "label-take-then", take=label, then=reason.label)
    return reason._replace(label=label)


def label_of(position: Position, choice: Choice, played: Sequence[Act]) -> Note:
    """A take goes on as the coach would, but what the player does next is a decision of its own."""
    if played[-1] == Take():
        return said("take", "label-take", tile=position.offer)
    return reason_for(position, choice).label


def as_good(odds: Odds) -> Note | None:
    """Names the runner-up, where the coach cannot tell it from the best."""
    rivals = [each for each in odds.options[1:] if each.is_good]
    if odds.position.phase == "draw":
        takes = Take() in odds.best.choice.moves
        rivals = [each for each in rivals if (Take() in each.choice.moves) != takes]
    if not rivals:
        return None
    return said("both-fine", "both-fine", other=reason_for(odds.position, rivals[0].choice).label)


def way_back(position: Position) -> Advice:
    """For a turn of 101 that was begun and cannot be ended."""
    turn = position.turn
    if not any(turn.laid) and turn.taken:
        return Advice(said("put-back", "put-back", tile=turn.taken), (PutBack(),), proved=True)
    fine = take_up_fine(position, turn)
    why = said("not-open", "take-up-fined" if fine else "take-up", fine=fine)
    return Advice(why, (TakeUp(),), proved=True)
