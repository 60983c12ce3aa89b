"""What the deeper answer gains over the first in 101, in points a deal.

The expert plays among medium and hard bots. Where the deeper answer would choose otherwise, both
choices are played to the end on other guesses at the hidden tiles, with `hard` in its seat.
"""

from functools import partial
from statistics import fmean

from build_scripts.bench._deals import Moves, Player, outcome, played_out
from build_scripts.bench._sampling import for_seeds, mean, seed_parser
from okey.bots import Level, next_moves
from okey.bots.deeper import odds_of
from okey.chance import Chance
from okey.game import new_deal, position_of
from okey.odds.guessing import Steady, guessed, played_in_step
from okey.position import OWN, Position
from okey.rules import SEATS, Rules

RIVALS: tuple[Level, ...] = ("medium", "hard")


def rolled_out(position: Position, choices: list[Moves], chance: Chance) -> list[float]:
    """The lead that each choice ends with, on one guess."""
    guess, leads = guessed(position, chance), []
    levels: list[Level] = ["hard", *(chance.choice(RIVALS) for _ in range(SEATS - 1))]
    seats = [Steady(partial(next_moves, level=level)) for level in levels]
    for moves in choices:
        deal = played_in_step(guess, moves)
        while deal.phase != "over":
            deal = played_in_step(deal, seats[deal.seat](position_of(deal, deal.seat)))
        leads.append(outcome(deal, OWN)[0])
    return leads


def gains(rollouts: int, seed: int) -> list[float]:
    """Of each decision in a deal at which the two answers differ."""
    found, chance = [], Chance("judge", seed)

    def expert(position: Position) -> Moves:
        odds = odds_of(position)
        choices = [each.best.choice.moves for each in (odds_of(position, odds.most_guesses), odds)]
        if choices[0] != choices[1]:
            leads = (rolled_out(position, choices, chance) for _ in range(rollouts))
            found.append(fmean(deeper - first for deeper, first in leads))
        return choices[1] if position.phase == "play" else choices[1][:1]

    players: list[Player] = [chance.choice(RIVALS) for _ in range(SEATS)]
    players[seed % SEATS] = expert
    played_out(new_deal(Rules(), seed), players)
    return found


def main(argv: list[str]) -> int:
    parser = seed_parser("deeper", __doc__, 100)
    parser.add_argument("--rollouts", type=int, default=40, help="of each choice")
    options = parser.parse_args(argv)
    deals = for_seeds(partial(gains, options.rollouts), options)
    gain = mean(list(map(sum, deals)))
    print(
        f"{len(deals)} deals, {sum(map(len, deals))} other choices: gains {gain:.1f} points a deal"
    )
    return int(gain.value <= 0)
