"""The choices of the 14-tile game: the draw, each discard, and the win."""

from collections.abc import Sequence
from functools import cached_property

from okey.game import Act, Draw, Take, Win
from okey.moves import Discard
from okey.odds.features_14 import Rack, Surroundings
from okey.odds.model import Choice, Forecast, Plan, lead
from okey.odds.network import MEMBERS, Network
from okey.position import OWN, Position
from okey.scoring import Ending, score_deal
from okey.solver.declaring import winning_move
from okey.solver.win import study
from okey.solver.win_layout import PAIRS
from okey.tiles import OKEY, Tile, in_order, without


class Chooser:
    """`quick` leaves out what loses ground, and a take that gains none."""

    def __init__(self, position: Position, network: Network, *, quick: bool = False) -> None:
        self.position, self._network, self._quick = position, network, quick
        self.stake = self._lead(Ending(OWN))
        """The lead that an ordinary win gives, and that one unit of the network stands for."""
        self._settled = 0.0 if position.shown is None else self._lead(Ending(shown=position.shown))

    @cached_property
    def _rack(self) -> Rack:
        return Rack(Surroundings(self.position))

    def draw(self) -> Choice:
        return self._estimated("draw", Draw(), None)

    def takes(self, offer: Tile) -> list[Choice]:
        position = self.position.taking(offer)
        now = study(position.rack, position.setting)
        if self._quick and now.away and now.away_after(offer) == now.away:
            return []
        plays = Chooser(position, self._network, quick=self._quick).plays()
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
        forecast = Forecast((self._lead(ending) + self._settled,) * MEMBERS, 1, 0)
        return Choice("finish", (win,), without(self.position.rack, [win.tile]), forecast)

    def _discard(self, tile: Tile) -> Choice:
        plan: Plan = "discard" if self._rack.study.away else "wait"
        if self._rack.around.turns_left > 1:
            return self._estimated(plan, Discard(tile), tile)
        forecast = Forecast((self._settled,) * MEMBERS, 0, 0)
        return Choice(plan, (Discard(tile),), without(self.position.rack, [tile]), forecast)

    def _estimated(self, plan: Plan, move: Act, discard: Tile | None) -> Choice:
        features = self._rack.features(discard)
        forecast = self._network.forecast(features, self.stake)._replace(open=0)
        rack = without(self.position.rack, [discard] if discard else [])
        return Choice(plan, (move,), rack, forecast.plus(self._settled), features, self._settled)
