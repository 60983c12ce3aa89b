"""The real choices in a turn of 101: a few ways to lay, each with every discard."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from okey.game import Act, Draw, Take
from okey.moves import (
    Discard,
    Lay,
    Opening,
    Place,
    Turn,
    after_moves,
    play,
    replay,
    why_fined,
)
from okey.odds.features_101 import Rack, Surroundings
from okey.odds.fines import fines_after
from okey.odds.layings import Moves, layings, plan_of
from okey.odds.model import Choice, Forecast, Plan, lead
from okey.odds.network import MEMBERS, Network
from okey.position import NEXT, OWN, Position
from okey.rules import FINE
from okey.scoring import OKEY_IN_RACK, Ending, Hand, rack_sum, score_deal
from okey.solver.opening import most_pairs
from okey.tiles import OKEY, Tile, in_order, without

# The mean cost of a tile caught in an opened rack, in play between hard bots.
_CAUGHT_TILE = 5
# How often they had another turn, by the tiles that they left in the stock. So late a wait is too
# rare in training for the networks to learn that.
_ANOTHER_TURN = {1: 0.0, 2: 0.03, 3: 0.35}
# A rack that is short by more points than this is worth playing for a last pair.
_FAR_FROM_OPENING = 30


class Chooser:
    """`quick` leaves out discards that break a meld or are fined, which are seldom right."""

    stake: float = 100
    """The points that one unit of the network stands for."""

    def __init__(self, position: Position, network: Network, *, quick: bool = False) -> None:
        self.position, self._network, self._quick = position, network, quick

    @cached_property
    def _around(self) -> Surroundings:
        return Surroundings(self.position)

    def draw(self) -> Choice:
        position = self.position
        rack = Rack(self._around, position.rack, position.table, position.opened, Opening())
        return self._estimated("draw", (Draw(),), position.rack, rack, None, fines_after(position))

    def takes(self, offer: Tile) -> list[Choice]:
        plays = Chooser(self.position.taking(offer), self._network, quick=self._quick).plays()
        return [choice._replace(moves=(Take(), *choice.moves)) for choice in plays]

    def plays(self) -> list[Choice]:
        """None where the turn has begun in a way that cannot be ended."""
        turn = self.position.turn
        choices: list[Choice] = []
        tried = set()
        for plan, moves in layings(turn):
            verdicts = replay(turn, moves)
            after = verdicts[-1].turn if verdicts else turn
            # The order of the melds on the table makes no second choice.
            outcome = after._replace(table=tuple(sorted(after.table)), lay_offs=())
            if all(verdict.legal for verdict in verdicts) and outcome not in tried:
                tried.add(outcome)
                choices += self._discards(turn, plan, moves, after)
        return choices

    def played(self, moves: Sequence[Act]) -> Choice:
        """Any legal moves to the end of the turn."""
        turn = self.position.turn
        *laying, last = (move for move in moves if isinstance(move, Lay | Place | Discard))
        assert isinstance(last, Discard)
        after = after_moves(turn, laying)
        plan = plan_of(turn, after_moves(after, [last])) if laying else "discard"
        return next(self._discards(turn, plan, tuple(laying), after, [last.tile]))

    def _discards(
        self, turn: Turn, plan: Plan, laying: Moves, after: Turn, tiles: Sequence[Tile] = ()
    ) -> Iterator[Choice]:
        position, setting = self.position, turn.setting
        verdict = play(after, Discard(after.rack[0]))
        if not verdict.legal:
            return
        end, fines = verdict.turn, fines_after(position, laying)
        rack = Rack(self._around, after.rack, after.table, end.opened, after.laid)
        accepted, index = rack.fits.any, self._around.sight.index
        fined = {
            tile: not end.finished
            and ((at := index(tile)) is None or bool(accepted >> at & 1))
            and why_fined(tile, after.table, setting) is not None
            for tile in tiles or in_order(after.rack)
        }
        for tile in self._shortlist(rack, fined) if self._quick and not tiles else fined:
            moves, left = (*laying, Discard(tile)), without(after.rack, [tile])
            owed = (fines[OWN] + FINE, *fines[NEXT:]) if fined[tile] else fines
            if end.finished or not position.stock or self._all_pairs(end):
                forecast = self._ending(end._replace(rack=left, discarded=tile), owed)
                yield Choice("finish" if end.finished else plan, moves, left, forecast)
            else:
                yield self._estimated(plan, moves, left, rack, tile, owed)

    def _shortlist(self, rack: Rack, fined: dict[Tile, bool]) -> list[Tile]:
        free = [tile for tile in fined if not fined[tile] and tile != OKEY]
        faces, around = rack.spare.once, self._around
        short, pairs_short = (
            around.needed.points - rack.points,
            around.needed.pairs - most_pairs(rack.held),
        )
        if rack.opened != "none" or short <= 0:
            faces |= rack.loose.once
        elif pairs_short <= (short > _FAR_FROM_OPENING):
            faces |= rack.held.once ^ rack.held.twice
        spare = [tile for tile in free if faces >> (around.sight.index(tile) or 0) & 1]
        return spare or free or list(fined)

    def _all_pairs(self, end: Turn) -> bool:
        others = (other.opened for other in self.position.others)
        return end.setting.rules.all_pairs_void and {end.opened, *others} == {"pairs"}

    def _estimated(
        self,
        plan: Plan,
        moves: tuple[Act, ...],
        left: tuple[Tile, ...],
        rack: Rack,
        discard: Tile | None,
        fines: tuple[int, ...],
    ) -> Choice:
        features = rack.features(discard)
        forecast, settled = self._network.forecast(features, self.stake), 0.0
        most = _ANOTHER_TURN.get(self.position.stock, 1) if discard else 1
        opens = min(forecast.open, most) if rack.opened == "none" else 1
        forecast = forecast._replace(finish=min(forecast.finish, most), open=opens)
        if any(fines):
            settled = lead(fines, OWN, self.position.rules)
            forecast = forecast.plus(settled)
        return Choice(plan, moves, left, forecast, features, settled)

    def _ending(self, end: Turn, fines: tuple[int, ...]) -> Forecast:
        """The deal is over, and only what the opened racks add up to is not known."""
        position, rules = self.position, end.setting.rules
        hands = [Hand(end.opened, rack_sum(end.rack, end.setting), okeys=end.rack.count(OKEY))]
        for (opened, count), known in zip(position.others, position.known[NEXT:], strict=True):
            okeys = known.count(OKEY)
            hands.append(Hand(opened, count * _CAUGHT_TILE + okeys * OKEY_IN_RACK, okeys=okeys))
        elden = end.is_kafa or (end.finished and any(end.laid) and not self._around.others_opened)
        ending = Ending(OWN if end.finished else None, end.with_okey, tuple(hands), elden)
        score = score_deal(ending, rules)
        points = 0 if score.void else lead(score.totals, OWN, rules)
        points += 0 if score.void else lead(fines, OWN, rules)
        return Forecast((points,) * MEMBERS, int(end.finished), int(end.opened != "none"))
