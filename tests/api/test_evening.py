"""What a score sheet needs beyond the rules' own scores."""

from copy import deepcopy

import pytest

from okey.api import handle
from okey.chance import Chance
from okey.locales import LANGUAGES
from okey.rules import PRESETS
from tests.coach.tables import with_switches

RACKS = [{}, {"left": 10}, {"left": 20}, {"left": 10}]
WIN = {"finisher": 1, "players": RACKS}
PARTNERS = {"preset": "101", "partners": True}


def extra(kind, points=50, **more):
    return {"extras": [{"player": 2, "kind": kind, "points": points, **more}]}


@pytest.mark.parametrize(
    ("rules", "deal", "scores"),
    [
        ("101", WIN | extra("fine"), [-101, 60, 20, 10]),
        ("101", WIN | extra("bonus", " ٥٠ "), [-101, -40, 20, 10]),
        ("101", WIN | extra("fine") | {"with_okey": True}, [-202, 70, 40, 20]),
        (PARTNERS, WIN | extra("fine"), [-101, 60, 0, 10]),
        ({"stock_out": "void"}, {"players": [{}] * 4} | extra("fine"), [0, 50, 0, 0]),
        ("traditional", {"finisher": 1} | extra("fine", 3), [0, -5, -2, -2]),
        ({"preset": "classic", "partners": True}, extra("bonus", 1), [0, 1, 0, 1]),
        (
            {"discard_fines": False},
            WIN | {"with_okey": True, "players": [{"fines": {"others": 2}}, *RACKS[1:]]},
            [0, 20, 40, 20],
        ),
    ],
)
def test_other_fines_and_bonuses(rules, deal, scores):
    assert handle({"op": "score", "rules": rules, **deal})["scores"] == scores


def test_a_free_line_keeps_its_reason():
    reply = handle({"op": "score", **WIN, **extra("fine", why="spilt the tea")})
    assert "spilt the tea" in reply["players"][1]["items"][-1]["message"]


@pytest.mark.parametrize("points", [0, -5, "-5", "", "1 000", "1,5", "1.000", 10_000, True, 2.5])
def test_a_doubtful_figure_is_refused_at_its_line(points):
    error = handle({"op": "tally", "deals": [WIN, WIN | extra("fine", points)]})["error"]
    assert error["field"] == "deals.1.extras.0.points"


def test_the_deal_goes_round_but_a_void_one_is_dealt_again():
    deals = [{"finisher": 1}, {}, {"finisher": 2}, {"finisher": 2}]
    request = {"op": "tally", "rules": "classic", "first_dealer": 3}
    replies = [handle(request | {"deals": deals[:played]}) for played in range(5)]
    assert [reply["dealer"] for reply in replies] == [3, 4, 4, 1, 2]
    assert [reply["starter"] for reply in replies] == [4, 1, 1, 2, 3]


def test_nobody_deals_after_the_end():
    rules = {"preset": "traditional", "starting_points": 2}
    assert handle({"op": "tally", "rules": rules, "deals": [{"finisher": 1}]})["dealer"] is None


@pytest.mark.parametrize(
    ("rules", "deal", "places", "behind"),
    [
        ("101", WIN, [1, 2, 4, 2], [0, 111, 121, 111]),
        (PARTNERS, WIN, [1, 2, 1, 2], [0, 121, 0, 121]),
        ("traditional", {"finisher": 3, "shown": 1}, [2, 3, 1, 3], [1, 2, 0, 2]),
    ],
)
def test_the_standing(rules, deal, places, behind):
    reply = handle({"op": "tally", "rules": rules, "deals": [deal]})
    assert (reply["places"], reply["behind"]) == (places, behind)


def test_a_fine_that_is_switched_off_is_named():
    deal = WIN | {"players": [{}, {"left": 10, "fines": {"failed_openings": 1}}, *RACKS[2:]]}
    for reply in (
        handle({"op": "score", **deal}),
        handle({"op": "tally", "deals": [deal]})["deals"][0],
    ):
        assert reply["uncounted"] == ["players.1.fines.failed_openings"]
        assert reply["message"].endswith("under these rules: failed openings (Player 2).")


