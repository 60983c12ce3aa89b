import pytest
from playwright.sync_api import expect

from build_scripts.hosting import bare_page
from okey.api import handle
from okey.exercises import TASKS
from tests.browser.site.axe import violations
from tests.browser.widgets.learner import Learner, Typist
from tests.browser.widgets.player import move, said
from tests.coach.test_exercises import WRITTEN, task_of

FINISH = {"task": "play", "goal": "finish", "table": "R4 J R6", "rack": "R5 Y2"}
RUN_ENDS = {"task": "pick-fits", "table": "R4 R5 R6", "rack": "R3 B7 R7 R9"}
TWO_MELDS = {"task": "arrange", "goal": "melds", "rack": "R4 R5 R6 R7 B7 K7"}
ONE_OF_EACH = {(each["task"], each.get("goal")): task_of(each) for each in WRITTEN.values()}


@pytest.fixture
def pose(show):
    return lambda task, hands=Learner, **more: hands(show("exercise", **task, **more).widget)


@pytest.mark.parametrize("name", TASKS)
def test_each_task_refuses_a_mistake_with_its_reason_and_passes_the_solution(pose, name):
    tasks = [task for (kind, _), task in ONE_OF_EACH.items() if kind == name]
    assert tasks, "no lesson has this task"
    for task in tasks:
        learner = pose(task)
        posed = learner.posed()
        if posed["kind"] in ("yes-no", "count") or posed.get("single"):
            learner.answer(posed, posed["mistakes"][0]["answer"])
            learner.expect_said(posed["mistakes"][0]["message"])
        learner.solve()


def test_a_wrong_pick_is_marked_and_the_right_ones_stay(pose):
    learner = pose(RUN_ENDS, lang="tr")
    mistakes, solved = learner.listen("okey-mistake"), learner.listen("okey-solved")
    learner.answer(learner.posed(), ["R3", "B7"])
    learner.expect_said(said(op="judge", **RUN_ENDS, answer="R3 B7", lang="tr"))
    assert (learner.codes(".tile.bad"), learner.codes('[aria-pressed="true"]')) == ("B7", "R3")
    assert [(each["reason"], each["topic"]) for each in mistakes()] == [
        ("wrong-colour", "laying-off")
    ]
    learner.answer(learner.posed(), ["R7"])
    learner.expect_stars(2)
    assert solved()[-1] == {
        "stars": 2,
        "mistakes": 1,
        "hints": 0,
        "sawSolution": False,
        "topic": "laying-off",
    }
    learner.use(".again")
    learner.solve()
    learner.expect_stars(3)


def test_hints_come_one_at_a_time_and_then_the_solution_is_played(pose):
    learner = pose(FINISH, hints=["<b>Mine</b> first."])
    hints = ["<b>Mine</b> first.", *(hint["message"] for hint in learner.posed()["hints"][1:])]
    for count in range(1, len(hints) + 1):
        learner.use(".help")
        expect(learner.find(".hint")).to_have_text(hints[:count])
    assert learner.codes(".tile.hinted") == "R5"
    solved = learner.listen("okey-solved")
    learner.press("Show solution")
    expect(learner.find('[data-drop="discard"] [data-tile="Y2"]')).to_be_visible()
    assert solved() == []
    learner.press("Try it yourself")
    assert learner.rack == "R5 Y2"
    learner.solve()
    learner.expect_stars(1)


def test_a_turn_that_misses_its_goal_says_why_and_can_be_undone(pose):
    learner = pose(FINISH)
    learner.drag("Y2", 1)
    learner.expect_said(said(op="judge", **FINISH, answer=[move("Y2", 1)]))
    learner.drag("R5", 1)
    learner.drag("Y2", "discard")
    learner.expect_said("you still hold the okey")
    learner.press("Undo")
    learner.drag("J", 1, across=0.1)
    learner.drag("Y2", "discard")
    assert learner.table == "J=R3 R4 R5 R6"
    learner.expect_stars(2)


