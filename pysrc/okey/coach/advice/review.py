"""After a deal: one seat's progress, and the moments that cost it most."""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from okey.coach.advice import moments_14, moments_101
from okey.coach.advice.model import Choice, Moment, said
from okey.errors import Note
from okey.game import Deal, Draw, Event, PutBack, Take, View, positions, view_of
from okey.moves import Discard

MOST_MOMENTS = 3


class Point(NamedTuple):
    """The player's measure after a turn. Turn 0 is the rack as dealt."""

    at: int
    turn: int
    value: int


class Review(NamedTuple):
    measure: Note
    progress: tuple[Point, ...]
    moments: tuple[Moment, ...]
    summary: Note


def review(deal: Deal, seat: int) -> Review:
    """The deal is only replayed here. Each choice is judged from the view that came before it."""
    views = [view_of(position, seat) for position in positions(deal)]
    is_101 = deal.rules.is_101
    measure = moments_101.progress if is_101 else moments_14.progress
    progress, found = [Point(0, 0, measure(views[0]))], []
    for turn in _turns(views, deal.log, seat):
        end = turn.at + len(turn.events)
        progress.append(Point(end, views[end].turns, measure(views[end])))
        found += _moments(turn, views)
    moments = _costliest(found)
    name = said("measure", "measure-101" if is_101 else "measure-14")
    return Review(name, tuple(progress), moments, _summary(len(progress) - 1, moments))


def _turns(views: list[View], log: tuple[Event, ...], seat: int) -> Iterator[Choice]:
    """The seat's whole turns. One still being played is left out."""
    for mover, places in groupby(range(len(log)), key=lambda at: log[at].seat):
        first, *rest = places
        end = first + len(rest) + 1
        if mover == seat and views[end].turns > views[first].turns:
            yield Choice(first, views[first], log[first:end])


def _moments(turn: Choice, views: list[View]) -> list[Moment]:
    def part(start: int, stop: int | None = None) -> Choice:
        return Choice(turn.at + start, views[turn.at + start], turn.events[start:stop])

    is_101 = turn.view.setting.rules.is_101
    judge = moments_101 if is_101 else moments_14
    found = [] if is_101 else [moments_14.judge_showing(turn)]
    start = drawn = 0
    for after, event in enumerate(turn.events, 1):
        # Any fine but that of a played discard is for a failed opening, which starts the play anew.
        is_fined_discard = isinstance(event.move, Discard) and after == len(turn.events)
        failed = bool(event.fine) and not is_fined_discard
        if failed:
            found.append(moments_101.judge_failed_opening(part(start, after)))
        if isinstance(event.move, Draw | Take):
            drawn = after
        if failed or isinstance(event.move, Draw | Take | PutBack):
            start = after
    if turn.view.offer:
        found.append(judge.judge_draw(part(0, drawn), turn.view.offer))
    found.append(judge.judge_play(part(start)))
    return [moment for moment in found if moment]


def _costliest(moments: list[Moment]) -> tuple[Moment, ...]:
    """A chance that was missed turn after turn counts once."""
    different: dict[object, Moment] = {}
    for moment in sorted(moments, key=lambda moment: -moment.cost):
        note = moment.better.note
        different.setdefault((note.key, note.particulars.get("tile")), moment)
    return tuple(different.values())[:MOST_MOMENTS]


def _summary(turns: int, moments: tuple[Moment, ...]) -> Note:
    if not turns:
        return said("no-turns", "review-no-turns")
    if not moments:
        return said("nothing-missed", "review-clean")
    return said("moments", "review-moments", count=len(moments))