OTHER_VALUES = {
    **dict.fromkeys(["with_okey", "elden", "seven_pairs", "shown"]),
    **dict.fromkeys(["discards", "failed_openings", "exchanged_okeys", "others", "taken_discard"]),
    "indicator_colour": "B",
    "opened": "melds",
    "rack": "B1",
    "left": 111,
    "okeys": 0,
}


def any_deal(chance):
    def some(**facts):
        return {fact: value for fact, value in facts.items() if not chance.below(3)}

    def player(seat):
        rack = chance.choice([{"left": 110, "okeys": 1}, {"rack": f"R{seat + 2}"}])
        fines = some(discards=1, failed_openings=2, exchanged_okeys=1, others=1)
        opened = chance.choice(["melds", "pairs", "pairs", "none"])
        return {"opened": opened, "fines": fines, **some(taken_discard=5)} | rack

    players = [player(seat) for seat in range(4)]
    deal = {"players": players, "indicator_colour": "R", **some(shown=2)}
    if chance.below(3):
        players[0] = {"opened": chance.choice(["melds", "pairs"]), "fines": players[0]["fines"]}
        deal |= {"finisher": 1, **some(with_okey=True, elden=True, seven_pairs=True)}
    return deal


def facts_in(value, path=()):
    for key, part in value.items() if isinstance(value, dict) else enumerate(value):
        if isinstance(part, dict | list):
            yield from facts_in(part, (*path, key))
        elif key in OTHER_VALUES and (key != "opened" or part == "pairs"):
            yield (*path, key)


def test_a_fact_is_listed_just_when_another_value_would_score_the_same():
    listed = set()
    for seed in range(500):
        chance = Chance("uncounted", seed)
        rules = with_switches(chance.choice([*PRESETS, "101", "101", "101"]), chance)
        request = {"op": "score", "rules": {"preset": rules.preset, **rules.changes}}
        request |= any_deal(chance) | {"lang": chance.choice(list(LANGUAGES))}
        reply = handle(request)
        assert reply["ok"] or reply["error"]["code"] == "bad-request"
        for *parents, fact in facts_in(request) if reply["ok"] else ():
            if parents == ["rules"]:
                continue
            part = other = deepcopy(request)
            for key in parents:
                part = part[key]
            part[fact] = OTHER_VALUES[fact]
            field = ".".join(map(str, [*parents, fact]))
            is_moot = handle(other)["players"] == reply["players"]
            assert (field in reply["uncounted"]) == is_moot, (field, request)
            listed |= {fact} if is_moot else set()
    assert listed >= set(OTHER_VALUES) - {"elden"}


def test_nothing_but_the_free_lines_counts_in_a_void_deal():
    players = [{"opened": "pairs"}, *[{"opened": "pairs", "left": 5}] * 3]
    deal = {"finisher": 1, "elden": True, "players": players} | extra("fine")
    reply = handle({"op": "score", "rules": {"elden_after_openings": True}, **deal})
    assert reply["message"].endswith(
        "as the deal is void: finishing in one turn"
        " and the tiles left (Player 2, Player 3 and Player 4)."
    )


def test_a_match_in_parts_stands_as_it_does_whole():
    deals = [{"finisher": 1}, {"shown": 2}, *[{"finisher": 3, "with_okey": True}] * 6]
    request = {"op": "tally", "rules": "traditional"}
    for played in (4, 8):
        whole = handle(request | {"deals": deals[:played]})
        earlier = [{"scores": row["scores"], "void": row["void"]} for row in whole["deals"][:3]]
        rest = handle(request | {"deals": deals[3:played], "earlier": earlier})
        assert rest == whole | {"deals": whole["deals"][3:]}
    for bad, field in [
        ([{"scores": [1], "void": False}], "earlier.0.scores"),
        (earlier * 33, "deals"),
    ]:
        assert handle(request | {"deals": deals, "earlier": bad})["error"]["field"] == field
