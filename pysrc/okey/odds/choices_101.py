"""The real choices in a turn of 101: a few ways to lay, each with every discard."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property, partial
from typing import Self

from okey.game import Act, Draw, Take
from okey.moves import Discard, Lay, Opening, Place, Turn, after_moves, play, replay, why_fined
from okey.odds.endings import forecast_of
from okey.odds.features_101 import Rack, Surroundings
from okey.odds.fines import fines_after
from okey.odds.layings import Moves, layings, plan_of
from okey.odds.model import Choice, Forecast, Plan, Standing, certain, lead
from okey.odds.network import Features, Network
from okey.odds.table_101 import fits_of
from okey.position import NEXT, OWN, Position
from okey.rules import FINE
from okey.scoring import OKEY_IN_RACK, Ending, Hand, rack_sum, score_deal, tile_cost
from okey.solver.masks import INDEX_OF
from okey.solver.opening import most_pairs
from okey.tiles import OKEY, Tile, in_order, without

# The mean cost of a tile caught in an opened rack, in play between hard bots.
_CAUGHT_TILE = 5
# A rack that is short by more points than this is worth playing for a last pair.
_FAR_FROM_OPENING = 30
# With so few tiles left, a draw is valued by the turns that it leads to.
COUNTED_STOCK = 5
_POINTS_ALIKE = 15


class Chooser:
    """`quick` leaves out discards that break a meld or are fined, which are seldom right."""

    stake: float = 100
    """The points that one unit of the network stands for."""

    def __init__(self, position: Position, network: Network, *, quick: bool = False) -> None:
        self.position, self._network, self._quick = position, network, quick

    def at(self, position: Position, *, quick: bool = False) -> Self:
        return type(self)(position, self._network, quick=quick or self._quick)

    def cases(self) -> dict[Tile, int]:
        """The draws to go through near the end, and how many each stands for.

        The stock's last tile is counted in full. Before it, one tile speaks for all that are alike.
        """
        stock = self.position.stock
        if stock > (1 if self._quick else COUNTED_STOCK):
            return {}
        unseen = self.position.unseen()
        if stock == 1 and not self._quick:
            return unseen
        alike: dict[tuple[int, ...], list[Tile]] = defaultdict(list)
        for tile in sorted(in_order(unseen), key=lambda tile: tile.number):
            alike[self._effect_of(tile)] += [tile] * unseen[tile]
        return {tiles[len(tiles) // 2]: len(tiles) for tiles in alike.values()}

    def _effect_of(self, draw: Tile) -> tuple[int, ...]:
        position, needed = self.position, self._around.needed
        tiles = (*position.rack, draw)
        rack = Rack(self._around, tiles, position.table, position.opened, Opening())
        if position.opened == "none" and rack.points < needed.points:
            pairs_short = min(needed.pairs - most_pairs(rack.held), 2)
            return (needed.points - rack.points) // _POINTS_ALIKE, pairs_short, rack.held.okeys
        return rack.loose.size, rack.loose.okeys

    @cached_property
    def _around(self) -> Surroundings:
        return Surroundings(self.position)

    def draw(self) -> Choice:
        position = self.position
        rack = Rack(self._around, position.rack, position.table, position.opened, Opening())
        return self._estimated("draw", (Draw(),), position.rack, rack, None, fines_after(position))

    def takes(self, offer: Tile) -> list[Choice]:
        plays = self.at(self.position.taking(offer)).plays()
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
                choices += self._discards(plan, moves, after)
        return choices

    def played(self, moves: Sequence[Act]) -> Choice:
        """Any legal moves to the end of the turn."""
        turn = self.position.turn
        *laying, last = (move for move in moves if isinstance(move, Lay | Place | Discard))
        assert isinstance(last, Discard)
        after = after_moves(turn, laying)
        plan = plan_of(turn, after_moves(after, [last])) if laying else "discard"
        return next(self._discards(plan, tuple(laying), after, [last.tile]))

    def _discards(
        self, plan: Plan, laying: Moves, after: Turn, tiles: Sequence[Tile] = ()
    ) -> Iterator[Choice]:
        position = self.position
        verdict = play(after, Discard(after.rack[0]))
        if not verdict.legal:
            return
        end, fines = verdict.turn, fines_after(position, laying)
        fined = {
            tile: not end.finished and _is_fined(tile, after)
            for tile in tiles or in_order(after.rack)
        }
        goes_on = not end.finished and position.stock and not self._all_pairs(end)
        rack = (
            Rack(self._around, after.rack, after.table, end.opened, after.laid) if goes_on else None
        )
        for tile in self._shortlist(rack, after, fined) if self._quick and not tiles else fined:
            moves, left = (*laying, Discard(tile)), without(after.rack, [tile])
            owed = (fines[OWN] + FINE, *fines[NEXT:]) if fined[tile] else fines
            if rack:
                yield self._estimated(plan, moves, left, rack, tile, owed)
            else:
                forecast = self._ending(end._replace(rack=left, discarded=tile), owed)
                yield Choice("finish" if end.finished else plan, moves, left, forecast)

    def _shortlist(self, rack: Rack | None, after: Turn, fined: dict[Tile, bool]) -> list[Tile]:
        if rack is None:
            # The deal ends, so only the dearest tile counts, with a fine or without.
            dearest = {
                fined[tile]: tile
                for tile in sorted(fined, key=partial(tile_cost, setting=after.setting))
            }
            return list(dearest.values())
        free = [tile for tile in fined if not fined[tile] and tile != OKEY]
        faces, around = rack.spare.once, self._around
        short = around.needed.points - rack.points
        if rack.opened != "none" or short <= 0:
            faces |= rack.loose.once
        elif plays_for_pairs(short, around.needed.pairs - most_pairs(rack.held)):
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
        position, features = self.position, rack.features(discard)
        okeys, settled = left.count(OKEY), lead(fines, OWN, position.rules)
        standing = Standing(
            position.rules,
            (rack.opened, *[other.opened for other in position.others]),
            position.stock if discard else None,
            rack_sum(left, position.setting) - okeys * OKEY_IN_RACK,
            okeys,
        )
        forecast = self.forecast(features, standing, settled)
        return Choice(plan, moves, left, forecast, features, settled, standing)

    def forecast(self, features: Features, standing: Standing, fines: float) -> Forecast:
        return forecast_of(self._network.outputs(features), standing, fines)

    def _ending(self, end: Turn, fines: tuple[int, ...]) -> Forecast:
        """The deal is over, and only what the opened racks add up to is not known."""
        position, rules = self.position, end.setting.rules
        hands = [Hand(end.opened, rack_sum(end.rack, end.setting), okeys=end.rack.count(OKEY))]
        for (opened, count), known in zip(position.others, position.known[NEXT:], strict=True):
            okeys = known.count(OKEY)
            hands.append(Hand(opened, count * _CAUGHT_TILE + okeys * OKEY_IN_RACK, okeys=okeys))
        is_first = all(other.opened == "none" for other in position.others)
        elden = end.is_kafa or (end.finished and any(end.laid) and is_first)
        ending = Ending(OWN if end.finished else None, end.with_okey, tuple(hands), elden)
        score = score_deal(ending, rules)
        closed = [seat for seat, hand in enumerate(hands) if hand.opened == "none"]
        return certain(
            0 if score.void else lead(score.totals, OWN, rules) + lead(fines, OWN, rules),
            finish=end.finished,
            doubled=end.with_okey,
            open=end.opened != "none",
            elden=elden,
            shut_out=sum(not rules.are_allies(seat, OWN) for seat in closed),
            caught=0 if OWN in closed else hands[OWN].left,
        )


def plays_for_pairs(points_short: int, pairs_short: int) -> bool:
    return points_short > 0 and pairs_short <= (points_short > _FAR_FROM_OPENING)


def _is_fined(tile: Tile, turn: Turn) -> bool:
    """The masks spare most tiles the rules' slower look at every meld."""
    face, rules = turn.setting.face(tile), turn.setting.rules
    may_be = not face or rules.pair_exchange or fits_of(turn.table, rules).any >> INDEX_OF[face] & 1
    return bool(may_be) and why_fined(tile, turn.table, turn.setting) is not None
