"""Screenshots of built pages, or of an HTML fragment on a bare page."""

import argparse
import re
from itertools import product
from pathlib import Path

from build_scripts.assets import build_assets, build_site
from build_scripts.chromium import chromium
from build_scripts.hosting import Host, bare_page
from build_scripts.project import CACHE


def parse(argv: list[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="dev.py shots", description=__doc__)
    parser.add_argument("paths", nargs="+", help="such as /, ar/play/ or a file fragment.html")
    parser.add_argument("--width", type=int, action="append", help="default: 360 and 1280")
    parser.add_argument("--scheme", choices=["light", "dark"], action="append")
    parser.add_argument("--lang", default="en", help="the language of a fragment's page")
    parser.add_argument("--first-screen", action="store_true", help="not the whole page")
    return parser.parse_args(argv)


def main(argv: list[str]) -> None:
    options = parse(argv)
    fragments = [path for path in options.paths if Path(path).is_file()]
    folder = build_assets() if fragments == options.paths else build_site()
    views = product(
        options.paths, options.width or [360, 1280], options.scheme or ["light", "dark"]
    )
    with Host(folder) as host, chromium() as browser:
        for path, width, scheme in views:
            address = host.url + path.lstrip("/")
            if path in fragments:
                html = bare_page(Path(path).read_text("utf-8"), "embed.js", options.lang)
                address = host.add("fragment.html", html)
            with browser.new_context(
                viewport={"width": width, "height": 800}, color_scheme=scheme
            ) as context:
                page = context.new_page()
                page.on("pageerror", lambda error: print(f"Page error: {error}"))
                page.goto(address)
                if not options.first_screen:
                    # Widgets wake only near the screen, so bring them all onto it.
                    height = page.evaluate("document.documentElement.scrollHeight")
                    page.set_viewport_size({"width": width, "height": min(height, 16000)})
                page.evaluate("window.okey?.ask({op: 'rules'})")
                page.wait_for_timeout(700)
                name = re.sub(r"\W+", "-", path).strip("-")[:80] or "home"
                file = CACHE / "shots" / f"{name}-{width}-{scheme}.png"
                page.screenshot(path=file, full_page=not options.first_screen)
                print(file)