def test_melds_are_built_by_dragging_and_taken_apart_at_a_dead_end(pose):
    learner = pose(TWO_MELDS)
    for code in ("R4", "R5", "R6"):
        learner.drag(code, "new")
    learner.drag("B7", 1)
    assert (learner.table, learner.rack) == ("R4 R5 R6", "R7 B7 K7")
    learner.drag("R7", 1)
    learner.expect_said("no place for blue 7 and black 7")
    learner.use('[data-drop="meld:1"]')
    assert learner.rack == TWO_MELDS["rack"]
    learner.tap("K7 R7 B7", "new")
    learner.tap("R6 R4 R5", "new")
    learner.expect_stars(2)


def test_a_number_is_read_as_people_type_it_and_a_typo_costs_nothing(pose):
    learner = pose({"task": "count-score", "ending": "okey", "role": "finisher"})
    for typo in ("", "two", "1.5", "2 02"):
        learner.enter(typo)
        learner.expect_said("one whole number")
        expect(learner.find("input")).to_have_value(typo)
    learner.enter(" \u200f\u2212\u0662\u0660\u0662 ")
    learner.expect_stars(3)
    learner.use(".again")
    learner.find("input").fill("202")
    learner.press("Plus or minus")
    learner.use(".check")
    expect(learner.find(".verdict.win")).to_be_visible()


@pytest.mark.parametrize("task", [FINISH, RUN_ENDS, TWO_MELDS], ids=lambda task: task["task"])
def test_the_keyboard_solves_it_and_is_left_on_the_next_step(pose, task):
    typist = pose(task, Typist, next="Onward")
    pressed = typist.listen("okey-next")
    typist.solve()
    expect(typist.spoken).to_contain_text("3 of 3 stars")
    expect(typist.button("Onward")).to_be_focused()
    typist.page.keyboard.press("Enter")
    assert len(pressed()) == 1


@pytest.mark.parametrize("theme", ["light", "dark"])
@pytest.mark.parametrize("task", [FINISH, RUN_ENDS, TWO_MELDS], ids=lambda task: task["task"])
def test_a_mistake_a_hint_and_a_shown_solution_are_accessible(pose, task, theme):
    learner = pose(task, theme=theme)
    posed = learner.posed()
    learner.answer(posed, posed["mistakes"][-1]["answer"])
    while "solution" not in learner.find(".help").inner_text():
        learner.use(".help")
    assert violations(learner.page) == []
    learner.use(".help")
    assert violations(learner.page) == []


def test_changed_attributes_pose_a_new_exercise_and_a_new_language_keeps_the_moves(pose):
    learner = pose(FINISH)
    learner.widget.evaluate("widget => widget.removeAttribute('table')")
    expect(learner.widget.get_by_role("alert")).to_contain_text("No turn finishes")
    for name, value in TWO_MELDS.items():
        learner.set(name, value)
    learner.tap("R4 R5 R6", "new")
    learner.set("lang", "ar")
    prompt = handle({"op": "exercise", **TWO_MELDS, "lang": "ar"})["prompt"]
    expect(learner.find("#prompt")).to_have_text(prompt)
    learner.tap("R7 B7 K7", "new")
    learner.expect_stars(3)


def test_an_embedded_exercise_keeps_an_early_answer_and_stores_nothing(harness):
    page = harness.visitor.new_page()
    held = []
    page.context.route("**/engine-*", lambda route: held.append(route))
    html = '<okey-exercise task="is-meld" tiles="R12 R13 R1"></okey-exercise>'
    page.goto(harness.host.add("early.html", bare_page(html, "embed.js")))
    learner = Learner(page.locator("okey-exercise"))
    learner.button("No").click()
    assert learner.codes(".okey-felt") == "R12 R13 R1"
    expect(learner.find(".foot")).to_contain_text("Your move is kept")
    page.context.unroute("**/engine-*")
    learner.expect_stars(3)
    assert page.evaluate("localStorage.length") == 0


def test_after_a_miss_the_answer_is_shown_and_other_tiles_are_asked_about(pose):
    learner = pose(RUN_ENDS, variants=True, prompt="My own words")
    learner.answer(learner.posed(), ["R3", "B7"])
    assert (learner.codes(".tile.bad"), learner.codes(".tile.good")) == ("B7", "R3 R7")
    expect(learner.find(".check")).to_have_count(0)
    learner.use(".again")
    posed = learner.posed()
    assert posed["answer"] != ["R3", "R7"]
    expect(learner.find("#prompt")).to_have_text(posed["prompt"])
    learner.solve()
    learner.expect_stars(2)


