"""The real choices in a turn of 101: a few ways to lay, each with every discard."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from okey.coach.odds.features_101 import Rack, Scene
from okey.coach.odds.fines import fines_after
from okey.coach.odds.layings import Moves, layings, plan_of
from okey.coach.odds.model import Choice, Forecast, Plan, lead
from okey.coach.odds.network import MEMBERS, Network
from okey.game import Act, Draw, Take, View
from okey.moves import Discard, Lay, Move, Opening, Place, Turn, play, replay, why_fined
from okey.rules import FINE
from okey.scoring import OKEY_IN_RACK, Ending, Hand, rack_sum, score_deal
from okey.solver.opening import most_pairs
from okey.tiles import OKEY, Tile, without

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

    def __init__(self, view: View, network: Network, *, quick: bool = False) -> None:
        self.view, self._network, self._quick = view, network, quick

    @cached_property
    def _scene(self) -> Scene:
        return Scene(self.view)

    def draw(self) -> Choice:
        view = self.view
        rack = Rack(self._scene, view.rack, view.table, view.opened[view.seat], Opening())
        return self._estimated("draw", (Draw(),), view.rack, rack, None, fines_after(view))

    def takes(self, offer: Tile) -> list[Choice]:
        plays = Chooser(self.view.taking(offer), self._network, quick=self._quick).plays()
        return [choice._replace(moves=(Take(), *choice.moves)) for choice in plays]

    def plays(self) -> list[Choice]:
        """None where the turn has begun in a way that cannot be ended."""
        turn = self.view.turn
        assert turn is not None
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
        turn = self.view.turn
        *laying, last = (move for move in moves if isinstance(move, Lay | Place | Discard))
        assert turn is not None and isinstance(last, Discard)
        after = _after(turn, laying)
        plan = plan_of(turn, _after(after, [last])) if laying else "discard"
        return next(self._discards(turn, plan, tuple(laying), after, [last.tile]))

    def _discards(
        self, turn: Turn, plan: Plan, laying: Moves, after: Turn, tiles: Sequence[Tile] = ()
    ) -> Iterator[Choice]:
        view, setting = self.view, turn.setting
        verdict = play(after, Discard(after.rack[0]))
        if not verdict.legal:
            return
        end, fines = verdict.turn, fines_after(view, laying)
        rack = Rack(self._scene, after.rack, after.table, end.opened, after.laid)
        accepted, index = rack.openings.any, self._scene.sight.index
        fined = {
            tile: not end.finished
            and ((at := index(tile)) is None or bool(accepted >> at & 1))
            and why_fined(tile, after.table, setting) is not None
            for tile in tiles or after.rack
        }
        for tile in self._shortlist(rack, fined) if self._quick and not tiles else fined:
            moves, left = (*laying, Discard(tile)), without(after.rack, [tile])
            owed = _with_fine(fines, view.seat) if fined[tile] else fines
            if end.finished or not view.stock_left or self._all_pairs(end):
                forecast = self._ending(end._replace(rack=left, discarded=tile), owed)
                yield Choice("finish" if end.finished else plan, moves, left, forecast)
            else:
                yield self._estimated(plan, moves, left, rack, tile, owed)

    def _shortlist(self, rack: Rack, fined: dict[Tile, bool]) -> list[Tile]:
        free = [tile for tile in fined if not fined[tile] and tile != OKEY]
        faces, scene = rack.spare.once, self._scene
        short, pairs_short = (
            scene.needed.points - rack.points,
            scene.needed.pairs - most_pairs(rack.held),
        )
        if rack.opened != "none" or short <= 0:
            faces |= rack.loose.once
        elif pairs_short <= (short > _FAR_FROM_OPENING):
            faces |= rack.held.once ^ rack.held.twice
        spare = [tile for tile in free if faces >> (scene.sight.index(tile) or 0) & 1]
        return spare or free or list(fined)

    def _all_pairs(self, end: Turn) -> bool:
        others = (how for seat, how in enumerate(self.view.opened) if seat != self.view.seat)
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
        most = _ANOTHER_TURN.get(self.view.stock_left, 1) if discard else 1
        opens = min(forecast.open, most) if rack.opened == "none" else 1
        forecast = forecast._replace(finish=min(forecast.finish, most), open=opens)
        if any(fines):
            settled = lead(fines, self.view.seat, self.view.setting.rules)
            forecast = forecast.plus(settled)
        return Choice(plan, moves, left, forecast, features, settled)

    def _ending(self, end: Turn, fines: tuple[int, ...]) -> Forecast:
        """The deal is over, and only what the opened racks add up to is not known."""
        view, rules = self.view, end.setting.rules
        hands = [
            Hand(opened, count * _CAUGHT_TILE + okeys * OKEY_IN_RACK, okeys=okeys)
            for opened, count, known in zip(view.opened, view.counts, view.known, strict=True)
            for okeys in [known.count(OKEY)]
        ]
        hands[view.seat] = Hand(
            end.opened, rack_sum(end.rack, end.setting), okeys=end.rack.count(OKEY)
        )
        elden = end.is_kafa or (end.finished and any(end.laid) and not self._scene.others_opened)
        ending = Ending(view.seat if end.finished else None, end.with_okey, tuple(hands), elden)
        score = score_deal(ending, rules)
        points = 0 if score.void else lead(score.totals, view.seat, rules)
        points += 0 if score.void else lead(fines, view.seat, rules)
        return Forecast((points,) * MEMBERS, int(end.finished), int(end.opened != "none"))


def _with_fine(fines: tuple[int, ...], seat: int) -> tuple[int, ...]:
    return tuple(owed + FINE * (other == seat) for other, owed in enumerate(fines))


def _after(turn: Turn, moves: Sequence[Move]) -> Turn:
    return replay(turn, moves)[-1].turn if moves else turn
