"""After a deal: what each of a seat's decisions gave away, its worst habit and its best choice."""

from collections.abc import Iterator, Sequence
from functools import cache, cached_property
from itertools import groupby
from typing import NamedTuple

from okey.bots.deeper import odds_of
from okey.errors import Note
from okey.explain.advice.habits import Habit, costliest_habit
from okey.explain.advice.hints import hint
from okey.explain.advice.model import Advice, said
from okey.explain.advice.reasons import fault_of, judged, label_of, praise_of, rival_of
from okey.game import Act, Deal, Draw, Event, PutBack, Show, Take, position_of, replayed
from okey.moves import Discard
from okey.odds.lookahead import GUESSES
from okey.odds.model import Forecast, lead
from okey.odds.options import Grade, Odds, graded
from okey.odds.ranking import chooser_for
from okey.position import OWN, Position, tiles_on
from okey.rules import Rules
from okey.scoring import Ending, rack_sum, score_deal
from okey.solver.opening import best_opening
from okey.solver.win import study
from okey.tiles import OKEY, without

MOST_MOMENTS = 3
_MOST_DEEPENED = 3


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
    odds: Odds | None = None
    """What graded it. None where the rules alone did."""


class Point(NamedTuple):
    """Where the player stood after a turn. Turn 0 is before their first decision."""

    at: int
    turn: int
    value: int
    """The exact measure of the rack."""
    forecast: Forecast


class Review(NamedTuple):
    rules: Rules
    measure: Note
    progress: tuple[Point, ...]
    decisions: tuple[Decision, ...]
    result: float | None
    """The seat's lead, once the deal is over and all its turns are graded."""
    praise: tuple[int, Note] | None
    """The place in the log of the best decision, and why it was good."""
    guesses: int
    most_guesses: int

    @property
    def given_away(self) -> float:
        return sum(decision.loss for decision in self.decisions)

    @property
    def luck(self) -> float | None:
        """What these tiles and opponents would have given to play without a fault."""
        return None if self.result is None else self.result + self.given_away

    @property
    def moments(self) -> list[Decision]:
        return _faults(self.decisions)[:MOST_MOMENTS]

    @property
    def habit(self) -> Habit | None:
        faults = _faults(self.decisions)
        return costliest_habit(
            ((each.better.note.reason, each.loss) for each in faults if each.better), self.rules
        )

    @property
    def summary(self) -> Note:
        if len(self.progress) < 2:
            return said("no-turns", "review-no-turns")
        if habit := self.habit:
            return habit.note._replace(reason="moments")
        result = self.result or 0
        key = "unlucky" if result < 0 else "earned" if result > 0 else "clean"
        return said("nothing-missed", f"review-{key}")


