"""The further house rules, each in a position whose verdict it changes."""

import pytest

from okey.api import handle
from okey.explain.game import retold
from okey.game import Draw, PutBack, Take, TakeUp, Win, position_of
from okey.locales import LANGUAGES
from okey.messages import say
from okey.moves import Opening, Place, Turn
from okey.scoring import score_deal
from okey.solver.best import best_turn
from tests.game.test_deal_rules import (
    FIVE_PAIRS,
    OPENING,
    WINNING,
    after,
    discard,
    lays,
    melds,
    passing,
    position,
    tile,
)
from tests.game.test_whole_rack import MELDS, WHOLE
from tests.solver import turn_oracle as oracle
from tests.solver.turn_positions import nearly_whole_rack

NO_EXCHANGE = {"exchange": False}
PAIR_EXCHANGE = {"pair_exchange": True}
FLAT = {"held_okey_flat": True}
KAFA = {"elden_after_openings": True}
TAKEN = {"taken_discard_fine": True}
COLOURED = {"preset": "traditional", "coloured_doubles": True}


def ask(op, **fields):
    replies = [handle({"op": op, "lang": lang, **fields}) for lang in LANGUAGES]
    assert all(reply["ok"] for reply in replies), replies
    return replies[0]


def players(second, third=None):
    return [{}, second, third or {"left": 30}, {}]


def totals(deal):
    return score_deal(deal.ending, deal.rules).totals


@pytest.mark.parametrize(
    ("rules", "meld", "code", "reason"),
    [
        (NO_EXCHANGE, "R4 J R6", "R5", "no-exchange"),
        (NO_EXCHANGE, "R4 J R6", "R7", "lay-off"),
        (NO_EXCHANGE, "R9 B9 Y9 J", "K9", "no-exchange"),
        (NO_EXCHANGE | {"short_set_exchange": True}, "R9 B9 J", "K9", "lay-off"),
        (NO_EXCHANGE | PAIR_EXCHANGE, "B8 J", "B8", "pair-closed"),
        ({}, "B8 J", "B8", "pair-closed"),
        (PAIR_EXCHANGE, "B8 J", "B8", "exchange"),
        (PAIR_EXCHANGE, "B8 J", "B9", "pair-closed"),
        (PAIR_EXCHANGE, "B8 J", "J", "pair-closed"),
        (PAIR_EXCHANGE, "J=B8 J", "B8", "pair-closed"),
    ],
)
def test_what_a_meld_takes_is_what_a_discard_is_fined_for(rules, meld, code, reason):
    placed = ask("place", meld=meld, tile=code, rules=rules)
    assert placed["reason"] == reason
    moves = [{"do": "discard", "tile": code}]
    fine = ask("replay", rack=f"{code} Y1", table=meld, moves=moves, rules=rules)["fine"]
    assert bool(fine) == (placed["legal"] or code == "J")


@pytest.mark.parametrize(
    ("rules", "rack", "table", "opened", "usual", "changed"),
    [
        (NO_EXCHANGE, "R5 K1", "R4 J R6", "melds", 0, 1),
        (PAIR_EXCHANGE, "B8 K1", "B8 J | R4 R5 R6", "melds", 1, 0),
        (FLAT, "J K13", "B8 B8", "pairs", 127, 101),
        ({"unopened_penalty": 0}, f"{OPENING} Y2 Y5".replace("|", ""), "", "none", 2, 0),
    ],
)
def test_the_best_turn_changes(rules, rack, table, opened, usual, changed):
    fields = {"rack": rack, "table": table, "opened": opened}
    assert ask("best", **fields)["cost"] == usual
    assert ask("best", **fields, rules=rules)["cost"] == changed


