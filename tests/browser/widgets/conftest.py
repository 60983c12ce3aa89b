"""One phone-sized page whose engine stays started, so that a test pays only for its own moves."""

import pytest

from build_scripts.hosting import Host, bare_page
from tests.browser.widgets.player import Player

# A deeper answer takes seconds, and has tests of its own in game/test_deepening.py.
FIRST_ANSWERS = """
    const listen = Object.getOwnPropertyDescriptor(Worker.prototype, "onmessage").set;
    Object.defineProperty(Worker.prototype, "onmessage", {set(hear) {
        listen.call(this, ({data}) => {
            const text = data.text?.replace(/"most_guesses": ?\\d+/, '"most_guesses":0');
            hear({data: text ? {text} : data});
        });
    }});"""


@pytest.fixture(scope="package")
def warm_page(browser, assets_folder):
    phone = {"viewport": {"width": 360, "height": 900}, "has_touch": True}
    with Host(assets_folder) as host, browser.new_context(**phone, reduced_motion="reduce") as tab:
        page = tab.new_page()
        page.add_init_script(FIRST_ANSWERS)
        margins = "<style>body { margin: 16px }</style>"
        page.goto(host.add("warm.html", bare_page("", "embed.js", head=margins)))
        page.evaluate("okey.ask({op: 'rules'})")
        yield page


@pytest.fixture
def show(warm_page):
    """`show("table", rack="R1 R2")` puts that one widget on the page, and gives its player."""
    errors = []

    def note(error):
        errors.append(error)

    def show(widget, lang="en", **fields):
        warm_page.evaluate(
            """([tag, lang, fields]) => {
                Object.assign(document.documentElement, {lang, dir: lang === "ar" ? "rtl" : "ltr"});
                const element = document.createElement(tag);
                for (const [name, value] of Object.entries(fields)) {
                    const text = typeof value === "string" ? value : JSON.stringify(value);
                    element.setAttribute(name, text);
                }
                document.querySelector("main").replaceChildren(element);
                scrollTo(0, 0);
            }""",
            [f"okey-{widget}", lang, {key.replace("_", "-"): fields[key] for key in fields}],
        )
        return Player(warm_page.locator(f"okey-{widget}")).settled()

    warm_page.on("pageerror", note)
    yield show
    warm_page.remove_listener("pageerror", note)
    assert errors == []
