import pytest

from okey.api import handle
from okey.api.fields import table_codes
from okey.locales import LANGUAGES
from okey.reading.positions import read_turn
from okey.solver.best import cheapest_turn
from okey.tiles import codes
from tests.solver import turn_oracle as oracle
from tests.solver.turn_checks import check_best, check_best_one_move_ahead
from tests.solver.turn_positions import full_turn

WORKED = {"rack": "R5 K9 B13 R7 Y2 B9", "table": "R4 J R6 | R9 B9 Y9 J | B10 B11 B12"}
OPENING = "R11 R12 R13 B11 B12 B13 Y11 Y12 Y13"
FIVE_PAIRS = "R13 R13 B12 B12 Y11 Y11 K10 K10 R9 R9"
NO_LAY_OFFS = {"opened": "none", "rules": {"lay_off_on_opening": False}}
END_FIELDS = ("rack", "table", "opened", "finished", "with_okey", "penalty", "fine", "cost")


def best(rack, table="", **fields):
    """The reply, once `replay` has accepted its moves and come to the same end."""
    position = {"rack": rack, "table": table, **fields}
    reply = handle({"op": "best", **position})
    assert reply["ok"], reply
    moves = [*position.pop("played", []), *reply["moves"]]
    replayed = handle({"op": "replay", **position, "moves": moves})
    assert replayed["legal"], replayed
    assert [replayed[field] for field in END_FIELDS] == [reply[field] for field in END_FIELDS]
    return reply


@pytest.mark.parametrize("first", [1, 101, 201])
def test_agrees_with_an_exhaustive_search(first):
    kinds = {check_best(seed) for seed in range(first, first + 100)}
    assert kinds >= {"finish", "least cost", "stays closed", "no legal turn"}


def test_on_a_full_table_no_other_move_leads_to_a_better_turn():
    assert {check_best_one_move_ahead(seed) for seed in range(12)} >= {"finish", "least cost"}


@pytest.mark.parametrize(
    ("rack", "table", "fields", "cost"),
    [
        ("R7 R8 R9 K1 Y2", "R4 R5 R6 | B1 B1", {"opened": "pairs"}, 2),
        ("R7 R8 R9 K1 Y2", "R4 R5 R6", {"opened": "pairs", "rules": {"lay_offs_per_end": 2}}, 20),
        ("Y9 K1 B2", "R9 B9 J", {}, 1),
        ("Y9 K1 K2 B5", "R9 B9 J", {}, 3),
        ("Y9 K1 K2 B5", "R9 B9 J", {"rules": {"short_set_exchange": True}}, 0),
        ("K8 K8 Y1 B2", "R1 R2 R3", {}, 11),
        ("K8 K8 Y1 B2", "R1 R2 R3 | B5 B5", {}, 1),
        (f"{OPENING} K4 K9", "K1 K2 K3", {"opened": "none"}, 0),
        (f"{OPENING} K4 K9", "K1 K2 K3", NO_LAY_OFFS, 4),
        (f"{OPENING} K4", "", {"opened": "none", "rules": {"opening_threshold": 109}}, 202),
        (f"{FIVE_PAIRS} K1 B2", "", {"opened": "none"}, 2),
    ],
)
def test_honours_the_rules_and_their_switches(rack, table, fields, cost):
    assert best(rack, table, **fields)["cost"] == cost


def test_stays_closed_when_opening_with_pairs_would_cost_more():
    rack = "R1 R1 B2 B2 Y1 Y1 K2 K2 R3 R3 R13 B13 Y12 K12 R11 B11 Y10 K10 R9 B9 Y8 K8"
    reply = best(rack, opened="none")
    assert (reply["reason"], reply["cost"]) == ("stays-closed", 202)
    assert reply["message"].startswith("You hold enough to open")


def test_of_two_turns_that_cost_the_same_the_lighter_rack_is_better():
    rack = "R1 R1 B2 B2 Y1 Y1 K2 K2 R3 R3 R13 B13 Y12 K12 R11 B11 Y10 K10 R9 B9 K4"
    reply = best(rack, opened="none")
    assert (reply["opened"], reply["cost"]) == ("pairs", 202)


def test_an_unfined_discard_may_need_a_chain_of_three():
    fields = {"rack": "R4 R4 R5 R6 K5 K9", "table": "R1 R2 R3 | K4 J K6 | K8 J K10"}
    turn = read_turn(fields)
    line = cheapest_turn(turn, ("exchange",))
    assert line.rank == oracle.best_rank(turn, ["exchange"]) == (True, True, 14, 14)