def test_a_pair_gives_up_its_okey_in_a_game_and_its_layer_is_fined():
    pairs = FIVE_PAIRS.replace("Y9 Y9", "Y9 J")
    racks = (f"{pairs} Y2", f"{OPENING} Y9")
    deal = position("101", *racks, **PAIR_EXCHANGE, exchanged_okey_fine=True)
    deal = after(deal, Draw(), *lays(pairs), discard("Y2"), Draw(), *lays(OPENING))
    deal = after(deal, Place(tile("Y9"), 5))
    assert (tile("J") in deal.rack, deal.fines[0].exchanged_okeys) == (True, 1)


@pytest.mark.parametrize(
    ("player", "score"),
    [
        ({"rack": "R9 J"}, 119),
        ({"rack": "R9 J J", "opened": "pairs"}, 238),
        ({"left": 110, "okeys": 1}, 119),
        ({"left": 110, "okeys": 0}, 220),
        ({"left": "9 + 101"}, 119),
        ({"left": "60 + 50"}, 220),
        ({"left": 100}, 200),
        ({"rack": "R9 J", "opened": "none"}, 404),
    ],
)
def test_a_held_okey_is_never_doubled(player, score):
    reply = ask("score", rules=FLAT, finisher=1, with_okey=True, players=players(player))
    assert reply["scores"][1] == score


@pytest.mark.parametrize(
    ("fields", "field"),
    [
        ({"rules": FLAT, "players": players({"left": 110})}, "players.1.okeys"),
        ({"rules": FLAT, "players": players({"left": 9, "okeys": 1})}, "players.1.okeys"),
        ({"rules": FLAT, "players": players({"rack": "R9 J", "okeys": 0})}, "players.1.okeys"),
        ({"players": players({}, {"left": 5, "taken_discard": 7})}, "players.2.taken_discard"),
        ({"players": players({}), "elden": True}, "players.2.opened"),
        ({"rules": COLOURED}, "indicator_colour"),
        ({"rules": COLOURED, "indicator": "R5", "indicator_colour": "B"}, "indicator_colour"),
    ],
)
@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_score_that_would_be_a_guess_names_its_field(fields, field, lang):
    error = handle({"op": "score", "finisher": 1, "lang": lang, **fields})["error"]
    assert (error["code"], error["field"]) == ("bad-request", field)


def test_fines_and_penalties_under_a_doubled_finish():
    rules = TAKEN | KAFA | {"unopened_penalty": 150}
    given = players({"left": 5, "taken_discard": 7}, {"left": 30, "opened": "pairs"})
    reply = ask("score", rules=rules, finisher=1, elden=True, players=given)
    assert reply["scores"] == [-202, 10 + 140, 120, 300]
    asks = ask("tally", rules=rules, deals=[])["asks"]
    assert {"taken_discard", "elden_after_openings"} <= set(asks) and "okeys" not in asks


@pytest.mark.parametrize(
    ("opening", "taken", "fine"), [(OPENING, "K4", 40), (FIVE_PAIRS, "Y9", 180)]
)
def test_a_discard_that_is_taken_to_open_fines_its_thrower(opening, taken, fine):
    rack = opening.removesuffix(taken)
    deal = position("101", f"{taken} K6", f"{rack} Y2 K12", stock="Y1 Y3 Y5", **TAKEN)
    laid = after(deal, Draw(), discard(taken), Take(), *lays(opening))
    opened = after(laid, discard("Y2"))
    assert f"You are fined {fine}" in say(retold(opened)[-1])
    assert totals(passing(opened, 2))[0] == 202 + fine
    assert after(laid, PutBack()).taken_discards == (0, 0, 0, 0)


def test_that_fine_goes_when_the_opening_is_taken_up_and_is_never_a_second_one():
    racks = (f"{OPENING} K5 Y2", f"{OPENING} Y2 K12")
    opened = after(position("101", *racks, **TAKEN), Draw(), *lays(OPENING), discard("K5"), Take())
    assert after(opened, *lays(OPENING), Place(tile("K5"), 3)).taken_discards == (0, 0, 0, 0)
    closed = after(position("101", *racks, **TAKEN), Draw(), discard("K5"), Take())
    closed = after(closed, *lays(OPENING), Place(tile("K5"), 3))
    assert closed.taken_discards == (5, 0, 0, 0)
    assert after(closed, TakeUp()).taken_discards == (0, 0, 0, 0)


