"""The coach's words: a finish comes first, and a reason names a rival and a true difference."""

import json
import re
from pathlib import Path

import pytest

from build_scripts.bench._deals import bot_positions
from okey.api import handle
from okey.explain.advice.differences import differences, percent
from okey.explain.advice.outlook import outlook_of
from okey.explain.advice.reasons import label_of, reason_for, rival_of
from okey.game import new_deal, position_of
from okey.locales import LANGUAGES
from okey.melds import read_meld
from okey.messages import say
from okey.odds.options import Odds
from okey.rules import PRESETS
from tests.coach.tables import position

CHECKED = Path(__file__).with_name("checked.jsonl").read_text(encoding="utf-8")
CASES = {case["name"]: case["request"] for case in map(json.loads, CHECKED.splitlines())}


@pytest.mark.parametrize(
    ("name", "pattern"),
    [
        ("a hidden win", r"^You can win now: take black 5\..* with the okey.*risk: \d+%"),
        ("a hidden finish", r"^You can finish now: take red 10,"),
        ("a lower penalty", r"^You can finish now: .*discard black 2\."),
        ("waiting for a turn that never comes", r"^You can finish now: .*discard black 2\.$"),
        ("the stock's end in traditional", r"^You can win now: finish with blue 13\.$"),
        ("an overrated finish", r"17 of the unseen tiles .* elden, for double \(red 5"),
        ("the last draw", r"ends the deal before anyone else can open"),
        ("advice against itself", r"^Discard .*(is as good|but this is worth more: )"),
    ],
)
def test_the_checked_cases_are_told_as_they_should_be(name, pattern):
    assert re.search(pattern, handle(CASES[name])["message"])


def test_the_tiles_for_elden_are_those_that_are_counted():
    choices = handle(CASES["an overrated finish"])["choices"]
    draw = next(choice for choice in choices if choice["plan"] == "draw")
    assert sum(draw["unseen"].values()) == 17


def test_holding_back_pairs_is_not_said_to_stop_a_lay_off():
    view = position_of(position("101", "R1 R1 R4 R4 B5 B5 B8 B8 Y9 Y9 K2 K7 K11"), 0)
    choices = {option.choice.plan: option.choice for option in Odds(view).options}
    told = differences(view, choices["wait"], choices["open-pairs"])
    assert not any("lay off" in say(note) for note in told)


def test_no_chance_is_stated_under_a_rule_that_the_forecast_leaves_out():
    request = CASES["an overrated finish"]
    scene = handle(request)["scene"]
    scene["rack"] = [tile for group in scene["rack"] for tile in group]
    for rules, is_stated in (({}, True), ({"taken_discard_fine": True}, False)):
        reply = handle({"op": "odds", **scene, "rules": {"preset": "101", **rules}})
        assert bool(reply["unmodelled"]) != is_stated
        assert ("%" in reply["message"]) == is_stated


@pytest.mark.parametrize("preset", PRESETS)
def test_each_reason_names_its_rival_and_counts_the_groups_that_are_shown(preset):
    for deal in list(bot_positions(new_deal(PRESETS[preset], 3), ["medium"] * 4))[::3]:
        odds = Odds(position_of(deal, deal.seat))
        view = odds.position
        if odds.finish:
            assert re.match("You can (win|finish) now", say(reason_for(odds, odds.best)))
        for option in odds.top(3):
            why, outlook = reason_for(odds, option), outlook_of(view, option.choice)
            assert all(say(why, lang) for lang in LANGUAGES)
            rival = rival_of(odds) if option is odds.best else odds.best
            if rival and not odds.finish:
                assert say(label_of(view, rival.choice)) in say(why)
            if option.choice.plan != "finish":
                assert sorted(sum(outlook.groups, ())) == sorted(option.choice.rack)
            if outlook.points:
                melds = (read_meld(group, view.setting) for group in outlook.groups[:-1])
                assert sum(meld.points for meld in melds) == outlook.points
            if outlook.pairs:
                assert list(map(len, outlook.groups[:-1])) == [2] * outlook.pairs


def test_a_reason_rounds_a_chance_as_the_page_does():
    assert [percent(each) for each in (0, 0.001, 0.1649, 0.125, 0.999, 1)] == [
        0,
        1,
        17,
        13,
        99,
        100,
    ]
