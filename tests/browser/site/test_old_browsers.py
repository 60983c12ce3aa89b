"""What a page says to a browser that is too old, forgetful, or inside an app."""

import pytest
from playwright.sync_api import expect

from build_scripts.measuring import SIX_STEPS_PAGE

pytestmark = pytest.mark.first_visit

IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 Mobile/15E148"
APPLE = "Object.defineProperty(navigator, 'vendor', {value: 'Apple Computer, Inc.'});"


@pytest.mark.parametrize(
    ("agent", "script", "said"),
    [
        (None, None, []),
        (None, "delete WebAssembly.Tag", ["too old"]),
        (f"{IPHONE} Safari/604.1", APPLE, ["after a week"]),
        (f"{IPHONE} Safari/604.1", f"{APPLE} navigator.standalone = true", []),
        (IPHONE, APPLE, ["Open in browser"]),
        ("Mozilla/5.0 (Linux; Android 14; wv) Chrome/126 Safari/537.36", None, ["Open in browser"]),
    ],
)
def test_a_caution_shows_only_where_it_applies(site, agent, script, said):
    page = site.open("play/", user_agent=agent, init_script=script, width=360)
    expect(page.locator(".caution:visible")).to_have_count(len(said))
    for words in said:
        expect(page.locator(".caution:visible")).to_contain_text(words)


def test_a_lesson_plays_without_the_newer_methods_of_arrays(site):
    lacking = "for (const name of ['at', 'findLast', 'findLastIndex']) delete Array.prototype[name]"
    page = site.open(SIX_STEPS_PAGE, init_script=lacking)
    page.locator("okey-table [data-pick][data-code=R5]").first.click()
    page.locator("okey-table [data-drop='meld:1']").first.click()
    expect(page.locator("okey-table .verdict.good").first).to_be_visible()
    found = "[[1, 2, 3].at(-1), [1, 2, 3].findLast((n) => n < 3), [1].findLastIndex((n) => !n)]"
    assert page.evaluate(found) == [3, 2, -1]
