import pytest

from tests.coach.test_exercises import WRITTEN, ask, task_of

FINED = {"task": "count-score", "ending": "okey", "rack": "B3 Y7", "fines": 1}


def variants(task, count):
    return [ask("variant", task, seed=seed)["exercise"] for seed in range(count)]


def test_nearly_every_lesson_exercise_has_a_variant_that_its_own_answer_does_not_pass():
    fixed = []
    for name, fields in WRITTEN.items():
        task = task_of(fields)
        first, (other,) = ask("exercise", task), variants(task, 1)
        if other is None:
            fixed.append(name)
            continue
        posed = ask("exercise", other)
        assert (other["task"], other.get("goal")) == (task["task"], task.get("goal"))
        assert ask("judge", other, answer=posed["answer"])["status"] == "right", name
        assert posed["kind"] == "yes-no" or posed["answer"] != first["answer"], name
    assert len(fixed) < len(WRITTEN) / 10, fixed


@pytest.mark.parametrize(
    "task",
    [
        {"task": "is-meld", "rules": "classic", "tiles": "B3 B4 B5"},
        {"task": "is-meld", "rules": "classic", "tiles": "R5 K5 R5"},
        {"task": "is-meld", "tiles": "B8 B8"},
        {"task": "can-place", "meld": "R11 R12 R13", "tile": "R1"},
        {"task": "can-place", "meld": "K5 K6 K7", "tile": "K8", "opened": "none"},
        {"task": "can-place", "meld": "R9 B9 J", "tile": "K9", "action": "exchange"},
        {"task": "is-win", "rack": "R4 R5 R6 B1 B2 B3 Y12 Y12 Y8 B8 K8 K11 K12 K13"},
    ],
)
def test_switching_does_not_win_a_yes_or_no(task):
    answers = [ask("exercise", other)["answer"] for other in variants(task, 20) if other]
    assert min(answers.count(True), answers.count(False)) >= 5


@pytest.mark.parametrize("rules", ["classic", "traditional"])
@pytest.mark.parametrize(
    "task",
    [
        {"task": "is-meld", "tiles": "R11 R12 R13"},
        {"task": "pick-meld", "tiles": "B5 B6", "choices": "B4 B7 B8 R7"},
    ],
)
def test_what_classic_and_traditional_share_stays_shared(task, rules):
    for other in variants(task | {"rules": rules}, 20):
        both = [ask("exercise", other, rules=each)["answer"] for each in ("classic", "traditional")]
        assert both[0] == both[1], other


def test_a_variant_keeps_the_house_rules_and_all_that_is_not_a_tile():
    task = FINED | {"rules": {"preset": "101", "held_okey_flat": True}}
    for other in variants(task, 5):
        assert {name: other[name] for name in task} | {"rack": task["rack"]} == task


def test_a_variant_of_a_full_rack_is_one_that_can_be_asked():
    rack = "R10 R11 R12 R13 B10 B11 B12 K11 K12 K13 Y1 Y3 Y5 Y7 Y9 B1 B3 B5 B7 K1 K3 K5"
    task = {"task": "is-legal", "rack": rack, "moves": [{"do": "meld", "tiles": "R10 R11 R12"}]}
    for other in filter(None, variants(task, 10)):
        assert ask("exercise", other)["solvable"]
