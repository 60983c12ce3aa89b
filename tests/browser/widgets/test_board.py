"""The board that lessons, the lab and the game share: taps, drags and what they mean."""

from itertools import permutations

import pytest
from playwright.sync_api import expect

from tests.browser.widgets.learner import Learner


@pytest.mark.parametrize(
    ("tiles", "meld"),
    [
        ("R2 R3", "R2 R3 R4 R5 R6"),
        ("J R2", "R2 J=R3 R4 R5 R6"),
        ("J R7", "R4 R5 R6 R7 J=R8"),
        ("R3 R7 R8", "R3 R4 R5 R6 R7 R8"),
    ],
)
def test_tiles_selected_together_are_laid_off_in_any_order(show, tiles, meld):
    for order in list(permutations(tiles.split()))[-2:]:
        player = show("table", rack=f"{tiles} K1", table="R4 R5 R6")
        player.tap(" ".join(order), 1)
        assert (player.table, player.rack) == (meld, "K1")


def test_laying_off_from_left_to_right_costs_no_star(show):
    task = {"task": "play", "goal": "finish", "table": "R4 R5 R6", "rack": "R2 R3 K1"}
    learner = Learner(show("exercise", **task).widget)
    learner.tap("R2 R3", 1)
    learner.tap("K1", "discard")
    learner.expect_stars(3)


def test_of_tiles_selected_together_the_one_that_fits_nowhere_is_refused(show):
    player = show("table", rack="B7 R3 K1", table="R4 R5 R6")
    player.tap("B7 R3", 1)
    assert (player.table, player.rack) == ("R3 R4 R5 R6", "B7 K1")
    expect(player.find(".verdict.bad")).to_contain_text("lue 7")


@pytest.mark.parametrize(
    ("widget", "fields", "mark"),
    [
        ("table", {}, '[aria-pressed="true"]'),
        ("rack", {"rules": "classic"}, '[aria-pressed="true"]'),
        ("exercise", {"task": "pick-fits", "table": "R4 R5 R6"}, '[aria-pressed="true"]'),
        ("layoff", {"table": "R4 R5 R6"}, '[aria-pressed="true"]'),
        ("meld", {}, ".faded"),
    ],
)
def test_each_twin_is_selected_by_itself(show, widget, fields, mark):
    player = show(widget, rack="R7 K1 R7 B2", **fields)
    twins = player.find('.okey-rack [data-code="R7"]')
    twins.last.click()
    player.settled()
    marked = twins.evaluate_all("(tiles, mark) => tiles.map(tile => tile.matches(mark))", mark)
    assert marked == [False, True]


@pytest.mark.parametrize(
    ("widget", "fields"), [("table", {}), ("exercise", {"task": "arrange", "goal": "melds"})]
)
def test_tapping_the_felt_lays_the_selected_tiles(show, widget, fields):
    player = show(widget, rack="R4 R5 R6 R7 B7 K7", **fields)
    player.tap("R4 R5 R6", "felt")
    assert (player.table, player.rack) == ("R4 R5 R6", "R7 B7 K7")


@pytest.mark.parametrize(
    "style", ["scale: 0.6", "zoom: 0.7", "zoom: 1.2", "height: 400px; overflow: auto"]
)
def test_a_dragged_tile_stays_under_the_pointer(show, style):
    player = show("table", rack="R7 K1 K2", table="R4 R5 R6")
    player.widget.evaluate(
        """(widget, style) => {
            const parent = widget.parentNode.appendChild(document.createElement("div"));
            parent.style.cssText = style;
            widget.style.paddingBottom = "500px";
            parent.append(widget);
        }""",
        style,
    )
    tile, mouse = player.tile("R7"), player.page.mouse

    def centre():
        box = tile.bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    x, y = centre()
    mouse.move(x, y)
    mouse.down()
    mouse.move(x + 60, y - 100, steps=2)
    player.widget.evaluate("""async (widget) => {
        widget.parentNode.scrollTop = 50;
        for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
    }""")
    held_at = centre()
    mouse.up()
    assert held_at == pytest.approx((x + 60, y - 100), abs=2)


def test_a_tile_let_go_where_it_stood_stays_there(show):
    player = show("table", rack="R7 K1 K2")
    player.drag_onto(player.tile("K1"), player.tile("K1"), across=0.9)
    assert player.rack == "R7 K1 K2"


def test_the_focus_goes_to_a_discarded_tiles_neighbour_on_any_board_of_a_widget(show):
    # The lab has a board for each game, and this is its second.
    rack = "R1 R2 R3 B7 Y7 K7 K11 K12 K13 B3 B4 Y9 Y10 Y11 R13"
    player = show("rack", rules="classic", rack=rack)
    player.tile("K7").press("d")
    expect(player.settled().tile("K11")).to_be_focused()
