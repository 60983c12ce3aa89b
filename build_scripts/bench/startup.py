"""Time to the engine's first answer, beside stock Pyodide loading the same engine from source.

Both run in a worker on a bare page, from one gzip host on loopback, in turn, each in a browser
profile of its own on disk. Times run from the start of navigation.
"""

import argparse
import json
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import Page, Playwright, sync_playwright

from build_scripts.assets import build_assets
from build_scripts.chromium import launch_options
from build_scripts.hosting import Host, bare_page, compressed
from build_scripts.library import engine_sources, write_zip
from build_scripts.measuring import FIRST_REQUEST, RUNTIME_FILE
from build_scripts.project import CACHE, PYODIDE

TARGETS = {"empty cache": 0.35, "next lesson": 0.2, "return visit": 0.2}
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


@contextmanager
def opened(playwright: Playwright, profile: str) -> Iterator[Page]:
    options = launch_options(playwright)
    with playwright.chromium.launch_persistent_context(profile, **options) as context:
        page = context.pages[0]
        page.wait_for_timeout(1500)  # The browser's own start-up would compete for the cores.
        yield page


def first_answer(page: Page, address: str) -> float:
    page.goto(address)
    milliseconds, reply = page.evaluate("answered")
    if reply.get("action") != "exchange":
        raise SystemExit(f"Wrong answer at {address}: {reply}")
    return float(milliseconds)


def visit(playwright: Playwright, host: Host, side: str) -> dict[str, float]:
    """A first lesson, the next one, and the first again after the browser has been closed."""
    first, second = (f"{host.url}{side}-{lesson}.html" for lesson in (1, 2))
    with TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        with opened(playwright, profile) as page:
            times = {"empty cache": first_answer(page, first)}
            page.wait_for_timeout(1000)  # The reader reads.
            times["next lesson"] = first_answer(page, second)
        with opened(playwright, profile) as page:
            times["return visit"] = first_answer(page, first)
    return times


def gzipped_megabytes(host: Host, paths: list[str]) -> float:
    return sum(len(compressed(host.find(path)[0] or b"")) for path in set(paths)) / 1e6


def main(argv: list[str]) -> None:
    parser = argparse.ArgumentParser(prog="dev.py bench startup", description=__doc__)
    parser.add_argument("--rounds", type=int, default=5)
    rounds = parser.parse_args(argv).rounds
    times: dict[tuple[str, str], list[float]] = defaultdict(list)
    with Host(build_assets()) as host, sync_playwright() as playwright:
        host.headers["Cache-Control"] = "max-age=600"  # As GitHub Pages sends.
        publish_both(host)
        host.compress_ahead()
        for _ in range(rounds):
            for side in ("ours", "stock"):
                for case, milliseconds in visit(playwright, host, side).items():
                    times[side, case].append(milliseconds)
        runtime = [path for path in host.requests if RUNTIME_FILE.search(path)]
        our_size = gzipped_megabytes(host, runtime)
        stock_size = gzipped_megabytes(host, [p for p in host.requests if p.startswith("/stock/")])

    print(f"First answer, median of {rounds}")
    for case, target in TARGETS.items():
        ours, stock = median(times["ours", case]), median(times["stock", case])
        ratio = f"ratio {ours / stock:.2f} (target {target})"
        print(f"  {case:13} {ours:5.0f} ms, stock {stock:5.0f} ms, {ratio}")
    print(f"Runtime and engine, gzipped: {our_size:.2f} MB (target 4.2), stock {stock_size:.2f} MB")
    fetches = len(runtime) / len(set(runtime)) / rounds
    print(f"Downloads of each runtime file over the three visits: {fetches:g} (target 1)")