@pytest.mark.parametrize(("raises", "needed"), [(True, 102), (False, 101)])
def test_a_partner_raises_the_threshold_or_only_opponents_do(raises, needed):
    switches = {"partners": True, "escalating": True, "partner_raises_threshold": raises}
    deal = position("101", f"{OPENING} Y2", **switches)
    deal = after(deal, Draw(), *lays(OPENING), discard("Y2"), Draw())
    assert deal.turn.needed.points == 102
    assert after(passing(deal, 1), Draw()).turn.needed.points == needed
    assert position_of(deal, 3).last_opening.points == 101


@pytest.mark.parametrize(("switches", "scores"), [({}, (1, -101)), (KAFA, (2, -202))])
def test_kafa_doubles_the_racks_of_those_who_have_opened(switches, scores):
    deal = position("101", f"{OPENING} Y2", WHOLE, stock="Y1 K13 Y3", **switches)
    deal = after(deal, Draw(), *lays(OPENING), discard("Y2"), Draw())
    assert totals(after(deal, *lays("|".join(MELDS)), discard("K13")))[:2] == scores


def test_the_best_turn_lays_nothing_off_where_that_spoils_kafa():
    kinds = set()
    for seed in range(1, 25):
        rack, setting = nearly_whole_rack(seed)
        setting = setting._replace(rules=setting.rules._replace(opening_threshold=51, **KAFA))
        line = best_turn(Turn(setting, rack, (), "none", Opening()))
        is_whole = len(rack) == 22 and oracle.makes_whole_rack(rack, setting)
        assert line.turn.is_kafa == is_whole, seed
        kinds.add(is_whole)
    assert kinds == {True, False}
    rack = "R1 R2 R3 R4 R5 R6 R7 B7 B8 B9 B10 B11 B12 B13 K1 K2 K3 K4 K5 K6 K7 Y2"
    reply = ask("best", rack=rack, table="R8 R9 R10", opened="none", rules=KAFA)
    assert {move["do"] for move in reply["moves"]} == {"meld", "discard"}
    assert "elden" in reply["message"]


@pytest.mark.parametrize(("colour", "lost"), [("R", 8), ("K", 8), ("B", 4), ("Y", 4)])
def test_a_red_or_black_indicator_doubles_a_finish_but_not_the_twin(colour, lost):
    deal = {"finisher": 1, "with_okey": True, "shown": 1}
    for given in ({"indicator": f"{colour}5"}, {"indicator_colour": colour}):
        assert ask("tally", rules=COLOURED, deals=[deal | given])["totals"][1] == 20 - lost - 1
    game = position("traditional", WINNING, coloured_doubles=True)
    game = game._replace(setting=game.setting._replace(indicator=tile(f"{colour}12")))
    assert totals(after(game, Draw(), Win(tile("Y1"), melds(WINNING))))[1] == -lost // 2


def test_starting_points_decide_when_a_match_ends():
    rules = {"preset": "traditional", "starting_points": 3}
    reply = ask("tally", rules=rules, deals=[{"finisher": 1}] * 3)
    assert (reply["start"], reply["counted"], reply["totals"]) == (3, 2, [3, -1, -1, -1])


def test_a_switch_says_which_numbers_it_takes_and_a_record_keeps_them():
    rules = {"preset": "101", "unopened_penalty": 0, "exchange": False}
    switch = next(
        s for s in ask("rules", rules=rules)["switches"] if s["key"] == "unopened_penalty"
    )
    assert (switch["value_label"], switch["numbers"]) == ("0", {"least": 0, "most": 500})
    assert "~exchange-false~unopened_penalty-0." in ask("game", rules=rules, seed=1)["record"]
