"""A whole rack in runs and sets needs no threshold, in every place that judges an opening."""

import pytest

import okey
from okey.api import handle
from okey.bots import next_moves
from okey.game import new_game, position_of, read_record, step, write_record
from okey.locales import LANGUAGES
from okey.moves import Opening, Turn
from okey.odds.options import Odds
from okey.rules import Rules
from okey.solver.best import best_turn
from okey.solver.opening import best_opening
from tests.solver.turn_checks import check_open
from tests.solver.turn_positions import nearly_whole_rack

MELDS = ["R1 R2 R3", "B1 B2 B3", "Y1 Y2 Y3", "K1 K2 K3", "R4 R5 R6", "B4 B5 B6", "Y4 Y5 Y6"]
WHOLE = " ".join(MELDS)
LAYS = [{"do": "meld", "tiles": meld} for meld in MELDS]
DISCARD = {"do": "discard", "tile": "K13"}
STRICT = Rules(opening_threshold=300, failed_opening_fine=True)
# Written by release a39871b, which fined the starter for discarding after a whole rack.
FINED = (
    "1.101~opening_threshold-300~failed_opening_fine-true.14283.1."
    "7vwxyz-7XY0_Z-7HIJ0_K-7Uhu-7Rer-7Obo-N"
)


def ask(op, rack=f"{WHOLE} K13", **fields):
    reply = handle({"op": op, "rack": rack, "table": [], **fields})
    assert reply["ok"], reply
    return reply


@pytest.mark.parametrize(
    "fields", [{}, {"rules": {"escalating": True}, "last_opening": {"points": 150}}]
)
@pytest.mark.parametrize("lang", LANGUAGES)
def test_it_finishes(fields, lang):
    played = ask("replay", opened="none", moves=[*LAYS, DISCARD], lang=lang, **fields)
    assert played["finished"] and played["elden"] and played["opening"]["opens"]
    assert "21" in played["steps"][6]["message"]
    opening = ask("open", lang=lang, **fields)
    assert opening["opens"] and opening["whole_rack"] and opening["spare"] == ["K13"]
    for done in (0, 3, 7):
        assert ask("best", opened="none", played=LAYS[:done], lang=lang, **fields)["finished"]
    assert okey.best_opening(f"{WHOLE} K13").opens


@pytest.mark.parametrize(
    ("rack", "moves", "fields"),
    [
        ("R1 R2 R3 K13", [LAYS[0], DISCARD], {}),
        (f"{WHOLE} K13", [*LAYS, DISCARD], {"taken": "K13"}),
        (f"{WHOLE} K13", [*LAYS, {"do": "place", "tile": "K13", "to": 1}], {"table": "K11 K12 J"}),
    ],
    ids=["part of a rack", "the taken tile is left", "the last tile is exchanged"],
)
def test_nothing_less_will_do(rack, moves, fields):
    assert ask("replay", rack, opened="none", moves=moves, **fields)["reason"] == "below-threshold"


def test_lay_offs_do_not_make_a_rack_whole():
    rack = f"{' '.join(MELDS[:6])} K7 B8 Y9 K13"
    table = "K4 K5 K6 | B9 B10 B11 | Y10 Y11 Y12"
    assert ask("best", rack, table=table, opened="none")["reason"] == "stays-closed"


def test_a_spare_okey_is_the_discard_and_a_draw_can_complete_the_rack():
    assert ask("best", f"{WHOLE} J", opened="none")["with_okey"]
    draws = ask("open", WHOLE.replace("K2", "K13"))["draws"]
    assert {"K2", "J"} <= {draw["tile"] for draw in draws}


@pytest.mark.parametrize("task", [{"task": "can-open"}, {"task": "arrange", "goal": "open"}])
def test_exercises_know_it(task):
    reply = ask("exercise", table=None, **task)
    assert reply["answer"] and "whole rack" in str(reply["explanation"])


def test_both_solvers_agree_with_an_exhaustive_search():
    kinds = set()
    for seed in range(1, 21):
        kinds.add(check_open(seed, nearly_whole_rack))
        rack, setting = nearly_whole_rack(seed)
        setting = setting._replace(rules=setting.rules._replace(escalating=True))
        line = best_turn(Turn(setting, rack, (), "none", Opening(pairs=10)))
        assert line.finished == (len(rack) == 22 and best_opening(rack, setting).whole_rack), seed
    assert {"opens", "one draw away"} <= kinds


def test_the_coach_offers_it_though_it_may_wait_for_the_okey_finish():
    odds = Odds(position_of(new_game(STRICT, 14283, 2).deal, 0))
    finish = next(option for option in odds.top(2) if option.choice.plan == "finish")
    assert finish.proved
    assert finish.choice.forecast.points == 404 + 202


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_bots_finish_with_it_and_the_record_keeps_the_finish(level, monkeypatch):
    game = new_game(STRICT, 14283, 2)
    for move in next_moves(position_of(game.deal, 0), level):
        game = game._replace(deal=step(game.deal, move).deal)
    assert game.score.totals[1:] == (404, 404, 404)
    for stage in (game, game.next_deal()):
        record = write_record(stage)
        monkeypatch.setattr("okey.game.record._recent", {})
        assert read_record(record) == stage


def test_a_stored_game_keeps_the_fine_that_it_was_given():
    deal = read_record(f"{FINED}.3cab3d0e").deal
    assert (deal.phase, len(deal.rack), deal.fines[0].failed_openings) == ("play", 22, 1)
    game = read_record(f"{FINED}N2W2x2V2O2v2E2P2C2N2D2X2b2a2M2j2o2B2Z2j2d.f3202ff0")
    assert game.score.totals == (303, 202, 202, 202)
