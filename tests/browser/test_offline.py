"""Saving the site, using it with no network, and updating it."""

import json
import re
import shutil

import pytest
from playwright.sync_api import expect

from build_scripts.chromium import launch_options
from build_scripts.hosting import bare_page
from build_scripts.measuring import ACTION
from build_scripts.offline import write_service_worker
from tests.browser.conftest import Site, Visitor

pytestmark = pytest.mark.first_visit

CHECK_FOR_UPDATE = """async () => {
  const registration = await navigator.serviceWorker.ready;
  await registration.update();
  const worker = registration.installing ?? registration.waiting;
  while (worker.state === "installing") await new Promise((done) => (worker.onstatechange = done));
  return worker.state;
}"""


class SmallSite:
    """Two pages and the real scripts and engine, which can be published again as a new edition."""

    def __init__(self, visitor, assets, folder):
        self.assets = assets
        self.folder = shutil.copytree(assets, folder, ignore=shutil.ignore_patterns("words-*"))
        self.host = visitor.host(folder, "/school/")
        self.page = visitor.new_page()
        self.publish(1)
        self.page.goto(self.host.url)

    def publish(self, edition, pages=(".", "lesson"), preview=False):
        for page in pages:
            control = '<save-offline></save-offline><script type="module" src="/school/offline.js">'
            html = bare_page(f"<h1>{edition}</h1>{control}</script>", "/school/embed.js")
            (self.folder / page).mkdir(exist_ok=True)
            (self.folder / page / "index.html").write_text(html)
        script = (self.assets / "embed.js").read_bytes() + b"window.edition = %d;" % edition
        (self.folder / "embed.js").write_bytes(script)
        write_service_worker(self.folder, preview=preview)


@pytest.fixture
def small(visitor, assets_folder, tmp_path):
    return SmallSite(visitor, assets_folder, tmp_path / "site")


def press(page, then):
    page.locator("save-offline button").click()
    expect(page.locator("save-offline")).to_have_attribute("state", then)


def save(page):
    press(page, then="saved")
    page.wait_for_function("navigator.serviceWorker.controller?.state === 'activated'")


def hang_up(request):
    request.close_connection = True
    return True


def cut_off(host, page):
    host.intercept = hang_up
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")


def editions(page):
    """The edition of the page's text, and that of its script."""
    return int(page.inner_text("h1")), page.evaluate("edition")


def test_after_one_visit_and_a_save_the_whole_site_works_with_no_network(site):
    page = site.open("tr/", width=360)
    expect(page.locator("save-offline button")).to_have_text("Çevrimdışı için kaydet")
    save(page)
    cut_off(site.host, page)

    pages = [file.relative_to(site.folder).as_posix() for file in site.folder.rglob("*.html")]
    served = page.evaluate(
        "(urls) => Promise.all(urls.map((url) => fetch(url).then((reply) => reply.text())))",
        [site.url + path for path in pages],
    )
    assert len(served) > 3
    assert all("</html>" in text for text in served)

    failed = []
    page.on("requestfailed", lambda request: failed.append(request.url))
    for path in ("learn/101/worked-example/", "ar/tools/rack-lab/", "tr/play/"):
        page.goto(site.url + path)
        assert page.evaluate(ACTION) == "exchange"
        expect(page.locator("article :not(:defined)")).to_have_count(0)
    # Leaving a page cancels the browser's own request for the icon.
    assert [url for url in failed if not url.endswith("logo.svg")] == []


@pytest.fixture
def in_whole_browser(browser, site_folder):
    """The headless shell finds no obstacle to installing anything."""
    with browser.browser_type.launch(**launch_options(browser.browser_type)) as whole:
        visitor = Visitor(whole)
        with visitor.cleanup:
            yield Site(visitor, site_folder)
    assert visitor.problems == []


@pytest.mark.parametrize(("home", "lang"), [("", "en"), ("tr/", "tr"), ("ar/", "ar")])
def test_the_site_can_be_installed_in_each_language(in_whole_browser, home, lang):
    site = in_whole_browser
    page = site.open(home)
    found = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert found["errors"] == []
    assert json.loads(found["data"])["lang"] == lang
    manifest = found["manifest"]
    assert (manifest["startUrl"], manifest["scope"]) == (site.url + home, site.url)
    session = page.context.new_cdp_session(page)
    obstacles = session.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert [obstacle["errorId"] for obstacle in obstacles] == ["in-incognito"]
    assert [page.request.get(icon["url"]).ok for icon in manifest["icons"]] == [True, True]


