"""How long a page in Chromium waits for the strongest bot's whole turn, and for the coach."""

import argparse
from collections import defaultdict
from typing import Any

from playwright.sync_api import Page

from build_scripts.measuring import engine_page, percentile, summary, time_requests
from okey.rules import PRESETS

TARGET_MS = 300


def timed_deals(page: Page, preset: str, deals: int) -> dict[str, list[float]]:
    """Nothing is warmed up: the first turns, which fill the caches, count like any other."""
    waits = defaultdict(list)

    def ask(name: str, **request: object) -> dict[str, Any]:
        ((waited, reply),) = time_requests(page, [request])
        if not reply["ok"]:
            raise SystemExit(f"{request} failed: {reply['error']['message']}")
        waits[name].append(waited)
        return reply

    for seed in range(deals):
        game = ask("new deal", op="game", rules=preset, seed=seed)
        while game["position"]["phase"] != "over":
            game = ask("bot's turn", op="game", record=game["record"], bot="hard")
        ask("review", op="review", record=game["record"])
    return waits


def main(argv: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="dev.py bench bot_time", description=__doc__)
    parser.add_argument("--deals", type=int, default=25, help="per preset")
    deals = parser.parse_args(argv).deals
    slowest = 0.0
    with engine_page() as page:
        for preset in PRESETS:
            waits = timed_deals(page, preset, deals)
            for name, times in waits.items():
                print(f"{preset}, {name} ({len(times)}): {summary(times)}", flush=True)
            slowest = max(slowest, percentile(waits["bot's turn"], 99))
    print(f"A bot's turn, 99th percentile: {slowest:.0f} ms at most (target {TARGET_MS} ms)")
    return int(slowest > TARGET_MS)
