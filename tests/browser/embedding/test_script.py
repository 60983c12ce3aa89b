"""`embed.js` and its elements, in a post on another origin."""

import gzip
import json
from html import escape

import pytest
from playwright.sync_api import expect

from okey.locales import LANGUAGES
from okey.publish.descriptions import COMMON, WIDGETS
from tests.browser.embedding.blog import MARKUP, PUBLIC, TABLE, exchange, script, until_drawn
from tests.browser.widgets.player import Player, said

pytestmark = pytest.mark.first_visit

BUDGET_BYTES = 35_000
# The table misses its target, as docs/project/performance.md says, and may not grow further.
LARGER = {"game": 41_500, "score": 45_000, "rack": 45_000, "table": 36_200}
HOSTILE_CSS = """
html { font-size: 62.5% }
* { color: lime !important; font: italic 900 31px/3 cursive !important; text-align: right;
    letter-spacing: 5px !important; text-transform: uppercase !important; word-spacing: 1em;
    text-shadow: 2px 2px red; text-indent: 3em; white-space: pre; cursor: wait; direction: rtl;
    box-sizing: content-box !important; list-style: square; accent-color: red;
    --text: red; --background: red; --accent: red; --gold: red }
div, span, p, button, input, .frame, .row, .okey-tile { display: none !important }
"""
# As JSON, which leaves the browser far sooner than so many values do.
LOOKS = """root => JSON.stringify([...root.querySelectorAll("*")].map((element) => {
    const style = getComputedStyle(element);
    const names = [...style].filter((name) => !name.startsWith("--"));
    return Object.fromEntries(names.map((name) => [name, style.getPropertyValue(name)]));
}))"""


def changed_properties(before, after):
    pairs = zip(json.loads(before), json.loads(after), strict=True)
    return {name for one, other in pairs for name in one if one[name] != other[name]}


def test_styles_cross_in_neither_direction_but_variables_and_the_theme_do(blog, harness):
    own = '<p class="frame row okey-tile verdict">Mine <button class="tile">too</button></p>'
    fixed = "<style>okey-table { width: 600px }</style>"
    page = blog.post(f"{fixed}<section>{own}</section>{TABLE}", reduced_motion="reduce")
    host_looks = page.locator("section").evaluate(LOOKS)
    page.add_script_tag(url=harness.url + "embed.js", type="module")
    widget = page.locator("okey-table")
    Player(widget).settled()
    expect(widget.locator("progress")).to_have_count(0)
    assert changed_properties(host_looks, page.locator("section").evaluate(LOOKS)) == set()

    frame = widget.locator(".frame")
    calm = frame.evaluate(LOOKS)
    page.add_style_tag(content=HOSTILE_CSS)
    assert changed_properties(calm, frame.evaluate(LOOKS)) == set()
    exchange(widget)

    light = frame.evaluate("frame => getComputedStyle(frame).backgroundColor")
    page.emulate_media(color_scheme="dark")
    expect(frame).not_to_have_css("background-color", light)
    Player(widget).set("theme", "light")
    expect(frame).to_have_css("background-color", light)
    page.add_style_tag(content="article { --okey-background: rgb(1, 2, 3) }")
    expect(frame).to_have_css("background-color", "rgb(1, 2, 3)")


def test_a_right_to_left_host_gets_arabic_and_drops_are_not_mirrored(blog, harness):
    english = TABLE.replace(">", ' lang="en">', 1)
    page = blog.post(script(harness) + TABLE + english, root='lang="ar-EG" dir="rtl"', width=360)
    player = exchange(page.locator("okey-table").first, "ar")
    player.drag("B13", 2)
    assert player.table == "R4 R5 R6 | B10 B11 B12 B13"
    lefts = [tile.bounding_box()["x"] for tile in player.place(2).locator(".okey-tile").all()]
    assert lefts == sorted(lefts)
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    expect(page.locator("okey-table").last.locator(".frame")).to_have_css("direction", "ltr")


