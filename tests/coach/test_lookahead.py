"""The deeper answer, and the guesses that it starts from."""

from functools import cache

import pytest

from build_scripts.bench._deals import bot_positions
from build_scripts.bench.deeper import rolled_out
from okey.api import handle
from okey.bots.deeper import RIVALS
from okey.chance import Chance
from okey.game import Draw, Take, new_deal, position_of
from okey.moves import Discard
from okey.odds.guessing import guessed, played_in_step
from okey.odds.options import Odds
from okey.rules import PRESETS
from tests.coach.tables import with_switches


@cache
def positions(house_rules=False):
    rules = with_switches("101", Chance("deeper")) if house_rules else PRESETS["101"]
    deals = list(bot_positions(new_deal(rules, 3), ["medium"] * 4))[:-1]
    return [position_of(deal, deal.seat) for deal in deals]


def close_call():
    return next(each for each in positions()[8:] if Odds(each).most_guesses)


def test_a_take_leaves_the_next_player_the_same_draw():
    start = played_in_step(new_deal(PRESETS["classic"], 1), (Draw(),))
    start = played_in_step(start, (Discard(start.rack[0]),))
    drawn = {
        played_in_step(start, (move, Discard(start.rack[0]), Draw())).drawn
        for move in (Draw(), Take())
    }
    assert drawn == {start.stock[-2]}


def test_a_guess_changes_nothing_that_the_mover_sees():
    for position in positions()[::3]:
        first, second = (guessed(position, Chance(seed)) for seed in (1, 2))
        assert first.racks != second.racks
        assert position_of(first, 0) == position


def test_a_roll_out_does_not_depend_on_the_order_of_the_choices():
    position = close_call()
    choices = [option.choice.moves for option in Odds(position).top(3)]
    forwards = rolled_out(position, choices, Chance(1))
    assert rolled_out(position, choices[::-1], Chance(1)) == forwards[::-1]


def test_an_answer_is_the_same_however_its_guesses_were_asked_for():
    position = close_call()
    stepwise, first = Odds(position), Odds(position)
    for guesses in (3, 8, 5):
        answer = stepwise.deepened(guesses, RIVALS)
    assert (answer.guesses, answer.options) == (5, first.deepened(5, RIVALS).options)
    assert answer.options != first.options == stepwise.options


@pytest.mark.parametrize("house_rules", [False, True])
def test_a_grade_and_its_advice_come_from_one_depth(house_rules):
    depths = set()
    for position in positions(house_rules)[::6]:
        odds = Odds(position).deepened(2, RIVALS)
        depths.add(odds.guesses)
        for option in odds.top(3):
            graded = odds.of(option.choice.moves)
            assert (graded.loss, graded.grade) == (pytest.approx(option.loss), option.grade)
    assert 2 in depths


@pytest.mark.parametrize(
    ("fields", "guesses"),
    [
        ({"rack": "K1 K8 Y5 B3", "table": "R4 J R6 | B10 B11 B12"}, 3),
        ({"rack": "K1 K8 Y5", "table": "R4 R5 R6", "stock": 0}, 0),
        ({"rules": "classic", "rack": "R1 R2 R3 R4 B5 B6 B7 B8 R9 B9 Y9 K2 K7 Y6 Y13"}, 0),
    ],
    ids=["a described position", "the deal ends", "Okey"],
)
def test_a_request_says_how_deep_it_went(fields, guesses):
    reply = handle({"op": "odds", "guesses": 3, **fields})
    assert (reply["guesses"], reply["most_guesses"] > 0) == (guesses, guesses > 0)
