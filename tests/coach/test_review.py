"""The coach's ops over whole deals, played through requests by a careless or an obedient reader."""

from functools import cache

import pytest

from okey.api import handle
from okey.chance import Chance
from okey.explain.advice import review as reviewing
from okey.explain.advice.habits import costliest_habit
from okey.game import read_record, replayed
from okey.locales import LANGUAGES
from okey.messages import say
from okey.rules import PRESETS
from tests.coach.tables import forget_searches, rehidden, with_switches
from tests.coach.test_fines import FINED_DISCARD
from tests.coach.test_reasons import CASES

FINED_OPENINGS = {"preset": "101", "failed_opening_fine": True}
TAKEN_TO_OPEN_PAIRS = (
    "1.101.6.1.d37Zmz-7UVWX-7cdef-7CPc-C2m37MZm-71w0_xy-7STU-8gC0H2a27KXk-F2n28hC0P2s2Q2N37ANn"
    "-o37y0-7GG-7RR-7pp-7oo-8xF08YB08VG08WG08iC08TB07J0-A28aI0t2t27DD-I2B2k2q2l28jC0L28uF0l2Y27rr"
    "-d2H.e6352ed4"
)


def ask(op, **fields):
    reply = handle({"op": op, **fields})
    assert reply["ok"], reply
    return reply


def careless_moves(game, hinted, chance):
    """Mostly the hint, but no early win; or else any draw, or a meld and then any discard."""
    position = game["position"]
    overlooks_win = hinted[-1]["do"] == "win" and position["turn"] < 60
    # A rack that is spoilt too often never comes to a win.
    if chance.below(3 if position["preset"] == "101" else 8) and not overlooks_win:
        return hinted
    if position["phase"] == "draw":
        return [{"do": chance.choice(("draw", "take"))}]
    first = [move for move in hinted[: chance.below(2)] if move["do"] == "meld"]
    return [*first, {"do": "discard", "tile": chance.choice(position["rack"])}]


def played(rules, seed, careless):
    game, chance = ask("game", rules=rules, seed=seed), Chance("reader", seed)
    while game["position"]["phase"] != "over":
        record = game["record"]
        if game["position"]["mover"] != 1:
            game = ask("game", record=record, bot="easy")
            continue
        hinted = ask("hint", record=record)["moves"]
        moves = careless_moves(game, hinted, chance) if careless else hinted
        warning = ask("warning", record=record, moves=moves)["warning"]
        fines = game["position"]["seats"][0]["fines"]
        game = ask("game", record=record, moves=moves)
        if game["position"]["seats"][0]["fines"] > fines:
            assert warning
        elif moves == hinted:
            assert game["legal"]
            assert warning is None
    return game["record"]


@cache
def careless_records(preset):
    """Deals with a fault in them: three, and as many more as it takes for a proved one."""
    records, moments = [], []
    for seed in range(40):
        record = played(preset, seed, careless=True)
        if found := ask("review", record=record)["moments"]:
            records.append(record)
            moments += found
        if len(records) >= 3 and any(moment["proved"] for moment in moments):
            break
    fined = [played(FINED_OPENINGS, seed, careless=True) for seed in (3, 4, 5) if preset == "101"]
    return records + fined


@pytest.mark.parametrize("preset", PRESETS)
def test_a_reader_who_follows_every_hint_is_never_warned_or_faulted(preset):
    for seed in range(3):
        review = ask("review", record=played(preset, seed, careless=False))
        assert (review["reason"], review["moments"]) == ("nothing-missed", [])


@pytest.mark.parametrize("preset", PRESETS)
def test_each_moment_can_be_tried_again_and_what_is_proved_holds(preset):
    certainties = set()
    for record in careless_records(preset):
        review = ask("review", record=record)
        assert len(review["moments"]) <= 3
        for moment in review["moments"]:
            then = ask("game", record=record, at=moment["at"])["position"]
            assert (then["mover"], then["turn"]) == (1, moment["turn"])
            assert sorted(then["rack"]) == sorted(moment["rack"])
            assert moment["better"] != moment["played"]
            retried = ask("game", record=record, at=moment["at"], moves=moment["better"])
            assert retried["legal"], moment
            if moment["reason"] in ("missed-win", "missed-finish"):
                assert retried["position"]["result"]["finisher"] == 1
            if moment["reason"] == "fine":
                assert retried["position"]["seats"][0]["fines"] == then["seats"][0]["fines"]
            facts = ("fine", "failed-opening", "missed-show")
            finishes = bool(retried["position"].get("result"))
            assert finishes or moment["proved"] == (moment["reason"] in facts)
            certainties.add(moment["label"])
        for lang in LANGUAGES:
            ask("review", record=record, lang=lang)
    assert certainties == {"Proved", "Estimated"}


@pytest.mark.parametrize("preset", PRESETS)
def test_the_result_is_luck_less_the_losses_that_odds_gives_each_decision(preset):
    record = max(careless_records(preset)[:3], key=len)
    review = ask("review", record=record)
    losses = [decision["loss"] for decision in review["decisions"]]
    digits = 1 if preset == "101" else 2
    for figure in (*losses, review["luck"], review["given_away"], review["result"]):
        assert figure == round(figure, digits)
    assert review["given_away"] == pytest.approx(sum(losses))
    assert review["given_away"] > 0
    assert review["luck"] - review["given_away"] == pytest.approx(review["result"])
    for fault in filter(None, (decision["fault"] for decision in review["decisions"])):
        odds = ask("odds", record=record, at=fault["at"], played=fault["played"])
        assert odds["played"]["fault"] == fault["message"]
        assert odds["played"]["loss"] == pytest.approx(fault["loss"], abs=0.51 / 10**digits)