def test_goes_on_from_moves_already_played():
    played = [{"do": "place", "tile": "R5", "to": 1}, {"do": "place", "tile": "J", "to": 3}]
    reply = best(**WORKED, played=played)
    assert reply["finished"]
    assert played[0] not in reply["moves"]


def test_a_turn_that_is_over_has_no_more_moves():
    reply = best(**WORKED, played=[{"do": "discard", "tile": "Y2"}])
    assert (reply["legal"], reply["moves"], reply["cost"]) == (True, [], 43)


@pytest.mark.parametrize(
    ("rack", "fields", "reason"),
    [
        ("K1 Y5", {"taken": "K1"}, "taken-unused"),
        ("R7 Y5", {"taken": "R7", "opened": "none"}, "taken-unused"),
        ("R7 Y5", {"taken": "R7", "opened": "pairs"}, "pair-opener"),
        (
            "K1 K2 K3 Y5",
            {"opened": "none", "played": [{"do": "meld", "tiles": "K1 K2 K3"}]},
            "below-threshold",
        ),
    ],
)
def test_says_why_no_moves_can_end_the_turn(rack, fields, reason):
    reply = best(rack, "R4 R5 R6", **fields)
    assert (reply["legal"], reply["moves"], reply["reason"]) == (False, [], reason)


@pytest.mark.parametrize(
    ("fields", "field", "words"),
    [
        ({"rack": []}, "rack", "rack is empty"),
        ({"played": [{"do": "place", "tile": "Y2", "to": 1}]}, "played", "wrong colour"),
        ({"played": [{"do": "place", "tile": "Y2", "to": 9}]}, "played", "9"),
    ],
)
def test_bad_input_names_its_field_and_cause(fields, field, words):
    error = handle({"op": "best", **WORKED, **fields})["error"]
    assert (error["code"], error["field"]) == ("bad-request", field)
    assert words in error["message"]


@pytest.mark.parametrize(
    ("rack", "table", "fields", "at", "why"),
    [
        ("Y9 K9", "R9 B9 J", {}, 0, "so black 9 can take its okey"),
        ("Y9 K9", "R9 B9 J", {}, 1, "it will be your finishing discard"),
        ("J R2 K13", "R4 R5 R6", {}, 0, "fills the gap at this end, so that red 2 can follow"),
        ("R7 R8 K1", "R4 R5 R6", {}, 0, "so that red 8 can follow"),
        ("J K1 Y5 B12", "R4 R5 R6", {}, 0, "would count 101"),
        ("J R7", "R4 R5 R6", {"taken": "J"}, 0, "red 7 will win it back"),
        ("R7 K1 Y2", "R4 R5 R6", {"taken": "R7"}, 0, "it has to reach the table"),
        ("R7 K1 Y2", "R4 R5 R6", {}, 0, "takes 7 points out of your rack"),
        ("R7 K1 Y2", "R4 R5 R6", {}, 1, "No tile left in your rack counts more"),
        (f"{OPENING} K4 R7", "K1 K2 K3 | R4 R5 R6", NO_LAY_OFFS, 3, "Even with this fine"),
        (
            "R7 R8 R9 K1 Y2",
            "R4 R5 R6",
            {"opened": "pairs", "rules": {"lay_offs_per_end": 2}},
            2,
            "Discarding red 9 would be fined",
        ),
    ],
)
def test_says_why_each_move_is_made(rack, table, fields, at, why):
    assert why in best(rack, table, **fields)["steps"][at]["why"]


def test_hints_lead_from_the_goal_to_the_first_move_and_the_discard():
    assert best("Y9 K9", "R9 B9 J")["hints"] == [
        "You can finish in this turn, and with the okey as your last discard.",
        "It takes 1 lay-off and 1 exchange before the discard.",
        "Look at the set of 9s.",
        "Start by putting yellow 9 on the set of 9s.",
        "The tile to discard is the okey.",
    ]


def test_full_turns_replay_and_are_explained_in_every_language():
    for seed in range(45):
        turn = full_turn(seed)
        reply = best(
            codes(turn.rack),
            table_codes(turn.table),
            opened=turn.opened,
            taken=turn.taken and turn.taken.code,
            indicator=turn.setting.indicator.code,
            rules=turn.setting.rules.changes,
            lang=LANGUAGES[seed % len(LANGUAGES)],
        )
        assert [step["move"] for step in reply["steps"]] == reply["moves"]
        assert all(step["why"].endswith(".") for step in reply["steps"])
        assert len(reply["hints"]) >= 3 * reply["legal"]