def test_a_widget_added_or_changed_late_works_and_raises_events(blog, harness):
    page = blog.post(script(harness))
    page.wait_for_function("window.okey")
    page.evaluate("html => document.querySelector('article').innerHTML = html", TABLE)
    widget = page.locator("okey-table")
    heard = Player(widget).listen("okey-move")
    player = exchange(widget)
    assert [(event["move"]["tile"], event["legal"]) for event in heard()] == [("R5", True)]

    player.set("rack", "R5 K1 K2")
    expect(player.tile("K1")).to_be_visible()
    page.evaluate("document.documentElement.lang = 'tr'")
    exchange(widget, "tr")


def test_ten_widgets_and_a_repeated_script_share_one_late_download_and_steal_nothing(blog, harness):
    scripts = script(harness) * 2 + script(harness, "embed.js?again")
    comment = '<input aria-label="Comment" autofocus><p style="height: 3000px"></p>'
    page = blog.post(comment + scripts + TABLE * 10)
    widgets = page.locator("okey-table")
    expect(widgets.locator(".okey-rack")).to_have_count(10)
    page.keyboard.type("hello")
    page.evaluate("new Promise((done) => requestAnimationFrame(() => requestIdleCallback(done)))")

    def downloads():
        return [path for path in harness.host.requests if "engine-code" in path]

    assert (downloads(), page.evaluate("scrollY")) == ([], 0)

    page.evaluate("scrollTo(0, 2900)")
    Player(widgets.first).settled()
    page.evaluate("okey.ask({op: 'parse', text: 'R1'})")
    assert page.evaluate("[scrollY, document.activeElement.value]") == [2900, "hello"]

    for widget in widgets.all():
        widget.scroll_into_view_if_needed()
        Player(widget).settled()
    exchange(widgets.last)
    assert Player(widgets.first).rack == "R5 B13 Y2"
    assert (len(page.workers), len(downloads())) == (1, 1)


def test_markup_in_any_attribute_is_text_and_a_bad_position_spoils_one_widget(blog, harness):
    bad = '<okey-table table="R4 R5 R9" rack="R1"></okey-table>'
    words = TABLE.replace(">", f' title="{escape(MARKUP)}" prompt="{escape(MARKUP)}">', 1)
    # Piled up, so that all of them are near the screen, and spared layout and paint.
    pile = "<style>aside > * { position: fixed; top: 0; content-visibility: hidden }</style>"
    page = blog.post(f"{script(harness)}{pile}{bad}{words}<aside></aside>")
    # A kind at a time, once the engine is there, since any news redraws every widget.
    Player(page.locator("okey-table").last).settled()
    for name in PUBLIC:
        # One row in place of ten. Of two attributes with one name, the first holds.
        rest = 'table="R4 J R6"' * (name == "layoff")
        marked = "".join(
            f'<okey-{name} {field}="{escape(value)}" {rest}></okey-{name}>'
            for field in [*WIDGETS[name].own, *COMMON]
            for value in (MARKUP, json.dumps([MARKUP]))
        )
        page.locator("aside").evaluate("(aside, html) => aside.innerHTML = html", marked)
        until_drawn(page, "aside > *")
        assert (page.locator("img[src=x]").count(), page.title()) == (0, "My blog"), name
    page.locator("aside").evaluate("aside => aside.remove()")

    spoilt, good = page.locator("okey-table").all()
    expect(spoilt.get_by_role("alert")).to_have_text(said(op="position", table="R4 R5 R9"))
    expect(good.get_by_text(MARKUP, exact=True)).to_have_count(2)
    exchange(good)


@pytest.mark.parametrize("name", PUBLIC)
def test_the_script_and_all_that_draws_a_widget_are_within_the_budget(assets_folder, name):
    needs = json.loads((assets_folder / "widgets.json").read_text("utf-8"))
    for lang in LANGUAGES:
        files = [assets_folder / file.format(lang=lang) for file in {"embed.js", *needs[name]}]
        size = sum(len(gzip.compress(file.read_bytes())) for file in files)
        assert size <= LARGER.get(name, BUDGET_BYTES)
