"""A position of the 14-tile game as numbers for the network."""

from functools import cached_property
from math import log1p

from okey.game.ending import LONGEST_DEAL
from okey.odds.network import Features, named
from okey.odds.sight import Sight, beside, completing, numbered, same_number
from okey.position import NEXT, Position
from okey.rules import SEATS
from okey.solver.masks import held_in
from okey.solver.win import study
from okey.solver.win_layout import PAIRS
from okey.solver.win_search import PLACES, Ways
from okey.tiles import HIGHEST, OKEY, Tile, without

_FARTHEST = 5
_ENDS, _NEAR_ENDS = numbered(1, HIGHEST), numbered(2, HIGHEST - 1)


class Rack:
    """The seat's tiles, before the discard or the draw."""

    def __init__(self, position: Position) -> None:
        self.position, rules = position, position.rules
        self.turns_left = (rules.turn_limit or LONGEST_DEAL) - position.turns
        if rules.stock_out != "reshuffle":
            self.turns_left = min(self.turns_left, position.stock + (position.phase == "play"))
        self.study = study(position.rack, position.setting)
        self.held = held_in(position.rack, position.setting)
        self._ways: dict[int, Ways] = {}

    @cached_property
    def sight(self) -> Sight:
        return Sight(self.position)

    def features(self, discard: Tile | None) -> Features:
        """After this discard; or with none, when about to draw."""
        position, sight = self.position, self.sight
        setting, chance = position.setting, sight.chance
        spare = setting.face(discard) if discard else None
        index = sight.index(discard) if discard else None
        held = self.held.less(0 if index is None else 1 << index, bool(discard and not spare))
        prospect, wilds = self.study.prospect(discard), held.okeys
        away, helpful = prospect.away, held_in(prospect.helpful, setting).once
        if wilds not in self._ways:
            self._ways[wilds] = Ways(self.study.search, wilds, sight.copies)
        kept = PLACES - wilds - away
        ways = []
        for draws in (away, away + 1):
            plain, with_wild = self._ways[wilds].count(kept + away - draws, spare)
            ways.append(log1p(plain + with_wild * sight.wilds) / max(draws, 1) / 3)
        outs = chance(helpful) + sight.wilds / sight.total
        nearness = {"outs": outs * 3, "shortest_ways": ways[0], "longer_ways": ways[1]}
        at = f"away_{min(away, _FARTHEST)}"
        by_distance = {at: 1.0, **{f"{at}_{name}": value for name, value in nearness.items()}}
        once, singles = held.once, held.once ^ held.twice
        pairs_away = PAIRS - held.twice.bit_count() - wilds if setting.rules.seven_pairs else 9
        linked = once & (beside(once) | beside(once, 2) | same_number(once))
        risk = {} if index is None else sight.discard_features(index)
        turns = min(position.turns + bool(discard), 48) / 24
        rounds_left = (self.turns_left - bool(discard) - 1 + (not discard) * 3) // SEATS
        return {
            "drawing": discard is None,
            "wins": not away,
            "frees_okey": self.frees_okey(discard) * 3,
            "away": away / 3,
            "outs_root": outs**0.5 * 2,
            **nearness,
            **(by_distance if away else {}),
            "outs_at_an_end": chance(helpful & _ENDS) * 10,
            "outs_near_an_end": chance(helpful & _NEAR_ENDS) * 10,
            "outs_shed": chance(helpful & sight.shed) * 6,
            "outs_collected": chance(helpful & sight.collected) * 6,
            "outs_both_unseen": chance(helpful & sight.twice) * 3,
            "meld_draws": chance(completing(once, once)) * 2,
            "isolated": (once ^ linked).bit_count() / 2,
            "pairs": held.twice.bit_count() / 2,
            "wilds": wilds,
            "pairs_as_near": pairs_away <= away,
            "pairs_one_further": pairs_away == away + 1,
            "pair_draws": (pairs_away <= away + 1) * chance(singles) * 8,
            **risk,
            "late_demand": risk.get("discard_demand", 0) * turns,
            "turns": turns,
            "turns_squared": turns * turns / 2,
            "few_rounds_left": 1 / (1 + max(rounds_left, 0)),
            "unseen_wilds": sight.wilds / 3,
            "false_joker_wild": setting.rules.false_joker_wild,
            "scores_points": setting.rules.scoring == "points",
            "partners": setting.rules.partners,
            **named("rival_picked", [len(known) / 3 for known in position.known[NEXT:]]),
        }

    def frees_okey(self, discard: Tile | None) -> float:
        """With a win in hand: the chance that the next draw lets the okey be the discard."""
        rest = without(self.position.rack, [discard] if discard else [])
        if OKEY not in rest or self.study.prospect(discard).away:
            return 0
        lacking = study(without(rest, [OKEY]), self.position.setting).prospect(None)
        return lacking.outs_among(self.sight.unseen) / self.sight.total
