"""Browser fixtures. A page error, or a request to a host that no test started, fails the test."""

import re
from contextlib import ExitStack
from itertools import count

import pytest
from filelock import FileLock
from playwright.sync_api import expect

from build_scripts.assets import build_assets, build_site
from build_scripts.chromium import chromium
from build_scripts.hosting import Host, bare_page
from build_scripts.project import CACHE
from tests.browser.returning import KEPT_ENGINE, UnpackingHandler

PATIENCE_MS = 45_000
SUB_PATH = "/some/sub-path/"
INSECURE_NAME = "school.test"
ORIGIN = re.compile(r"https?://[^/]+")
expect.set_options(timeout=PATIENCE_MS)


class Visitor:
    """Opens pages, each in a new browser profile, and notes what goes wrong in them."""

    def __init__(self, browser, *, is_returning=False):
        self.browser = browser
        self.is_returning = is_returning
        self.origins = set()
        self.problems = []
        self.cleanup = ExitStack()

    def host(self, folder=None, prefix="/"):
        """Start a static host, on an origin of its own, for the length of the test."""
        host = self.cleanup.enter_context(Host(folder, prefix))
        host.RequestHandlerClass = UnpackingHandler
        self.origins.add(host.origin)
        return host

    def insecure(self, address):
        """The same address under a name that, unlike loopback's, gives no secure context."""
        renamed = address.replace("127.0.0.1", INSECURE_NAME)
        self.origins.add(ORIGIN.match(renamed)[0])
        return renamed

    def new_page(self, width=1280, height=800, **options):
        """A blank page. `options` are those of Playwright's `new_context`."""
        context = self.browser.new_context(viewport={"width": width, "height": height}, **options)
        self.cleanup.callback(context.close)
        context.set_default_timeout(PATIENCE_MS)
        context.on("weberror", lambda event: self.problems.append(f"page error: {event.error}"))
        context.on("request", self._check_origin)
        if self.is_returning:
            context.add_init_script(KEPT_ENGINE)
        return context.new_page()

    def _check_origin(self, request):
        origin = ORIGIN.match(request.url)
        if origin and origin[0] not in self.origins:
            self.problems.append(f"request to another host: {request.url}")


class Site:
    """A folder served under a sub-path, at `url`."""

    def __init__(self, visitor, folder):
        self.visitor = visitor
        self.folder = folder
        self.host = visitor.host(folder, SUB_PATH)
        self.url = self.host.url

    def open(self, path="", *, init_script=None, **options):
        """Open `path` in a new profile. `options` are those of `Visitor.new_page`."""
        page = self.visitor.new_page(**options)
        if init_script:
            page.context.add_init_script(init_script)
        page.goto(self.url + path.lstrip("/"))
        return page


class Harness(Site):
    """Bare pages that hold `embed.js` and a test's own HTML. Needs no site build."""

    numbers = count()

    def open(self, html="", *, lang="en", head="", query="", **options):
        name = f"harness-{next(self.numbers)}.html"
        self.host.add(name, bare_page(html, "embed.js", lang, head))
        return super().open(name + query, **options)


def built(build):
    """Build under a lock, so that of several pytest workers only the first does the work."""
    CACHE.mkdir(exist_ok=True)
    with FileLock(CACHE / "build.lock"):
        try:
            return build()
        except SystemExit as failure:
            pytest.fail(str(failure), pytrace=False)


@pytest.fixture(scope="session")
def assets_folder():
    return built(build_assets)


@pytest.fixture(scope="session")
def site_folder():
    return built(build_site)


@pytest.fixture(scope="session")
def browser():
    names = (f"--host-resolver-rules=MAP {INSECURE_NAME} 127.0.0.1", "--no-proxy-server")
    # Each test starts Python afresh, and seldom runs it long enough to repay optimising its code.
    # Inlining alone would take a second.
    less_optimising = "--js-flags=--wasm-tiering-budget=1000000000 --no-wasm-inlining"
    with chromium(*names, less_optimising, light=True) as browser:
        yield browser


@pytest.fixture
def visitor(browser, request):
    visitor = Visitor(browser, is_returning=not request.node.get_closest_marker("first_visit"))
    with visitor.cleanup:
        yield visitor
    assert visitor.problems == []


@pytest.fixture
def harness(assets_folder, visitor):
    return Harness(visitor, assets_folder)


@pytest.fixture
def site(site_folder, visitor):
    return Site(visitor, site_folder)
