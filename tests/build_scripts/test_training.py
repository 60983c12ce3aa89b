"""The coach's training, and the guesses that its roll-outs start from."""

from random import Random
from statistics import fmean

import numpy as np
import pytest

from build_scripts.bench._deals import bot_positions
from build_scripts.bench._guessing import guessed
from build_scripts.bench.rollouts import decision, judged, rolled_out
from build_scripts.coach.experience import experience_of
from build_scripts.coach.fitting import Capacity, Learner
from build_scripts.coach.forks import played, played_in_step
from build_scripts.coach.selfplay import Branch, Episode, Manner, Practice, Result, Sample
from okey.game import Draw, Take, new_deal, position_of
from okey.moves import Discard
from okey.odds.network import Network, trained
from okey.rules import PRESETS
from okey.solver.win import study


def test_a_seed_gives_the_same_practice_each_time():
    first, second = (Practice(True, 7, trained(True), Manner(0.2, 3, 1)) for _ in range(2))
    assert (first.episodes, first.forks) == (second.episodes, second.forks)
    assert len(first.episodes) == 1
    assert min(map(len, first.forks)) >= 2


def test_forks_teach_a_gap_that_luck_hides():
    luck = Random(1)

    def ended(choice, fortune):
        return Result(0.05 * choice + fortune, 0, 0)

    # In the deals as played, the better choice happened to go with worse luck.
    episodes = [
        Episode([Sample([choice, 1], 0)], ended(choice, luck.gauss(-0.1 * choice, 0.5)))
        for choice in [0, 1] * 1000
    ]
    forks = [
        [Branch(Sample([choice, 1], 0), ended(choice, fortune)) for choice in (0, 1)]
        for fortune in (luck.gauss(0, 0.5) for _ in range(200))
    ]

    def learned_gap(forks):
        experience = experience_of(episodes, forks)
        learner = Learner(experience.features, 1, Capacity(8, 0))
        learner.fit(experience, 100)
        network = Network(learner.weights())
        return np.diff([network.forecast([choice, 1], 1).points for choice in (0, 1)])[0]

    assert learned_gap([]) < 0
    assert learned_gap(forks) == pytest.approx(0.05, abs=0.02)


def test_a_take_leaves_the_next_player_the_same_draw():
    start = played(new_deal(PRESETS["classic"], 1), (Draw(),))
    start = played(start, (Discard(start.rack[0]),))
    drawn = {
        played(played_in_step(start, (move, Discard(start.rack[0]))), (Draw(),)).drawn
        for move in (Draw(), Take())
    }
    assert drawn == {start.stock[-2]}


@pytest.mark.parametrize("preset", PRESETS)
def test_a_guess_changes_nothing_that_the_mover_sees(preset):
    for deal in list(bot_positions(new_deal(PRESETS[preset], 3), ["medium"] * 4))[:-1:4]:
        guess = guessed(deal, Random(1))
        assert guess.racks != deal.racks
        assert position_of(guess, deal.seat) == position_of(deal, deal.seat)


def test_guessed_racks_are_as_near_to_winning_as_real_ones():
    gaps, luck = [], Random(1)
    for seed in range(12):
        for deal in bot_positions(new_deal(PRESETS["traditional"], seed), ["hard"] * 4):
            if deal.phase == "draw" and deal.turns in (12, 17):
                for racks in zip(guessed(deal, luck).racks, deal.racks, strict=True):
                    guess, real = (study(rack, deal.setting).away for rack in racks)
                    gaps.append(guess - real)
    assert abs(fmean(gaps)) < 0.4


def test_luck_in_roll_outs_is_no_loss_once_it_is_held_out():
    lucky_once = [[0, 10, 0], *[[0, 0, 0]] * 9]
    assert judged(lucky_once, 1)[:2] == ((1, 1), (0, 0))
    always_better = [[luck + 1, luck + 2, luck] for luck in range(10)]
    assert judged(always_better, 1)[:2] == ((1, 2), (1, 2))


@pytest.mark.parametrize("seed", range(len(PRESETS)))
def test_a_roll_out_does_not_depend_on_the_order_of_the_candidates(seed):
    asked = decision(seed)
    assert len(set(asked.candidates)) > 1
    forwards = rolled_out(asked, 0)
    assert rolled_out(asked._replace(candidates=asked.candidates[::-1]), 0) == forwards[::-1]