@pytest.mark.parametrize("preset", PRESETS)
def test_the_review_leads_with_a_habit_and_hides_no_bigger_loss(preset):
    for record in careless_records(preset):
        review = ask("review", record=record)
        faults = [each["loss"] for each in review["decisions"] if each["fault"]]
        assert [each["loss"] for each in review["moments"]] == sorted(faults, reverse=True)[:3]
        if faults:
            assert review["message"] == review["habit"]["message"]
            assert max(faults) <= review["habit"]["loss"] <= sum(faults) + 0.001
        if praise := review["praise"]:
            assert (praise["at"], "best") in [(d["at"], d["grade"]) for d in review["decisions"]]


def test_small_faults_of_one_kind_outweigh_a_single_greater_one():
    habit = costliest_habit([("missed-finish", 250), *[("fine", 101)] * 4], PRESETS["101"])
    assert (habit.note.reason, habit.times, habit.loss) == ("fine", 4, 404)
    assert "4 times" in say(habit.note)


def test_a_deeper_review_grades_as_odds_does_at_that_depth():
    first, deeper = (ask("review", record=FINED_DISCARD, guesses=n) for n in (0, 2))
    assert (first["guesses"], deeper["guesses"]) == (0, 2)
    pairs = zip(first["decisions"], deeper["decisions"], strict=True)
    regraded = [(was["fault"], now) for was, now in pairs if was != now]
    assert 0 < len(regraded) <= 3
    for fault, now in regraded:
        asked = {"record": FINED_DISCARD, "at": fault["at"], "played": fault["played"]}
        played = ask("odds", **asked, guesses=2)["played"]
        assert (played["grade"], played["label"]) == (now["grade"], now["label"])
        assert played["fault"] == (now["fault"] and now["fault"]["message"])


def test_a_sure_win_costs_nothing_though_the_coach_would_play_on():
    record = CASES["a hidden win"]["record"]
    odds = ask("odds", record=record)
    win = next(choice for choice in odds["choices"] if choice["plan"] == "finish")
    assert win["loss"] > 0
    review = ask("review", record=ask("game", record=record, moves=win["moves"])["record"])
    assert [(each["loss"], each["fault"]) for each in review["decisions"][-2:]] == [(0, None)] * 2


def test_a_take_is_named_without_the_moves_that_the_coach_would_make_next():
    decisions = ask("review", record=TAKEN_TO_OPEN_PAIRS)["decisions"]
    labels = [decision["label"] for decision in decisions if decision["at"] in (34, 35)]
    assert labels == ["Take black 2", "Open with pairs, discard red 1"]
    take = ask("odds", record=TAKEN_TO_OPEN_PAIRS, at=34, played=[{"do": "take"}])["played"]
    assert take["label"] == labels[0]


def test_a_review_in_steps_comes_to_the_same():
    record = careless_records("classic")[1]
    part = ask("review", record=record, turns=2)
    assert (len(part["progress"]), part["result"]) == (3, None)
    stepped = ask("review", record=record, turns=part["turns"])
    ask("review", record=careless_records("classic")[0], turns=0)
    assert stepped == ask("review", record=record)
    assert stepped["progress"][:3] == part["progress"]


def test_the_chart_follows_the_exact_distance_from_a_win():
    record = careless_records("classic")[0]
    progress = ask("review", record=record)["progress"]
    assert [point["turn"] for point in progress] == [0, *range(1, 4 * len(progress) - 4, 4)]
    for point in progress:
        then = ask("game", record=record, at=point["at"])["position"]
        assert point["value"] == ask("win", rack=then["rack"], indicator=then["indicator"])["away"]


@pytest.mark.parametrize("preset", PRESETS)
def test_hidden_tiles_do_not_change_the_review(preset, monkeypatch):
    deals = [read_record(record).deal for record in careless_records(preset)[:3]]

    def reviewed(deal):
        review = reviewing.Reviewer(deal, 0).review()
        return review._replace(decisions=[each._replace(odds=None) for each in review.decisions])

    honest = list(map(reviewed, deals))
    assert any(review.moments for review in honest)
    chance = Chance("review")
    monkeypatch.setattr(
        reviewing, "replayed", lambda deal: (rehidden(p, 0, chance) for p in replayed(deal))
    )
    forget_searches()
    assert list(map(reviewed, deals)) == honest


@pytest.mark.parametrize("preset", PRESETS)
def test_the_coach_works_under_any_house_rules(preset):
    for seed in range(3):
        rules = with_switches(preset, Chance("coached", seed))
        record = played({"preset": preset, **rules.changes}, seed, careless=True)
        for moment in ask("review", record=record)["moments"]:
            assert ask("game", record=record, at=moment["at"], moves=moment["better"])["legal"]


def test_there_is_no_hint_or_warning_out_of_turn():
    start = ask("game", rules="classic", seed=1)["record"]
    assert ask("review", record=start)["reason"] == "no-turns"
    drawn = ask("game", record=start, moves=[{"do": "draw"}])
    throw = [{"do": "discard", "tile": drawn["position"]["rack"][0]}]
    waiting = ask("game", record=drawn["record"], moves=throw)["record"]
    for record in (waiting, careless_records("classic")[0]):
        assert handle({"op": "hint", "record": record})["error"]["field"] == "record"
        assert ask("warning", record=record, moves=throw)["warning"] is None
