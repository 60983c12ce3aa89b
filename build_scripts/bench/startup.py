"""Time to the engine's first answer, beside stock Pyodide loading the same engine from source.

Both run in a worker on a bare page, from one host on loopback, in turn, each in a browser profile
of its own on disk. The host compresses our text alone, and stock's WebAssembly too.
Times run from the start of navigation. The processor time of all the
browser's processes is given too, since other work on the machine affects it less.
"""

import argparse
import json
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

from playwright.sync_api import Page, Playwright, sync_playwright

from build_scripts.assets import build_assets
from build_scripts.chromium import launch_options
from build_scripts.hosting import Host, bare_page
from build_scripts.library import engine_sources, write_zip
from build_scripts.measuring import FIRST_REQUEST, RUNTIME_FILE, sent_bytes
from build_scripts.project import CACHE, PYODIDE

TARGETS = {"empty cache": 0.2, "next lesson": 0.12, "return visit": 0.12}
IDLE_SECONDS = 0.025
SIDES = ("ours", "stock")
STOCK_FILES = (
    "pyodide.js",
    "pyodide.asm.js",
    "pyodide.asm.wasm",
    "python_stdlib.zip",
    "pyodide-lock.json",
)

STOCK_WORKER = """
importScripts("pyodide.js");
const source = fetch("engine.zip").then((response) => response.arrayBuffer());
onmessage = async ({ data }) => {
  const pyodide = await loadPyodide({ indexURL: new URL(".", location).href });
  pyodide.unpackArchive(await source, "zip");
  postMessage(pyodide.pyimport("okey.api").handle_json(data));
};"""

STOCK_SCRIPT = """
window.okey = { ask: (request) => new Promise((resolve) => {
  const worker = new Worker("stock/worker.js");
  worker.onmessage = ({ data }) => resolve(JSON.parse(data));
  worker.postMessage(JSON.stringify(request));
}) };"""

LESSON = f"""A lesson<script type="module">
window.answered = okey.ask({json.dumps(FIRST_REQUEST)}).then((reply) => [performance.now(), reply]);
</script>"""


def publish_both(host: Host) -> None:
    source = CACHE / "engine-source.zip"
    write_zip(source, engine_sources())
    host.add("stock/engine.zip", source.read_bytes())
    host.add("stock/worker.js", STOCK_WORKER)
    host.add("stock/page.js", STOCK_SCRIPT)
    for name in STOCK_FILES:
        host.add(f"stock/{name}", (PYODIDE / name).read_bytes())
    for side, script in {"ours": "embed.js", "stock": "stock/page.js"}.items():
        for lesson in (1, 2):
            host.add(f"{side}-{lesson}.html", bare_page(LESSON, script))


class Cost(NamedTuple):
    waited_ms: float
    processor_ms: float


def processor_seconds(page: Page) -> Counter[int]:
    assert page.context.browser
    found = page.context.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")
    return Counter({process["id"]: process["cpuTime"] for process in found["processInfo"]})


def wait_until_idle(page: Page) -> None:
    """Let the browser finish starting, or storing the last page's files, as a reader's would."""
    for _ in range(20):
        before = processor_seconds(page)
        page.wait_for_timeout(500)
        if (processor_seconds(page) - before).total() < IDLE_SECONDS:
            return


def first_answer(page: Page, address: str) -> Cost:
    wait_until_idle(page)
    before = processor_seconds(page)
    page.goto(address)
    milliseconds, reply = page.evaluate("answered")
    used = processor_seconds(page) - before
    if reply.get("action") != "exchange":
        raise SystemExit(f"Wrong answer at {address}: {reply}")
    return Cost(milliseconds, used.total() * 1000)


@contextmanager
def opened(playwright: Playwright, profile: str) -> Iterator[Page]:
    options = launch_options(playwright.chromium)
    with playwright.chromium.launch_persistent_context(profile, **options) as context:
        yield context.pages[0]


def visit(playwright: Playwright, host: Host, side: str) -> dict[str, Cost]:
    """A first lesson, the next one, and the first again after the browser has been closed."""
    first, second = (f"{host.url}{side}-{lesson}.html" for lesson in (1, 2))
    with TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        with opened(playwright, profile) as page:
            times = {"empty cache": first_answer(page, first)}
            times["next lesson"] = first_answer(page, second)
            wait_until_idle(page)
        with opened(playwright, profile) as page:
            times["return visit"] = first_answer(page, first)
    return times


def compare(ours: list[float], stock: list[float]) -> str:
    mine, theirs = median(ours), median(stock)
    return f"{mine:5.0f} ms, stock {theirs:5.0f} ms, ratio {mine / theirs:.2f}"


def main(argv: list[str]) -> None:
    parser = argparse.ArgumentParser(prog="dev.py bench startup", description=__doc__)
    parser.add_argument("--rounds", type=int, default=5)
    rounds = parser.parse_args(argv).rounds
    times: dict[tuple[str, str], list[Cost]] = defaultdict(list)
    with Host(build_assets()) as host, sync_playwright() as playwright:
        host.headers["Cache-Control"] = "max-age=600"  # As GitHub Pages sends.
        publish_both(host)
        host.compress_ahead()
        for _ in range(rounds):
            for side in SIDES:
                for case, cost in visit(playwright, host, side).items():
                    times[side, case].append(cost)
        runtime = [path for path in host.requests if RUNTIME_FILE.search(path)]
        stock = {path for path in host.requests if path.startswith("/stock/")}
        our_size, stock_size = (
            sent_bytes(host, x) / 1e6 for x in ({*host.requests} - stock, stock)
        )

    print(f"First answer, median of {rounds}")
    for case, target in TARGETS.items():
        waited = compare(*([cost.waited_ms for cost in times[side, case]] for side in SIDES))
        used = compare(*([cost.processor_ms for cost in times[side, case]] for side in SIDES))
        print(f"  {case:13}{waited} (target {target:.2f}); processor {used}")
    print(f"All that was downloaded: {our_size:.2f} MB (target 1.45), stock {stock_size:.2f} MB")
    fetches = len(runtime) / len(set(runtime)) / rounds
    print(f"Downloads of each runtime file over the three visits: {fetches:g} (target 1)")
