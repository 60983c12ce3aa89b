"""What could have been played better in the 14-tile game. Costs are in tiles from a win."""

from okey.coach import bots_14
from okey.coach.advice.hints import discard_14, draw_14
from okey.coach.advice.model import Advice, Choice, Moment, said
from okey.coach.advice.warnings import finishes_with, stake
from okey.game import Show, Take, View, Win
from okey.tiles import Tile

_MISSED_WIN = 10.0
_SMALLER_WIN = 5.0
_WILD_DISCARD = 2.0
_MISSED_SHOW = 0.9
_MISSED_TAKE = 0.7
_NEEDLESS_TAKE = 0.4
# A smaller share of the helpful tiles lost is within the error of the estimate.
_NOTABLE_SHARE = 0.2


def progress(view: View) -> int:
    return bots_14.study(view.rack, view.setting).away


def judge_draw(choice: Choice, offer: Tile) -> Moment | None:
    view, took = choice.view, Take() in choice.played
    better = draw_14(view, offer)
    if took == (Take() in better.moves):
        return None
    now, then = progress(view), bots_14.study((*view.rack, offer), view.setting).away
    if not took and finishes_with(view, offer):
        win = bots_14.winning_move((*view.rack, offer), view.setting)
        why = said("missed-win", "missed-take-finish", tile=offer)
        return Moment(choice, Advice(why, (Take(), win), proved=True), _MISSED_WIN)
    if not took and then < now:
        why, cost = said("missed-take", "missed-take", tile=offer, count=then), _MISSED_TAKE
    elif took and then == now > 0:
        why, cost = said("needless-take", "needless-take", tile=offer), _NEEDLESS_TAKE
    else:
        return None
    return Moment(choice, better._replace(note=why), cost)


def judge_play(choice: Choice) -> Moment | None:
    view, last = choice.view, choice.events[-1]
    if last.tile is None:
        return None
    better = discard_14(view)
    best = better.moves[0]
    if not isinstance(best, Win):
        return _judge_discard(choice, last.tile, better)
    if isinstance(last.move, Win):
        if stake(view, last.move) == stake(view, best):
            return None
        why = said("smaller-win", "smaller-finish", tile=best.tile)
        return Moment(choice, better._replace(note=why), _SMALLER_WIN)
    if last.tile == bots_14.wait_for_okey_finish(view, best):
        return None
    why = said("missed-win", "missed-win", tile=best.tile)
    return Moment(choice, better._replace(note=why), _MISSED_WIN)


def judge_showing(choice: Choice) -> Moment | None:
    if not choice.view.may_show or Show() in choice.played:
        return None
    why = said("missed-show", "missed-show", tile=choice.view.setting.indicator)
    return Moment(
        choice._replace(events=choice.events[-1:]), Advice(why, (Show(),), True), _MISSED_SHOW
    )


def _judge_discard(choice: Choice, tile: Tile, better: Advice) -> Moment | None:
    view = choice.view
    study, unseen = bots_14.study(view.rack, view.setting), view.unseen()
    other = bots_14.best_discard(view)
    played, best = study.prospect(tile), study.prospect(other)
    outs, most = bots_14.outs(played, unseen), bots_14.outs(best, unseen)
    if view.setting.is_wild(tile):
        why, cost = said("wild-discarded", "wild-discarded", tile=tile, other=other), _WILD_DISCARD
    elif played.away > best.away:
        why = said(
            "lost-ground", "lost-ground", tile=tile, other=other, away=played.away, best=best.away
        )
        # A tile of distance counts for more, the nearer the win.
        cost = 1 + 1 / played.away
    elif played.away == best.away and outs < most * (1 - _NOTABLE_SHARE):
        why = said("fewer-outs", "fewer-outs", tile=tile, other=other, count=outs, most=most)
        cost = 1 - outs / most
    else:
        return None
    return Moment(choice, better._replace(note=why), cost)
