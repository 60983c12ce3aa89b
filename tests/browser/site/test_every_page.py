"""Each page in each language, loaded once from a sub-path, with its widgets drawn."""

from threading import Event

import pytest
from playwright.sync_api import expect

from tests.browser.site.axe import LOOKS, violations
from tests.browser.site.pages import PAGES, address

DRAWN = """() => [...document.querySelectorAll(".okey-block > :not(div)")]
    .every((widget) => widget.shadowRoot?.querySelector(".frame"))"""
SPILLING = """() => [document.documentElement, ...document.querySelectorAll(".scrolls")]
    .filter((box) => box.scrollWidth > box.clientWidth + 1)
    .map((box) => `scrolls sideways: ${box.innerText.slice(0, 50)}`)"""
TALL = 16_000


@pytest.mark.parametrize(("name", "lang"), PAGES)
def test_a_page_is_accessible_and_fits_a_phone(site, name, lang):
    # Most widgets are drawn from replies that come with the page. Starting Python only for the
    # others halves the time that all this takes.
    needed = Event()
    site.host.intercept = lambda request: request.path.endswith(".wasm") and not needed.wait()
    site.visitor.cleanup.callback(needed.set)

    page = site.open(address(name, lang), width=360, reduced_motion="reduce")
    page.wait_for_function(DRAWN)
    page.evaluate(
        "for (const part of document.querySelectorAll('article details')) part.open = true"
    )
    busy = page.locator("[data-busy]")
    if busy.count():
        needed.set()
        page.set_viewport_size({"width": 360, "height": TALL})
        for widget in page.locator(".okey-block:has([data-busy])").element_handles():
            widget.scroll_into_view_if_needed()
        expect(busy).to_have_count(0)
    expect(page.locator(".okey-block [role=alert]:visible:not(:empty)")).to_have_count(0)

    faults = page.evaluate(SPILLING) + violations(page)
    page.set_viewport_size({"width": 1280, "height": 800})
    page.locator("button.scheme").click()
    expect(page.locator(".frame:not(.okey-dark)")).to_have_count(0)
    faults += [f"dark, {fault}" for fault in violations(page, LOOKS)]
    if faults:
        pytest.fail("\n".join(faults), pytrace=False)
