"""What a reader sees when the runtime fails, and how requests are ordered and cancelled."""

import json
from threading import Event

import pytest
from playwright.sync_api import expect

from build_scripts.measuring import ACTION, FIRST_REQUEST, RUNTIME_FILE

pytestmark = pytest.mark.first_visit

LESSON = '<p>Take the okey.</p><okey-table table="R4 J R6" rack="R5 R7 Y2 B9"></okey-table>'
ASK = json.dumps(FIRST_REQUEST)
CLIENT = """fetch("okey-edition.json").then((reply) => reply.json())
  .then(({entries}) => import(`./${entries.client}`))"""
PHASE = f"{CLIENT}.then((client) => client.engineStatus().phase)"

# Run inside the worker. Python's reply passes through both on its way out.
FAIL_IN_NEXT_REQUEST = "() => { TextDecoder.prototype.decode = () => { throw new RangeError(); }; }"
REFUSE_MEMORY = "() => { WebAssembly.Memory.prototype.grow = () => { throw new RangeError(); }; }"
SEARCH_FOR_EVER = "() => { self.postMessage = () => { console.log('searching'); for (;;); }; }"
HOLD_BACK_REPLIES = """() => {
  const post = postMessage.bind(self);
  const released = new Promise((release) => (self.release = release));
  self.postMessage = (answer) => { console.log('held'); released.then(() => post(answer)); };
}"""


def play(page, tile):
    page.locator(f"[data-pick][data-code={tile}]").click()
    page.locator("[data-drop='meld:1']").click()


def expect_meld(page, *codes):
    tiles = page.locator("[data-drop='meld:1'] .okey-tile")
    expect(tiles).to_have_count(len(codes))
    for place, code in enumerate(codes):
        expect(tiles.nth(place)).to_have_attribute("data-tile", code)


def expect_failure(page, words):
    expect(page.locator(".failure")).to_contain_text(words)
    expect(page.get_by_text("Take the okey.")).to_be_visible()
    expect(page.locator("[data-pick][data-code=Y2]")).to_be_visible()


def retry(page):
    page.locator(".failure button").click()
    expect(page.locator(".failure")).to_have_count(0)


def expect_one_download_each(harness):
    files = list(filter(RUNTIME_FILE.search, harness.host.requests))
    assert len(files) == len(set(files)) > 1


def started(harness, html="", **options):
    page = harness.open(html, **options)
    assert page.evaluate(ACTION) == "exchange"
    return page


