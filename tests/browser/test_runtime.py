"""The engine in Chromium is the engine that runs natively, and starts wherever widgets go."""

import filecmp
import json
import pkgutil

import pytest

from build_scripts.assets import SNAPSHOT
from build_scripts.bench.memory import readings_over
from build_scripts.hosting import bare_page
from build_scripts.measuring import (
    ACTION,
    RUNTIME_FILE,
    case_requests,
    sent_bytes,
    time_requests,
)
from build_scripts.project import CACHE, CASES, run
from okey.api import handle_json, ops
from okey.locales import LANGUAGES

pytestmark = pytest.mark.first_visit

CASE_FILES = sorted(CASES.glob("*.jsonl"))


@pytest.mark.parametrize("file", CASE_FILES, ids=lambda file: file.stem)
def test_every_case_gets_the_native_reply_in_every_language(harness, file):
    requests = [request | {"lang": lang} for request in case_requests(file) for lang in LANGUAGES]
    requests += [request for request in case_requests(file) if request not in requests]
    for request, (_, reply) in zip(requests, time_requests(harness.open(), requests), strict=True):
        assert reply.get("error", {}).get("code") != "internal-error", reply
        assert reply == json.loads(handle_json(json.dumps(request))), request
    # Run `dev.py profile` if this fails: an ordinary request would cost a reader 1.5 MB more.
    assert not [path for path in harness.host.requests if "whole-code" in path]


def test_every_op_has_a_case_and_so_runs_on_the_trimmed_library():
    written = {module.name.replace("_", "-") for module in pkgutil.iter_modules(ops.__path__)}
    tried = {str(request.get("op")) for request in case_requests(*CASE_FILES)}
    assert {op for op in written if not op.startswith("-")} - tried == set()


UNUSABLE = [
    "undefined",
    "'place'",
    "{op: 'no-such-op'}",
    "{op: 'parse', text: '\\ud800 \\0'}",
    "{op: 'parse', text: 'R4 '.repeat(1e7)}",  # More than the memory that Python starts with.
    "{op: 'meld', tiles: JSON.parse('['.repeat(2000) + ']'.repeat(2000))}",
]


def test_an_unusable_request_is_refused_and_the_engine_lives_on(harness):
    page = harness.open()
    for code in UNUSABLE:
        assert page.evaluate(f"okey.ask({code})")["error"]["code"] != "internal-error", code
        assert page.evaluate(ACTION) == "exchange"


def test_the_runtime_is_fetched_once_after_first_paint_and_within_its_budget(harness):
    page = harness.open(f'A lesson<script type="module">{ACTION}; {ACTION}</script>')
    assert page.evaluate(ACTION) == "exchange"
    entries = page.evaluate("performance.getEntries().map((entry) => entry.toJSON())")
    painted = next(entry["startTime"] for entry in entries if entry["name"] == "first-paint")
    fetched = [entry["startTime"] for entry in entries if RUNTIME_FILE.search(entry["name"])]
    assert len(fetched) == 3
    assert min(fetched) >= painted

    page.reload()
    assert page.evaluate(ACTION) == "exchange"
    files = list(filter(RUNTIME_FILE.search, harness.host.requests))
    assert len(files) == 3


def test_memory_is_flat_over_five_thousand_requests(harness):
    cases = case_requests(CASES / "rules.jsonl")
    # The first batch fills the interpreter's own pools of spare objects. Four more follow.
    _, first, *_, last = readings_over(harness.open(), cases, batch=1250)
    assert first[0] > 1
    # Keeping only the text of each request would add more than this.
    assert last == pytest.approx(first, abs=0.4)


def test_a_page_that_asks_nothing_fetches_no_runtime(harness):
    page = harness.open("A lesson")
    page.wait_for_load_state("networkidle")
    assert page.evaluate("typeof okey.ask") == "function"
    assert not any(map(RUNTIME_FILE.search, harness.host.requests))


def test_it_starts_on_another_origin_under_a_strict_policy(harness, visitor):
    ours = harness.host.origin
    policy = (
        f"default-src 'none'; script-src {ours} 'wasm-unsafe-eval'; "
        f"connect-src {ours}; worker-src blob:"
    )
    post = bare_page("", f"{harness.url}embed.js")
    page = visitor.new_page()
    page.goto(visitor.host().add("post.html", post, {"Content-Security-Policy": policy}))
    assert page.evaluate(ACTION) == "exchange"


def test_it_starts_in_a_sandboxed_frame_with_no_storage(harness, visitor):
    inner = harness.host.add("inner.html", bare_page("", "embed.js"))
    page = visitor.new_page()
    page.goto(visitor.host().add("post.html", f'<iframe sandbox="allow-scripts" src="{inner}">'))
    frame = page.frames[1]
    assert frame.evaluate("() => { try { localStorage } catch (e) { return e.name } }")
    assert frame.evaluate(ACTION) == "exchange"


def test_it_starts_on_plain_http(harness, visitor):
    page = visitor.new_page()
    page.goto(visitor.insecure(harness.host.add("plain.html", bare_page("", "embed.js"))))
    assert page.evaluate("isSecureContext") is False
    assert page.evaluate(ACTION) == "exchange"


def test_a_later_page_starts_from_what_was_unpacked_and_an_older_build_is_dropped(harness):
    page = harness.open()
    old = f"{harness.url}okey-assets/engine-code-0123456789.bin"
    opened = "caches.open('okey-school/engine')"
    page.evaluate(f"url => {opened}.then((cache) => cache.put(url, new Response()))", old)
    assert page.evaluate(ACTION) == "exchange"
    files = list(filter(RUNTIME_FILE.search, harness.host.requests))
    wanted = {harness.host.origin + file for file in files}
    listed = f"{opened}.then((cache) => cache.keys()).then((keys) => keys.map(({{url}}) => url))"
    while not wanted <= set(page.evaluate(listed)):
        page.wait_for_timeout(50)
    assert set(page.evaluate(listed)) == wanted
    page.route("**/*.bin", lambda route: route.abort())
    page.reload()
    assert page.evaluate(ACTION) == "exchange"


def test_a_first_answer_fits_its_download_from_a_host_that_compresses_only_text(harness):
    page = harness.open('<okey-table table="R4 J R6" rack="R5 Y2"></okey-table>', lang="ar")
    page.wait_for_selector(".penalty:text('7')")
    assert len([path for path in harness.host.requests if "/words-" in path]) == 1
    assert sent_bytes(harness.host, harness.host.requests) <= 1_450_000


def test_the_same_library_always_gives_the_same_engine_files(assets_folder, tmp_path):
    run("node", SNAPSHOT / "make.mjs", CACHE / "library.zip", tmp_path / "again")
    names = [file.name for file in (CACHE / "engine").iterdir()]
    assert filecmp.cmpfiles(CACHE / "engine", tmp_path / "again", names, shallow=False)[0] == names
