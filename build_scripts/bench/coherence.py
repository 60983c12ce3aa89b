"""Whether the coach agrees with the rules and with itself, in positions from deals under any rules.

No chance may contradict another or the rules, and no finish may be hidden or marked down. A draw
should be worth the mean of the positions that it leads to.
"""

from collections import Counter
from collections.abc import Iterator
from itertools import islice, pairwise

from build_scripts.bench._deals import bot_positions
from build_scripts.bench._sampling import for_seeds, mean, seed_parser
from okey.chance import Chance
from okey.explain.advice.hints import advice_on
from okey.game import Deal, Draw, new_deal, position_of
from okey.messages import say
from okey.odds.options import Odds
from okey.position import Position
from okey.rules import PRESETS, Rules
from okey.solver.best import cheapest_turn
from okey.solver.win import study

_SLACK = 1e-9
_GAMES = ("101", "101", "101", "101", "classic", "traditional")
LAST_TILE_GAP, LATE_GAP = 1, 5


def any_rules(seed: int) -> Rules:
    rules, chance = PRESETS[_GAMES[seed % len(_GAMES)]], Chance("rules", seed)
    changes = {
        key: chance.choice(switch.numbers if key == "opening_threshold" else switch.options)
        for key, switch in rules.switches.items()
        if not chance.below(4)
    }
    return rules.replace(**changes)


def decisions(deal: Deal) -> Iterator[Position]:
    for each in (deal, *bot_positions(deal, ["medium", "hard"] * 2)):
        if each.phase != "over" and not each.untouched:
            yield position_of(each, each.seat)


def can_finish(position: Position) -> bool:
    whole = position.taking(position.offer) if position.offer else position
    if whole.phase == "draw":
        return False
    if not position.rules.is_101:
        return not study(whole.rack, whole.setting).away
    line = cheapest_turn(whole.turn)
    return bool(line and line.finished)


def faults_in(position: Position) -> list[str]:
    odds, rules = Odds(position), position.rules
    holds = {"a finish is hidden": can_finish(position) == bool(odds.finish)}
    if odds.finish:
        holds["a finish is not said first"] = say(advice_on(odds)).startswith(
            ("You can finish now", "You can win now")
        )
    faults = [fault for fault in holds if not holds[fault]]
    for choice, _, _, grade, _ in odds.options:
        _, finish, doubled, opens, elden, again, beaten, shut_out, caught = choice.forecast
        is_finish = choice.plan == "finish"
        rising = [
            (0, doubled, finish, 1),
            (0, elden, finish, 1 - beaten),
            (0, shut_out, 3),
            (0, caught),
        ]
        if rules.is_101:
            rising += [(finish, opens, 1), (float(position.opened != "none"), opens)]
            rising += [(finish, again)] if choice.features else []
        if (
            any(other.opened != "none" for other in position.others)
            and not rules.elden_after_openings
        ):
            rising.append((elden, 0))
        if any(low > high + _SLACK for each in rising for low, high in pairwise(each)):
            faults.append(f"chances contradict: {choice.forecast}")
        if is_finish and (grade not in ("best", "fine") or finish != 1):
            faults.append("a finish is marked down")
    return faults


def checked(seed: int) -> list[list[str]]:
    positions = decisions(new_deal(any_rules(seed), seed))
    return [faults_in(position) for position in islice(positions, 80)]


def draw_gap(position: Position) -> float:
    unseen = position.unseen()
    worth = sum(
        count * Odds(position.drawing(tile)).best.choice.forecast.points
        for tile, count in unseen.items()
    )
    return abs(Odds(position).of([Draw()]).choice.forecast.points - worth / unseen.total())


def late_gaps(seed: int) -> list[tuple[int, float]]:
    """Of one draw that the seed picks among those with 2 to 5 tiles left, and of the last."""
    draws = [each for each in decisions(new_deal(Rules(), seed)) if each.phase == "draw"]
    chosen = [
        next((each for each in draws if each.stock == stock), None) for stock in (2 + seed % 4, 1)
    ]
    return [(each.stock, draw_gap(each)) for each in chosen if each]


def main(argv: list[str]) -> int:
    parser = seed_parser("coherence", __doc__, 480)
    parser.add_argument("--draws", type=int, default=120, help="deals for the late draws")
    options = parser.parse_args(argv)
    positions = [faults for deal in for_seeds(checked, options) for faults in deal]
    faults = Counter(fault for faults in positions for fault in faults)
    print(
        f"{len(positions)} positions, {faults.total()} faults",
        *faults.most_common(5),
        sep="\n  ",
        flush=True,
    )
    options.seeds = options.draws
    gaps = [gap for deal in for_seeds(late_gaps, options) for gap in deal]
    last, late = (
        [gap for stock, gap in gaps if (stock == 1) == is_last] for is_last in (True, False)
    )
    print(f"A draw against its cases: at worst {max(last):.3f} points in {len(last)} last draws,")
    print(f"  and a mean gap of {mean(late):.1f} in {len(late)} with 2 to 5 tiles left")
    return int(bool(faults) or max(last) > LAST_TILE_GAP or mean(late).value >= LATE_GAP)
