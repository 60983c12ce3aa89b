"""Widgets in a page of MkDocs's default theme, where N leads to the next page and S searches."""

import pytest
from mkdocs.commands.build import build
from mkdocs.config import load_config
from playwright.sync_api import expect

from tests.browser.embedding.blog import TABLE, script
from tests.browser.game.seat import PHONE, QUICK, Seat, storing
from tests.browser.widgets.player import Player

CONFIG = "site_name: Notes\ntheme: {name: mkdocs, highlightjs: false}"
LISTENING = """window.heard = [];
for (const type of ["keydown", "keypress", "keyup"])
    document.addEventListener(type, ({key}) => heard.push(`${type} ${key}`));"""


@pytest.fixture
def hosted(harness, visitor, tmp_path):
    def hosted(html, **options):
        (tmp_path / "docs").mkdir()
        (tmp_path / "docs/index.md").write_text(f"<div>{script(harness)}{html}</div>")
        (tmp_path / "docs/next.md").write_text("# Next")
        (tmp_path / "mkdocs.yml").write_text(CONFIG)
        build(load_config(str(tmp_path / "mkdocs.yml")))
        page = visitor.new_page(**options)
        page.add_init_script(LISTENING + storing("game-settings", QUICK))
        page.goto(visitor.host(tmp_path / "site").url)
        return page

    return hosted


def heard(page):
    return page.evaluate("heard.splice(0)")


def test_nothing_typed_in_any_field_reaches_the_page_but_other_keys_do(hosted):
    count = '<okey-exercise task="count-points" tiles="R1 R2 R3"></okey-exercise>'
    tags = ("score", "our-table", "layoff", "puzzle", "builder")
    page = hosted(count + "".join(f"<okey-{tag}></okey-{tag}>" for tag in tags))
    for tag in ("exercise", *tags):
        widget = page.locator(f"okey-{tag}").first
        widget.scroll_into_view_if_needed()
        fields = Player(widget).settled().find(":is(input, select, textarea):visible")
        assert fields.count(), tag
        for field in (fields.first, fields.last):
            field.press_sequentially("Ns?")
            field.press("ArrowLeft")
            assert heard(page) == [], tag
    expect(page.locator('okey-score [name="name-1"]')).to_have_value("Ns?")

    add = page.get_by_role("button", name="Add a deal")
    add.press("x")
    assert heard(page) == ["keydown x", "keypress x", "keyup x"]
    add.press("Enter")
    assert heard(page) == []
    page.locator("okey-score .entry button").first.press("n")
    page.wait_for_url("**/next/")


def test_the_keys_of_a_board_and_of_the_keypad_stay_in_the_widget(hosted):
    page = hosted(TABLE)
    player = Player(page.locator("okey-table")).settled()
    player.tile("R5").focus()
    for key in ("End", "Home", "ArrowRight", "Space", "Escape", "ArrowLeft", "1"):
        page.keyboard.press(key)
    assert "J" in player.settled().rack
    player.press("Edit")
    player.find(".pick").first.press("Enter")
    player.find(".keypad button").first.press("Escape")
    expect(player.find(".keypad")).to_have_count(0)
    assert heard(page) == []
    page.keyboard.press("Escape")
    assert heard(page) == ["keydown Escape", "keyup Escape"]


def test_a_held_shortcut_and_the_escape_from_a_full_screen_stay_in_the_game(hosted):
    page = hosted('<okey-game seed="4" rules="classic"></okey-game>', **PHONE)
    seat = Seat(page)
    seat.start()
    seat.find(".rack [data-pick]").first.focus()
    page.keyboard.down("s")
    page.keyboard.down("s")
    page.keyboard.up("s")
    expect(seat.message).to_contain_text("You draw black 3")
    page.keyboard.press("Escape")
    expect(seat.find("dialog")).to_have_count(0)
    assert heard(page) == []
