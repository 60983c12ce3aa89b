"""After a deal: what each of a seat's decisions gave away, and how much of the result was luck."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from okey.errors import Note
from okey.explain.advice import faults_14, faults_101
from okey.explain.advice.faults import fault_of
from okey.explain.advice.hints import hint
from okey.explain.advice.model import Advice, said
from okey.explain.advice.reasons import reason_for
from okey.game import Act, Deal, Draw, Event, PutBack, Show, Take, position_of, replayed
from okey.moves import Discard
from okey.odds.model import Forecast, lead
from okey.odds.options import Grade, Odds, Option, graded
from okey.position import OWN, Position
from okey.scoring import Ending, score_deal

MOST_MOMENTS = 3


class Decision(NamedTuple):
    """What a player saw before the move at this place in the log, and what they then did."""

    at: int
    position: Position
    played: tuple[Act, ...]
    label: Note
    loss: float
    error: float
    grade: Grade
    better: Advice | None = None
    """None where the choice was good."""


class Point(NamedTuple):
    """Where the player stood after a turn. Turn 0 is before their first decision."""

    at: int
    turn: int
    value: int
    """The exact measure of the rack."""
    forecast: Forecast


class Review(NamedTuple):
    measure: Note
    progress: tuple[Point, ...]
    decisions: tuple[Decision, ...]
    result: float | None
    """The seat's lead, once the deal is over and all its turns are graded."""

    @property
    def given_away(self) -> float:
        return sum(decision.loss for decision in self.decisions)

    @property
    def luck(self) -> float | None:
        """What the deal, the draws and the other players did for the result."""
        return None if self.result is None else self.result + self.given_away

    @property
    def moments(self) -> list[Decision]:
        """The costliest faults. A chance that was missed turn after turn counts once."""
        different: dict[object, Decision] = {}
        for decision in sorted(self.decisions, key=lambda decision: -decision.loss):
            if decision.better:
                note = decision.better.note
                different.setdefault(
                    (note.key, note.particulars.get("tile"), note.reason), decision
                )
        return list(different.values())[:MOST_MOMENTS]

    @property
    def summary(self) -> Note:
        if len(self.progress) < 2:
            return said("no-turns", "review-no-turns")
        if moments := self.moments:
            return said("moments", "review-moments", count=len(moments))
        is_unlucky = self.result is not None and self.result < 0
        return said("nothing-missed", "review-unlucky" if is_unlucky else "review-clean")


class Reviewer:
    """The deal is only replayed here. Each choice is judged from the view that came before it.

    Graded turns are kept, so that a long review can be asked for a few turns at a time.
    """

    def __init__(self, deal: Deal, seat: int) -> None:
        self._deal, self._seat, self.rules = deal, seat, deal.rules
        self._positions = [position_of(so_far, seat) for so_far in replayed(deal)]
        self._measure = (faults_101 if deal.rules.is_101 else faults_14).progress
        self.turns = list(self._whole_turns())
        self._graded: list[tuple[Point, list[Decision]]] = []
        first = (
            self._positions[self.turns[0].start]
            if self.turns
            else self._positions[0]._replace(phase="draw")
        )
        odds = Odds(first)
        self.stake = odds.stake
        self._start = Point(0, 0, self._measure(self._positions[0]), odds.best.choice.forecast)

    def review(self, turns: int | None = None) -> Review:
        """Of the seat's first turns, or of all."""
        wanted, deal = self.turns[:turns], self._deal
        for turn in wanted[len(self._graded) :]:
            self._graded.append(self._turn(turn))
        graded, result = self._graded[: len(wanted)], None
        if deal.ending and wanted == self.turns:
            result = lead(score_deal(deal.ending, deal.rules).totals, self._seat, deal.rules)
        return Review(
            said("measure", "measure-101" if deal.rules.is_101 else "measure-14"),
            (self._start, *(point for point, _ in graded)),
            tuple(decision for _, decisions in graded for decision in decisions),
            result,
        )

    def _whole_turns(self) -> Iterator[range]:
        log, positions = self._deal.log, self._positions
        for mover, places in groupby(range(len(log)), key=lambda at: log[at].seat):
            first, *rest = places
            end = first + len(rest) + 1
            if mover == self._seat and positions[end].turns > positions[first].turns:
                yield range(first, end)

    def _turn(self, turn: range) -> tuple[Point, list[Decision]]:
        log, positions = self._deal.log, self._positions
        decisions, start = [], turn.start
        draws = [at for at in turn if isinstance(log[at].move, Draw | Take)]
        if positions[turn.start].offer:
            odds = Odds(positions[turn.start])
            if len(odds.options) > 1:
                move = log[draws[-1]].move
                decisions.append(_decision(turn.start, odds, odds.of([move]), (move,)))
        for at in turn:
            event = log[at]
            # Any fine but a played discard's is for a failed opening, which starts the play anew.
            is_fined_discard = isinstance(event.move, Discard) and at == turn[-1]
            failed = bool(event.fine) and not is_fined_discard
            if failed:
                decisions.append(self._failed_opening(start, log[start : at + 1]))
            if failed or isinstance(event.move, Draw | Take | PutBack):
                start = at + 1
        moves = tuple(event.move for event in log[start : turn.stop])
        if positions[turn[-1]].may_show:
            decisions.append(self._missed_show(turn[-1]))
        odds = Odds(positions[start])
        played = odds.of(moves)
        if len(odds.options) > 1:
            decisions.append(_decision(start, odds, played, moves))
        end = positions[turn.stop]
        return Point(turn.stop, end.turns, self._measure(end), played.choice.forecast), decisions

    def _failed_opening(self, at: int, events: Sequence[Event]) -> Decision:
        position, fine = self._positions[at], events[-1].fine
        why = said("failed-opening", "failed-opening", fine=fine)
        loss = -lead([fine, 0, 0, 0], OWN, self.rules)
        better = Advice(why, hint(Odds(position)).moves, proved=True)
        played, label = tuple(event.move for event in events), said("", "label-failed-opening")
        return Decision(at, position, played, label, loss, 0, graded(loss, self.stake), better)

    def _missed_show(self, at: int) -> Decision:
        position, rules = self._positions[at], self.rules
        why = said("missed-show", "missed-show", tile=position.setting.indicator)
        loss = lead(score_deal(Ending(shown=OWN), rules).totals, OWN, rules)
        better, label = Advice(why, (Show(),), proved=True), said("", "label-missed-show")
        played = (self._deal.log[at].move,)
        return Decision(at, position, played, label, loss, 0, graded(loss, self.stake), better)


def _decision(at: int, odds: Odds, option: Option, played: tuple[Act, ...]) -> Decision:
    if played == (Take(),):
        # The option goes on as the coach would. What the player did next is a decision of its own.
        label = said("take", "label-take", tile=odds.position.offer)
    else:
        label = reason_for(odds.position, option.choice).label
    better = None if option.is_good else fault_of(odds, option)
    return Decision(
        at, odds.position, played, label, option.loss, option.error, option.grade, better
    )
