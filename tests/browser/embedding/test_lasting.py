"""A post outlives a redeploy, a host that rewrites scripts, and what a browser does to a page."""

import json
import lzma
import re
import shutil

import pytest
from playwright.sync_api import expect

from build_scripts.blogs.hazards import looks_black_when_darkened, translate
from build_scripts.measuring import ACTION, RUNTIME_FILE
from build_scripts.project import run
from okey.api import handle
from tests.browser.embedding.blog import TABLE, exchange, script
from tests.browser.widgets.player import said

pytestmark = pytest.mark.first_visit

HASH = re.compile(r"-([0-9a-f]{10}|[0-9A-Z]{8})(?=\.(?:js|bin))")
FIFTEEN = "R1 R2 R3 B7 Y7 K7 K11 K12 K13 B3 B4 Y9 Y10 Y11 R13"
# Makes each long function trap, as one that the profile missed would.
LEAVE_OUT_MORE = """
import { readFileSync, writeFileSync } from "node:fs";
import { OP, Reader, readSections, SECTION } from "./build_scripts/snapshot/binary.mjs";
const module = readFileSync(process.argv[1]);
const bodies = new Reader(readSections(module).get(SECTION.code)).vector((each) => each.sized());
for (const body of bodies) if (body.length > 3000) body.fill(OP.unreachable, 0, body.length - 1);
writeFileSync(process.argv[1], module);
"""


@pytest.fixture
def copy(visitor, assets_folder, tmp_path):
    return visitor.host(shutil.copytree(assets_folder, tmp_path / "okey"))


def redeploy(host):
    """Every file that is named by its hash gets a new name, and the old one is gone."""
    for file in [file for file in host.folder.rglob("*") if file.is_file()]:
        if file.suffix in (".js", ".json"):
            file.write_text(HASH.sub(r"-new\1", file.read_text("utf-8")), "utf-8")
        file.rename(file.with_name(HASH.sub(r"-new\1", file.name)))


def test_an_open_page_gets_its_engine_its_panels_and_new_widgets_after_a_redeploy(blog, copy):
    page = blog.post(script(copy) + TABLE)
    player = exchange(page.locator("okey-table"))
    edition = json.loads((copy.folder / "okey-edition.json").read_bytes())
    later = [copy.url + file for file in edition["later"]["table"]]
    page.wait_for_function(
        "(files) => files.every((file) => performance.getEntriesByName(file).length)",
        arg=later,
    )
    # They have been asked for. This waits for what they import in turn.
    page.evaluate("(files) => Promise.all(files.map((file) => import(file))).then(() => {})", later)
    redeploy(copy)
    player.press("Show the cheapest turn")
    expect(player.find(".best")).to_contain_text("finishes")
    assert any("engine-solver-new" in path for path in copy.requests)
    player.press("Edit")
    player.type("rack", "R5 K1")
    exchange(player.widget)
    page.evaluate("document.body.append(document.createElement('okey-indicator'))")
    expect(page.locator("okey-indicator .picker")).to_be_visible()


@pytest.mark.parametrize("name", ["embed.js", "okey-assets/client"])
def test_a_cached_script_finds_the_build_that_replaced_its_own(blog, copy, name):
    """With the client cached too, the old scripts run and only the engine's files have gone."""
    kept = ["embed.js"] if name == "embed.js" else [*copy.folder.rglob("*.js")]
    for file in (copy.folder / each for each in kept):
        copy.add(file.relative_to(copy.folder).as_posix(), file.read_bytes())
    redeploy(copy)
    exchange(blog.post(script(copy) + TABLE).locator("okey-table"))


def test_a_post_outlasts_an_optimiser_a_translator_and_forced_dark_mode(blog, copy):
    for file in copy.folder.rglob("*.js"):
        file.write_text(f"/* optimised */\n{file.read_text('utf-8').strip()}", "utf-8")
    moved = blog.host.add("cache/1a2b.js", (copy.folder / "embed.js").read_bytes())
    tag = f'<script type="module" src="{moved}" data-okey-root="{copy.url}"></script>'
    page = blog.post(f'{tag}{TABLE}<okey-tiles inline tiles="K4"></okey-tiles>')
    player = exchange(page.locator("okey-table"))
    translate(page)
    player.tile("Y2").click()
    player.place(1).click()
    expect(player.verdict).to_have_text(said(op="place", meld="R4 R5 R6", tile="Y2"))
    assert looks_black_when_darkened(page.locator("okey-tiles .okey-tile"))


def test_a_host_that_does_not_share_the_engine_is_named(blog, copy):
    for file in copy.folder.rglob("*.bin"):
        name = file.relative_to(copy.folder).as_posix()
        copy.add(name, file.read_bytes(), {"Access-Control-Allow-Origin": "null"})
    page = blog.post(script(copy) + TABLE)
    expect(page.locator(".failure")).to_contain_text("CORS")


def fetched(host):
    return [found[1] for found in map(RUNTIME_FILE.search, host.requests) if found]


def test_a_part_of_the_engine_comes_when_a_request_first_needs_it(harness):
    page = harness.open()
    assert page.evaluate(ACTION) == "exchange"
    assert sorted(fetched(harness.host)) == ["code", "locales-en", "memory"]
    # No list names the odds for an exercise, so the worker has to ask for them.
    request = {"op": "exercise", "task": "pick-discard", "rack": FIFTEEN, "lang": "ar"}
    assert page.evaluate("okey.ask", request) == handle(request)
    assert {"odds", "locales-ar"} <= set(fetched(harness.host))
    assert "whole-code" not in fetched(harness.host)


def test_a_request_that_reaches_code_which_was_left_out_gets_the_whole(blog, copy):
    (code,) = copy.folder.glob("okey-assets/engine-code-*")
    size = code.stat().st_size
    code.write_bytes(lzma.decompress(code.read_bytes()))
    run("node", "--input-type=module", "-e", LEAVE_OUT_MORE, code)
    # The page knows the file's size, and xz may be padded with zeros.
    packed = lzma.compress(code.read_bytes(), check=lzma.CHECK_CRC32, preset=1)
    code.write_bytes(packed.ljust(size, b"\0"))
    exchange(blog.post(script(copy) + TABLE).locator("okey-table"))
    assert fetched(copy).count("whole-code") == 1
