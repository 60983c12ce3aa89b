"""A deal with open racks: how each rack stands, and the coach's word on any seat's move."""

from typing import NamedTuple

from okey.bots.deeper import odds_of
from okey.explain.advice.hints import hint
from okey.explain.advice.model import Advice
from okey.explain.advice.outlook import grouped
from okey.explain.advice.reasons import judged, reason_for
from okey.explain.advice.review import Decision, Reviewer
from okey.game import Deal, Draw, Event, Show, Take, position_of, rewound
from okey.moves import Turn
from okey.odds.options import Grade
from okey.solver.grouping import by_runs
from okey.tiles import Tiles


class Comment(NamedTuple):
    advice: Advice
    grade: Grade | None
    """None for a move that was forced or undone, where the advice is the coach's hint."""


class Commentary:
    """Each move is graded as its player's own review would grade it, from that seat's view."""

    def __init__(self, deal: Deal) -> None:
        self._deal = deal
        self._reviewers: dict[int, Reviewer] = {}

    def on(self, at: int) -> Comment:
        """The move at this place in the log. A turn's lays and its discard are one decision."""
        event = self._deal.log[at]
        if event.seat not in self._reviewers:
            self._reviewers[event.seat] = Reviewer(self._deal, event.seat)
        decisions = self._reviewers[event.seat].decisions_around(at)
        decision = next((each for each in decisions if _covers(each, at, event)), None)
        if decision and decision.better:
            return Comment(decision.better, decision.grade)
        if decision and (odds := decision.odds):
            option = judged(odds, decision.played)
            return Comment(Advice(reason_for(odds, option), proved=option.proved), decision.grade)
        return Comment(hint(odds_of(position_of(rewound(self._deal, at), event.seat))), None)


def _covers(decision: Decision, at: int, event: Event) -> bool:
    if isinstance(event.move, Draw | Take | Show):
        return decision.played == (event.move,)
    return 0 <= at - decision.at < len(decision.played)


def grouped_rack(deal: Deal, seat: int) -> list[Tiles]:
    """As the coach counts it, by runs or by pairs. The loose tiles are last."""
    rack, setting = deal.racks[seat], deal.setting
    if deal.winning and deal.ending and deal.ending.finisher == seat:
        return [*(meld.tiles for meld in deal.winning), ()]
    if not deal.rules.is_101:
        return by_runs(rack, setting)
    return grouped(Turn(setting, rack, deal.table, deal.opened[seat], deal.to_beat[seat]))