def test_an_update_swaps_pages_and_engine_together_and_keeps_progress(small):
    page = small.page
    save(page)
    page.evaluate("localStorage.progress = 'three stars'")
    small.publish(2, pages=(".", "lesson", "new"))
    small.host.requests.clear()
    assert page.evaluate(CHECK_FOR_UPDATE) == "installed"
    assert not [path for path in small.host.requests if "okey-assets" in path]

    page.goto(small.host.url + "new/")
    assert editions(page) == (2, 2)
    page.goto(small.host.url + "lesson?from=link")
    assert page.url == small.host.url + "lesson/?from=link"
    assert editions(page) == (1, 1)

    cut_off(small.host, page)
    with page.expect_navigation():
        page.get_by_role("button", name="Update now").click()
    assert editions(page) == (2, 2)
    assert page.evaluate(ACTION) == "exchange"
    assert page.evaluate("localStorage.progress") == "three stars"


def test_a_tab_left_open_keeps_its_own_engine_after_an_update(small):
    old_tab = small.page
    save(old_tab)
    next(small.folder.glob("okey-assets/engine-memory-*")).unlink()
    small.publish(2)
    new_tab = old_tab.context.new_page()
    new_tab.goto(small.host.url)
    with new_tab.expect_navigation():
        new_tab.get_by_role("button", name="Update now").click()
    assert (editions(old_tab), editions(new_tab)) == ((1, 1), (2, 2))
    assert old_tab.evaluate(ACTION) == "exchange"


@pytest.mark.parametrize("fault", ["a page is missing", "a page is stale", "a third engine is out"])
def test_an_update_that_goes_wrong_leaves_the_saved_edition_whole(small, fault):
    page = small.page
    save(page)
    small.publish(2)
    if fault == "a page is missing":
        (small.folder / "lesson" / "index.html").unlink()
    elif fault == "a page is stale":
        small.host.add("lesson/index.html", bare_page("<h1>0</h1>", "../okey-assets/widgets-0.js"))
    else:
        (small.folder / "embed.js").write_text("window.edition = 3")
    assert page.evaluate(CHECK_FOR_UPDATE) == "redundant"
    cut_off(small.host, page)
    page.goto(small.host.url + "lesson/")
    assert editions(page) == (1, 1)
    assert page.evaluate("caches.keys().then((names) => names.length)") == 1


def test_a_failed_save_says_so_and_can_be_tried_again_and_removed(small):
    page = small.page
    small.host.intercept = lambda request: request.path.endswith(".bin") and hang_up(request)
    press(page, then="network")
    expect(page.get_by_role("status")).to_contain_text("a download failed")
    small.host.intercept = None
    save(page)
    press(page, then="unsaved")
    assert page.evaluate("caches.keys()") == []


def expect_to_work_offline(small):
    cut_off(small.host, small.page)
    small.page.goto(small.host.url + "lesson/")
    assert small.page.evaluate(ACTION) == "exchange"


@pytest.mark.parametrize("edition", [1, 2])
def test_saving_again_after_removing_stores_the_site_again(small, edition):
    page = small.page
    save(page)
    press(page, then="unsaved")
    small.publish(edition)
    page.locator("save-offline button").click()
    expect(page.locator("save-offline")).to_have_attribute("state", re.compile("^saved|outdated"))
    if page.get_attribute("save-offline", "state") == "outdated":
        with page.expect_navigation():
            page.get_by_role("button", name="Update now").click()
    expect_to_work_offline(small)
    assert editions(page) == (edition, edition)


def test_a_copy_that_has_lost_a_file_is_not_called_saved_and_can_be_made_whole(small):
    page = small.page
    save(page)
    page.evaluate("""async () => {
      const cache = await caches.open((await caches.keys())[0]);
      await cache.delete("lesson/", { ignoreSearch: true });
    }""")
    page.reload()
    expect(page.locator("save-offline")).to_have_attribute("state", "unsaved")
    small.host.intercept = lambda request: "lesson" in request.path and hang_up(request)
    press(page, then="network")
    small.host.intercept = None
    save(page)
    expect_to_work_offline(small)


def test_a_full_device_is_named_as_the_cause(small):
    quota = {"origin": small.host.origin, "quotaSize": 1_000_000}
    session = small.page.context.new_cdp_session(small.page)
    session.send("Storage.overrideQuotaForOrigin", quota)
    press(small.page, then="full")
    expect(small.page.get_by_role("status")).to_contain_text("short of space")


def test_on_plain_http_the_control_says_why_it_cannot_save(small, visitor):
    small.page.goto(visitor.insecure(small.host.url))
    expect(small.page.get_by_role("status")).to_contain_text("https")
    expect(small.page.get_by_role("button")).to_have_count(0)


def test_a_saved_preview_still_shows_pages_as_they_are_edited(small):
    small.publish(1, preview=True)
    save(small.page)
    small.publish(2, preview=True)
    small.page.reload()
    assert editions(small.page) == (2, 2)
