"""However a right answer is put together, no step on the way is called wrong."""

import pytest

from okey.chance import Chance
from okey.exercises.puzzles.skills import SKILLS
from tests.coach.test_exercises import WRITTEN, ask, moves, task_of

NINES = {"task": "arrange", "goal": "open", "rack": "R9 J Y9 K11 K12 K13 B12 B13 B11 R1 R2 R3 Y5"}
PAIRS = "R1 R1 B3 B3 Y5 Y5 K7 K7 R9 R9 B11 B11 Y13 J"
SEVEN_PAIRS = {"task": "arrange", "goal": "win", "rules": "traditional", "rack": PAIRS}
JUST_ENOUGH = NINES | {"rack": "J R11 R12 K10 K11 K12 B10 B11 B12 Y1"}
LONG_RUN = {"task": "arrange", "goal": "melds", "rack": "R4 R5 R6 R7 B1 B2 B3"}
OPEN = NINES | {"task": "play"}


def unpinned(codes):
    return [code.partition("=")[0] for code in codes]


def shuffled_line(task, posed, chance):
    """The solution's moves in another order, if one of a few tries is legal and lays the same."""
    start = {key: task[key] for key in task.keys() - {"task", "goal", "count"}}
    start["opened"] = posed["position"]["opened"]

    def outcome(line):
        reply = ask("replay", start, moves=line)
        return reply["legal"], sorted(reply["rack"]), reply["fine"]

    line = posed["answer"]
    last = line[-1:] if line[-1]["do"] == "discard" else []
    if any(move.get("to", 0) > len(posed["position"].get("table", [])) for move in line):
        return line
    orders = ([*chance.shuffled(line[: len(line) - len(last)]), *last] for _ in range(4))
    return next((order for order in orders if outcome(order) == outcome(line)), line)


def steps_to(task, posed, chance):
    """Each answer on the way to the solution, a tile at a time."""
    answer, done = posed["answer"], []
    if posed["kind"] == "pick" and answer:
        picks = chance.shuffled(answer)
        yield from (picks[: count + 1] for count in range(len(picks)))
    elif posed["kind"] == "arrange":
        for meld in chance.shuffled(answer):
            tiles = chance.shuffled(unpinned(meld))
            yield from ([*done, tiles[: count + 1]] for count in range(len(tiles)))
            done.append(tiles)
    elif posed["kind"] == "play":
        for move in shuffled_line(task, posed, chance):
            if move["do"] == "meld":
                yield [*done, move | {"tiles": chance.shuffled(unpinned(move["tiles"]))[:2]}]
            done = [*done, move]
            yield done
    else:
        yield answer


def check_every_step(task, chance):
    posed = ask("exercise", task)
    for _ in range(3 if posed["kind"] == "arrange" else 1):
        for answer in steps_to(task, posed, chance):
            verdict = ask("judge", task, answer=answer)
            assert verdict["status"] != "wrong", (task, answer, verdict["message"])
        assert verdict["status"] == "right", (task, answer)


def test_the_lessons_in_any_order():
    for name, fields in WRITTEN.items():
        if fields["task"] != "pick-discard":
            check_every_step(task_of(fields), Chance(name))


@pytest.mark.parametrize("skill", SKILLS)
def test_fresh_questions_in_any_order(skill):
    for seed in range(6):
        rules = {"rules": ("classic", "traditional")[seed % 2]}
        task = ask("question", rules, skill=skill, seed=seed)["exercise"]
        check_every_step(task, Chance(skill, seed))


@pytest.mark.parametrize(
    ("task", "answer", "status", "stands"),
    [
        (NINES, "R9 J", "unfinished", False),
        (NINES, "K11 K12 K13 | R9 J", "unfinished", False),
        (NINES, "R9 J | K11 K12 K13", "unfinished", False),
        (NINES, "R9 J Y9", "unfinished", True),
        (SEVEN_PAIRS, "Y13 J", "unfinished", True),
        (SEVEN_PAIRS, "R1 R1 | B3 B3 | Y5 Y5 | K7 K7 | R9 R9 | B11 B11", "unfinished", True),
        (LONG_RUN, "R4 R5 R7", "unfinished", False),
        (LONG_RUN | {"rack": "R4 R5 R7 B7 K7"}, "R4 R5 R7", "wrong", False),
        (JUST_ENOUGH, "J=R10 R11 R12 | K10 K11 K12 | B10 B11 B12", "right", True),
        (OPEN, moves("K11 K12"), "unfinished", False),
        (OPEN, moves("K11 K12 K13, R9 J"), "unfinished", False),
        (OPEN, moves("R9 J, Y9>1"), "unfinished", False),
        (OPEN, moves("K11 K12 K13, J>1"), "unfinished", False),
        (OPEN, moves("K11 K12 K13, Y5>1"), "wrong", False),
    ],
)
def test_a_meld_that_is_still_being_built_is_no_mistake(task, answer, status, stands):
    verdict = ask("judge", task, answer=answer)
    assert (verdict["status"], "melds" in verdict) == (status, stands)