def test_an_answer_that_was_shown_and_cannot_change_earns_one_star(pose):
    learner = pose({"task": "count-tiles", "of": "box"}, variants=True)
    learner.enter("104")
    learner.use(".again")
    learner.solve()
    learner.expect_stars(1)


def test_following_the_glow_earns_one_star_and_a_variant_without_it_three(pose):
    learner = pose(FINISH, guided=True, variants=True)
    assert learner.codes(".tile.hinted") == "R5"
    learner.solve()
    learner.expect_stars(1)
    learner.use(".again")
    expect(learner.find(".hinted")).to_have_count(0)
    assert learner.rack != FINISH["rack"]
    learner.solve()
    learner.expect_stars(3)


def test_a_hint_goes_with_its_move_and_the_next_starts_from_there(pose):
    learner = pose(FINISH)
    for _ in learner.posed()["hints"]:
        learner.use(".help")
    learner.drag("R5", 1)
    expect(learner.find(".hint")).to_have_count(0)
    learner.use(".help")
    expect(learner.find(".hint")).to_contain_text("the okey")
    assert learner.codes(".tile.hinted") == "J"


def test_a_move_that_a_verdict_offers_costs_no_star(pose):
    learner = pose({"task": "play", "goal": "exchange", "table": "R9 B9 J", "rack": "Y9 K9 B2"})
    learner.drag("Y9", 1)
    learner.press("Take the okey instead")
    expect(learner.find(".verdict.bad")).to_be_visible()
    learner.solve()
    learner.expect_stars(3)


def test_an_opening_with_pairs_is_counted_in_pairs_from_the_start(pose):
    rack = "R1 R1 B2 B2 Y3 Y3 K5 K5 R6 J B12"
    learner = pose({"task": "play", "goal": "open-pairs", "rack": rack})
    expect(learner.find(".opening")).to_have_text("0/5")


def test_the_tiles_that_a_verdict_on_a_discard_counts_are_shown(pose):
    rack = "R1 R2 R3 B5 B6 B7 B8 B13 R11 Y11 K11 Y4 Y5 K7 K8"
    learner = pose({"task": "pick-discard", "rack": rack})
    learner.solve()
    counts = [text.partition("×")[2] for text in learner.find(".draws li").all_inner_texts()]
    learner.expect_said(f"{sum(map(int, counts))} of the unseen tiles")


@pytest.mark.parametrize(
    "task",
    [
        {"task": "play", "goal": "open", "rack": "R10 R11 R12 B13 Y13 J K9 K10 K11 Y2 B5"},
        {"task": "arrange", "goal": "open", "rack": "R10 R11 R12 B13 Y13 J K9 K10 K11 Y2 B5"},
        {"task": "can-open", "rack": "R10 R11 R12 B13 Y13 J K9 K10 K11 Y2 B5"},
        {"task": "pick-fits", "table": "R4 J R6", "rack": "R3 R5 R7 B7 B8 Y1 J"},
        {"task": "pick-discard", "rack": "R1 R2 R3 B5 B6 B7 B13 J R10 Y10 K10 Y4 Y5 K7 K8"},
    ],
    ids=lambda task: task["task"],
)
def test_real_tiles_hide_the_okey_the_order_and_the_count(pose, task):
    learner = pose(task, real_tiles=True)
    real = learner.posed()["real"]
    rack = learner.codes(".okey-rack").split()
    assert rack == [real["okey"] if code == "J" else code for code in real["rack"]]
    assert real["rack"] != task["rack"].split()
    expect(learner.find(f'.okey-tile[data-tile="{real["indicator"]}"]').first).to_be_visible()
    expect(learner.find('[data-tile^="J"], .opening, .penalty')).to_have_count(0)
    assert "okey" not in learner.find(".okey-rack").aria_snapshot()
    learner.solve()
