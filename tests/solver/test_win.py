import pytest

from okey.api import handle
from okey.solver.win import Study, solve_win
from okey.tiles import without
from tests.solver.win_oracle import compare, hard_position

THREE_MELDS = "B4 B5 B6 B7 R8 K8 B8 Y11 K11 B11 R11"


def win(rack, **fields):
    reply = handle({"op": "win", "rack": rack, **fields})
    assert reply["ok"], reply
    return reply


@pytest.mark.parametrize("first", range(0, 120, 30))
def test_agrees_with_an_exhaustive_search(first):
    for seed in range(first, first + 30):
        compare(seed, every_discard=seed % 10 == 0)


def test_a_tile_is_helpful_exactly_when_drawing_it_lowers_the_distance():
    for seed in range(1000, 1012):
        rack, setting = hard_position(seed)
        rack = rack[:14]
        best = solve_win(rack, setting).best
        outside = set(without(setting.in_play().elements(), rack))
        lowering = {tile for tile in outside if Study((*rack, tile), setting).away < best.away}
        assert set(best.helpful) == lowering


@pytest.mark.parametrize(
    ("fields", "unseen"),
    [
        ({}, {"R1": 2, "R4": 2, "F": 2, "J": 2}),
        ({"indicator": "R1"}, None),
        ({"indicator": "R4"}, {"R1": 2, "R4": 1, "F": 2, "J": 2}),
        ({"indicator": "R13"}, {"R4": 2, "F": 2, "J": 2}),
        ({"indicator": "R13", "rules": "traditional"}, {"R4": 2, "F": 2, "J": 2}),
        ({"indicator": "Y5", "rules": "traditional"}, {"R1": 2, "R4": 2, "J": 2}),
        ({"seen": "R1 R1 R4 J"}, {"R1": 0, "R4": 1, "F": 2, "J": 1}),
    ],
)
def test_only_tiles_that_exist_are_helpful(fields, unseen):
    reply = win(f"R2 R3 K1 {THREE_MELDS}", **fields)
    if unseen is None:
        # R2 is the okey here, so it is the tiles near R3 and K1 that help.
        assert reply["unseen"]["R1"] == 1
        assert "R2" not in reply["helpful"]
    else:
        assert (reply["away"], reply["unseen"]) == (1, unseen)
        assert reply["outs"] == sum(unseen.values())


def test_shows_what_is_finished_what_waits_and_what_is_spare():
    reply = win(f"R2 R3 K1 {THREE_MELDS}")
    assert [len(meld) for meld in reply["melds"]] == [4, 3, 4]
    assert reply["partial"] == [{"tiles": ["R2", "R3"], "waits": ["R1", "R4"]}]
    assert reply["spare"] == ["K1"]
    assert reply["message"] == "This rack is 1 tile from a win. 8 unseen tiles would help."
    assert reply["hints"][-1] == "You can do without black 1."


def test_discards_rank_by_distance_then_by_unseen_helpful_tiles():
    reply = win(f"R2 R3 K1 K2 {THREE_MELDS}")
    ranked = [(d["tile"], d["away"], d["outs"], d["best"]) for d in reply["discards"]]
    assert len(ranked) == 15
    assert ranked == sorted(ranked, key=lambda row: (row[1], -row[2]))
    assert reply["discard"] == ranked[0][0] == "K1"
    assert [tile for tile, _, _, best in ranked if best] == ["K1"]


@pytest.mark.parametrize(
    ("rack", "rules", "discard", "seven_pairs"),
    [
        (f"R1 R2 R3 J {THREE_MELDS}", "traditional", "J", False),
        ("R1 R1 R2 R2 R3 R3 R4 R4 B5 B5 B6 B6 B7 B7 K9", "traditional", "K9", True),
        ("R1 R1 R2 R2 R3 R3 R4 R4 B5 B5 B6 B6 B7 B7 J", "traditional", "J", True),
        ("R1 R1 R2 R2 R3 R3 R4 R4 B5 B5 B6 B6 B7 B7 K9", "classic", "K9", False),
    ],
)
def test_takes_the_win_that_scores_most(rack, rules, discard, seven_pairs):
    reply = win(rack, rules=rules)
    assert (reply["wins"], reply["discard"], reply["seven_pairs"]) == (True, discard, seven_pairs)


def test_the_okey_is_kept_where_discarding_it_scores_no_more():
    assert not win(f"R1 R2 R3 J {THREE_MELDS}", rules="classic")["with_okey"]


def test_a_long_run_is_shown_whole():
    reply = win("R1 R2 R3 R4 R5 R6 R7 R8 R9 R10 R11 B2 Y2 K2")
    assert sorted(map(len, reply["melds"])) == [3, 11]


@pytest.mark.parametrize(
    ("fields", "code", "field"),
    [
        ({"rack": "R1 R2 R3"}, "bad-request", "rack"),
        ({"rules": "101"}, "bad-request", "rules"),
        ({"seen": "R1 R1"}, "too-many-copies", "seen"),
        ({"rack": f"R1 R2 F {THREE_MELDS}", "rules": "traditional"}, "needs-indicator", "rack"),
    ],
)
def test_refuses_unusable_input_at_its_field(fields, code, field):
    error = handle({"op": "win", "rack": f"R1 R2 R3 {THREE_MELDS}", **fields})["error"]
    assert (error["code"], error["field"]) == (code, field)
