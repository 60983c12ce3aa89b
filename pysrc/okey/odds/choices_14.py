"""The choices of the 14-tile game: the draw, each discard, and the win."""

from collections.abc import Sequence
from functools import cached_property
from math import comb
from typing import Self

from okey.game import Act, Draw, Take, Win
from okey.game.ending import LONGEST_DEAL
from okey.moves import Discard
from okey.odds.features_14 import Rack
from okey.odds.model import Choice, Forecast, Plan, certain, direct_forecast, lead
from okey.odds.network import Network
from okey.position import NEXT, OWN, Position
from okey.rules import SEATS
from okey.scoring import Ending, score_deal
from okey.solver.declaring import winning_move
from okey.solver.win import study
from okey.solver.win_layout import PAIRS
from okey.tiles import OKEY, Tile, in_order, without

# In the last round at tables of mixed levels: how often a turn takes a discard, and wins.
_TAKES, _WINS = 0.13, 0.11


class Chooser:
    """`quick` leaves out what loses ground, and a take that gains none."""

    def __init__(self, position: Position, network: Network, *, quick: bool = False) -> None:
        self.position, self._network, self._quick = position, network, quick
        self.stake = self._lead(Ending(OWN))
        """The lead that an ordinary win gives, and that one unit of the network stands for."""
        self._settled = 0.0 if position.shown is None else self._lead(Ending(shown=position.shown))

    @cached_property
    def _rack(self) -> Rack:
        return Rack(self.position)

    def at(self, position: Position, *, quick: bool = False) -> Self:
        return type(self)(position, self._network, quick=quick or self._quick)

    def cases(self) -> dict[Tile, int]:
        """The draws to go through, and how many each stands for, in what is likely a last turn."""
        return self.position.unseen() if self._rack.turns_left <= SEATS else {}

    def draw(self) -> Choice:
        return self._estimated("draw", Draw(), None)

    def takes(self, offer: Tile) -> list[Choice]:
        position = self.position.taking(offer)
        now = study(position.rack, position.setting)
        if self._quick and now.away and now.away_after(offer) == now.away:
            return []
        plays = self.at(position).plays()
        return [
            choice._replace(moves=(Take(), *choice.moves))
            for choice in plays
            if choice.moves != (Discard(offer),)
        ]

    def plays(self) -> list[Choice]:
        tiles, setting, now = self.position.rack, self.position.setting, self._rack.study
        wins = [] if now.away else [self._win(winning_move(tiles, setting))]
        discards = list(in_order(set(tiles)))
        if self._quick:
            may_wait = setting.rules.scoring == "points" and OKEY in tiles
            if wins and not may_wait:
                return wins
            spare = now.spare_tiles()
            discards = [tile for tile in spare if not setting.is_wild(tile)] or spare
        return wins + [self._discard(tile) for tile in discards]

    def played(self, moves: Sequence[Act]) -> Choice:
        """Any legal moves to the end of the turn."""
        last = moves[-1]
        assert isinstance(last, Win | Discard)
        return self._win(last) if isinstance(last, Win) else self._discard(last.tile)

    def _lead(self, ending: Ending) -> float:
        rules, indicator = self.position.setting
        ending = ending._replace(indicator_colour=indicator and indicator.colour)
        return lead(score_deal(ending, rules).totals, OWN, rules)

    def _win(self, win: Win) -> Choice:
        ending = Ending(OWN, win.tile == OKEY, seven_pairs=len(win.melds) == PAIRS)
        forecast = certain(self._lead(ending) + self._settled, finish=1, doubled=ending.with_okey)
        return Choice("finish", (win,), without(self.position.rack, [win.tile]), forecast, away=-1)

    def _discard(self, tile: Tile) -> Choice:
        plan: Plan = "discard" if self._rack.study.away else "wait"
        if self._rack.turns_left > SEATS:
            return self._estimated(plan, Discard(tile), tile)
        kept = without(self.position.rack, [tile])
        away = self._rack.study.away_after(tile)
        return Choice(plan, (Discard(tile),), kept, self._last_round(tile), away=away)

    def _last_round(self, discard: Tile) -> Forecast:
        """The stock lasts until the player's next turn only if enough rivals take a discard."""
        rack, position, rivals = self._rack, self.position, SEATS - 1
        turns, sight = rack.turns_left - 1, rack.sight
        takes = range(SEATS - turns, SEATS) if 0 < turns == position.stock else ()
        if position.turns + SEATS >= (position.rules.turn_limit or LONGEST_DEAL):
            takes = ()
        lasts = sum(comb(rivals, n) * _TAKES**n * (1 - _TAKES) ** (rivals - n) for n in takes)
        prospect, unbeaten = rack.study.prospect(discard), (1 - _WINS) ** turns
        outs = {0: 1, 1: prospect.outs_among(sight.unseen) / sight.total}.get(prospect.away, 0)
        again = lasts * (1 - _WINS) ** rivals
        return self._priced(again * outs, 1 - unbeaten, again * rack.frees_okey(discard))

    def _priced(self, finish: float, beaten: float, doubled: float = 0) -> Forecast:
        """From the chances that the player wins, that another does, and that the okey wins."""
        rivals = [self._lead(Ending(seat)) for seat in range(NEXT, SEATS)]
        points = finish * self.stake + beaten * sum(rivals) / len(rivals)
        points += doubled * (self._lead(Ending(OWN, with_okey=True)) - self.stake)
        return certain(points + self._settled, finish=finish, doubled=doubled)

    def _waiting(self, forecast: Forecast, at_once: float) -> Forecast:
        """The network's lead tells how often the okey wins in time, if it can at the next draw."""
        finish = forecast.finish
        plain, always = (self._priced(finish, 1 - finish, each).points for each in (0, finish))
        share = min((forecast.points - plain) / (always - plain), 1) if at_once else 0
        return self._priced(finish, 1 - finish, max(share * finish, at_once))

    def _estimated(self, plan: Plan, move: Act, discard: Tile | None) -> Choice:
        features, rules = self._rack.features(discard), self.position.rules
        forecast = direct_forecast(self._network.outputs(features), self.stake)
        forecast = forecast.plus(self._settled)._replace(open=0)
        doubled = forecast.finish * self._rack.frees_okey(discard) * (rules.scoring == "points")
        # With a win to hand, all that waiting changes is who wins and whether it is doubled.
        if plan == "wait":
            forecast = self._waiting(forecast, doubled)
            doubled = forecast.doubled
        rack = without(self.position.rack, [discard] if discard else [])
        away = self._rack.study.away_after(discard) if discard else self._rack.study.away
        forecast = forecast._replace(doubled=doubled)
        return Choice(plan, (move,), rack, forecast, features, self._settled, away=away)