class Reviewer:
    """The deal is only replayed here. Each choice is judged from the view that came before it.

    Graded turns are kept, so that a long review can be asked for a few turns at a time.
    """

    def __init__(self, deal: Deal, seat: int) -> None:
        self._deal, self._seat, self.rules = deal, seat, deal.rules
        self._positions = [position_of(so_far, seat) for so_far in replayed(deal)]
        self.turns = list(self._whole_turns())
        self._graded = cache(self._turn)
        self._stake = chooser_for(self._positions[0]).stake

    @cached_property
    def _start(self) -> Point:
        dealt = self._positions[0]
        first = self._positions[self.turns[0].start] if self.turns else dealt._replace(phase="draw")
        return Point(0, 0, _measure(dealt), odds_of(first).best.choice.forecast)

    def review(self, turns: int | None = None, guesses: int = 0) -> Review:
        """Of the seat's first turns, or of all. The costliest doubtful faults get the `guesses`."""
        wanted, deal = self.turns[:turns], self._deal
        graded, result = list(map(self._graded, wanted)), None
        if deal.ending and wanted == self.turns:
            result = lead(score_deal(deal.ending, deal.rules).totals, self._seat, deal.rules)
        decisions = [decision for _, decisions in graded for decision in decisions]
        doubtful = [each for each in _faults(decisions) if each.odds and each.odds.most_guesses]
        most = GUESSES if doubtful else 0
        for each in doubtful[:_MOST_DEEPENED] if guesses else ():
            again = _decision(each.at, odds_of(each.position, guesses), each.played)
            decisions[decisions.index(each)] = again
        return Review(
            self.rules,
            said("measure", "measure-101" if deal.rules.is_101 else "measure-14"),
            (self._start, *(point for point, _ in graded)),
            tuple(decisions),
            result,
            _praise(decisions),
            min(guesses, most),
            most,
        )

    def decisions_around(self, at: int) -> list[Decision]:
        """Those of the turn that holds this place in the log."""
        return [each for turn in self.turns if at in turn for each in self._graded(turn)[1]]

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
        ending = self._deal.ending
        finishes = bool(ending and ending.finisher == self._seat and turn.stop == len(log))
        if positions[turn.start].offer:
            odds = odds_of(positions[turn.start])
            if len(odds.options) > 1:
                move = log[draws[-1]].move
                decisions.append(_decision(turn.start, odds, (move,), finishes=finishes))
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
        odds = odds_of(positions[start])
        played = odds.of(moves)
        if len(odds.options) > 1:
            decisions.append(_decision(start, odds, moves, finishes=finishes))
        end = positions[turn.stop]
        return Point(turn.stop, end.turns, _measure(end), played.choice.forecast), decisions

    def _failed_opening(self, at: int, events: Sequence[Event]) -> Decision:
        position, fine = self._positions[at], events[-1].fine
        why = said("failed-opening", "failed-opening", fine=fine)
        loss = -lead([fine, 0, 0, 0], OWN, self.rules)
        better = Advice(why, hint(odds_of(position)).moves, proved=True)
        played, label = tuple(event.move for event in events), said("", "label-failed-opening")
        return Decision(at, position, played, label, loss, 0, graded(loss, self._stake), better)

    def _missed_show(self, at: int) -> Decision:
        position, rules = self._positions[at], self.rules
        why = said("missed-show", "missed-show", tile=position.setting.indicator)
        loss = lead(score_deal(Ending(shown=OWN), rules).totals, OWN, rules)
        better, label = Advice(why, (Show(),), proved=True), said("", "label-missed-show")
        played = (self._deal.log[at].move,)
        return Decision(at, position, played, label, loss, 0, graded(loss, self._stake), better)


def _measure(position: Position) -> int:
    """Tiles from a win; in 101 the points that are neither laid nor, before opening, in a meld."""
    rack, setting = position.rack, position.setting
    if not position.rules.is_101:
        return study(rack, setting).away
    if position.opened != "none":
        return rack_sum(rack, setting)
    spare = without(rack, tiles_on(best_opening(rack, setting).melds))
    return rack_sum((tile for tile in spare if tile != OKEY), setting)


def _decision(at: int, odds: Odds, played: tuple[Act, ...], *, finishes: bool = False) -> Decision:
    """No choice in a turn that `finishes` counts against the player."""
    option = judged(odds, played)
    if finishes and option.grade != "best":
        option = option._replace(loss=0, error=0, grade="fine")
    label = label_of(odds.position, option.choice, played)
    better = None if option.is_good else fault_of(odds, option)
    return Decision(
        at, odds.position, played, label, option.loss, option.error, option.grade, better, odds
    )


def _faults(decisions: Sequence[Decision]) -> list[Decision]:
    return sorted((each for each in decisions if each.better), key=lambda each: -each.loss)


def _is_routine(odds: Odds) -> bool:
    return odds.best.choice.plan == "draw" and not odds.position.rules.is_101


def _praise(decisions: Sequence[Decision]) -> tuple[int, Note] | None:
    """The best choice that was furthest ahead of the next. A finish needs no judgement."""
    found = [
        (each.odds.options[1].loss, each.at, each.odds, rival)
        for each in decisions
        if each.grade == "best" and each.odds and not each.odds.best.proved
        if (rival := rival_of(each.odds)) and not rival.is_good
    ]
    if not found:
        return None
    _, at, odds, rival = max(found, key=lambda each: (not _is_routine(each[2]), each[0]))
    return at, praise_of(odds, rival)