def send_half(request, *, admit_it):
    body = request.server.find(request.path)
    half = body[: len(body) // 2]
    request.send_response(200)
    request.send_header("Content-Length", str(len(body if admit_it else half)))
    request.send_header("Cache-Control", "max-age=600")
    request.end_headers()
    request.wfile.write(half)
    request.close_connection = True


def send_sign_in_page(request):
    request.send_response(200)
    request.send_header("Content-Type", "text/html")
    request.end_headers()
    request.wfile.write(b"<h1>Sign in to this network</h1>")
    request.close_connection = True


DOWNLOAD_FAULTS = {
    "missing": ("code", lambda request: request.send_error(404), "missing"),
    "a part is missing": ("locales-en", lambda request: request.send_error(404), "missing"),
    "refused": ("memory", lambda request: request.send_error(503), "answered with an error"),
    "connection lost": ("memory", lambda r: send_half(r, admit_it=True), "Check your connection"),
    "half passed off as whole": ("code", lambda r: send_half(r, admit_it=False), "damaged"),
    "a sign-in page in its place": ("code", send_sign_in_page, "sign in"),
}


def spoil(host, name, fault):
    def intercept(request):
        found = RUNTIME_FILE.search(request.path)
        if found and found[1] == name:
            fault(request)
            return True
        return False

    host.intercept = intercept


@pytest.mark.parametrize("fault", DOWNLOAD_FAULTS)
def test_a_failed_download_is_named_and_retry_plays_the_move_made_meanwhile(harness, fault):
    name, spoiler, cause = DOWNLOAD_FAULTS[fault]
    spoil(harness.host, name, spoiler)
    page = harness.open(LESSON)
    expect_failure(page, cause)
    play(page, "R5")
    harness.host.intercept = None
    retry(page)
    expect_meld(page, "R4", "R5", "R6")


def pass_time_until_failure(page):
    while page.evaluate(PHASE) != "failed":
        page.clock.fast_forward(10_000)


def test_a_stalled_download_is_named_and_can_be_retried(harness, visitor):
    stalled, over = Event(), Event()
    visitor.cleanup.callback(over.set)

    def stall(request):
        send_half(request, admit_it=True)
        stalled.set()
        over.wait()

    spoil(harness.host, "memory", stall)
    page = harness.open()
    page.clock.install()
    page.evaluate("(html) => { document.body.innerHTML = html; }", LESSON)
    expect(page.locator("progress")).to_be_visible()
    assert stalled.wait(45)
    page.clock.fast_forward(15_000)
    pass_time_until_failure(page)
    expect_failure(page, "stalled")
    harness.host.intercept = None
    retry(page)
    play(page, "R5")
    expect_meld(page, "R4", "R5", "R6")


@pytest.mark.parametrize("death", ["with an error", "in silence"])
def test_when_the_worker_dies_retry_restores_the_position(harness, death):
    page = harness.open(LESSON)
    play(page, "R5")
    expect_meld(page, "R4", "R5", "R6")
    page.clock.install()
    page.workers[0].evaluate(FAIL_IN_NEXT_REQUEST if death == "with an error" else "close()")
    play(page, "R7")
    if death == "in silence":
        pass_time_until_failure(page)
    expect_failure(page, "stopped")
    retry(page)
    expect_meld(page, "R4", "R5", "R6", "R7")
    expect_one_download_each(harness)


def test_running_out_of_memory_is_named_and_retry_starts_afresh(harness):
    page = started(harness, LESSON)
    page.workers[0].evaluate(REFUSE_MEMORY)
    large = "okey.ask({op: 'meld', tiles: 'R4 '.repeat(1e7)}).catch((failure) => failure.kind)"
    assert page.evaluate(large) == "memory"
    expect_failure(page, "ran out of memory")
    retry(page)
    play(page, "R5")
    expect_meld(page, "R4", "R5", "R6")


def test_without_webassembly_the_lesson_stays_and_nothing_is_downloaded(harness):
    page = harness.open(LESSON, init_script="delete window.WebAssembly")
    expect_failure(page, "WebAssembly")
    assert not any(map(RUNTIME_FILE.search, harness.host.requests))


@pytest.mark.parametrize(
    "policy", ["script-src 'self'; worker-src blob:", "worker-src 'none'", "connect-src 'none'"]
)
def test_a_policy_that_forbids_the_runtime_is_not_blamed_on_the_network(harness, policy):
    harness.host.headers["Content-Security-Policy"] = policy
    kind = harness.open().evaluate(f"{ACTION}.catch(({{kind, detail}}) => [kind, detail])")
    assert kind == ["unsupported", "policy"]


def test_a_slow_reply_never_overwrites_a_newer_one(harness):
    page = started(harness, '<okey-table table="R4 J R6" rack="R5 R7 Y2 B9"></okey-table>')
    expect(page.locator(".penalty")).to_have_text("23")
    page.workers[0].evaluate(HOLD_BACK_REPLIES)
    with page.expect_console_message(lambda message: message.text == "held"):
        play(page, "R5")
    page.evaluate("document.querySelector('okey-table').setAttribute('rack', 'K1 K2')")
    page.workers[0].evaluate("release()")
    expect(page.locator(".penalty")).to_have_text("3")
    assert page.evaluate(ACTION) == "exchange"
    expect_meld(page, "R4", "J=R5", "R6")
    expect(page.locator("[data-pick]")).to_have_count(2)


def test_a_long_search_can_be_cancelled_and_those_behind_it_are_answered(harness):
    page = started(harness)
    page.workers[0].evaluate(SEARCH_FOR_EVER)
    with page.expect_console_message(lambda message: message.text == "searching"):
        page.evaluate(f"""() => {{
          window.cancel = new AbortController();
          window.search = okey.ask({ASK}, cancel).catch((error) => error.name);
          window.behind = {ACTION};
        }}""")
    assert page.evaluate("cancel.abort(), Promise.all([search, behind])") == [
        "AbortError",
        "exchange",
    ]
    expect_one_download_each(harness)


def test_cancelling_a_request_that_still_waits_leaves_the_worker_alone(harness):
    page = started(harness)
    worker = page.workers[0]
    outcomes = page.evaluate(f"""() => {{
      const cancel = new AbortController();
      const asked = [{ACTION}, okey.ask({ASK}, cancel).catch((error) => error.name), {ACTION}];
      cancel.abort();
      return Promise.all(asked);
    }}""")
    assert outcomes == ["exchange", "AbortError", "exchange"]
    assert page.workers == [worker]


def test_only_the_very_request_that_was_remembered_skips_the_live_engine(harness):
    page = harness.open()
    page.evaluate(f"{CLIENT}.then((client) => client.remember({ASK}, {{action: 'remembered'}}))")
    reordered = dict(reversed(FIRST_REQUEST.items()))
    assert page.evaluate("okey.ask", reordered) == {"action": "remembered"}
    assert page.evaluate(PHASE) == "idle"
    assert page.evaluate("okey.ask", FIRST_REQUEST | {"tile": "R7"})["action"] == "lay-off"
