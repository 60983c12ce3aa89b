"""Time and memory of `open`, `win` and `best` as a page asks them, natively and in Chromium."""

import argparse
import json
import tracemalloc
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from build_scripts.bench._positions import request_for
from build_scripts.bench._rivals import against_rummikub_solver, against_sweep, timed
from build_scripts.bench.memory import EXPOSE_INTERPRETER, megabytes
from build_scripts.measuring import (
    FIRST_REQUEST,
    case_requests,
    engine_page,
    percentile,
    summary,
    time_requests,
)
from okey.api import handle_json

TARGET_MS = {"open": 50, "win": 100, "best": 250}
"""In Chromium, at the 99th percentile."""
WORST_MS = 2000
WORST_MB = 150
# The slowest positions that a hill-climbing search over racks, tables and rules has found.
SLOW_POSITIONS = Path(__file__).with_name("slow_positions.jsonl")
TRACED = 3
BATCH = 50

Batches = dict[tuple[str, str], list[dict[str, Any]]]
"""Requests by op and by kind of position."""


def main(argv: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="dev.py bench solvers", description=__doc__)
    parser.add_argument("--dealt", type=int, default=1000)
    parser.add_argument("--crowded", type=int, default=200)
    options = parser.parse_args(argv)
    counts = {"dealt": options.dealt, "crowded": options.crowded}
    batches: Batches = {}
    for op in TARGET_MS:
        for kind, count in counts.items():
            batches[op, kind] = [request_for(op, seed, kind == "crowded") for seed in range(count)]
        batches[op, "slowest"] = [ask for ask in case_requests(SLOW_POSITIONS) if ask["op"] == op]
    misses = in_chromium(batches, natively(batches))
    misses += against_sweep(counts) + against_rummikub_solver(options.dealt)
    print("\n" + ("\n".join(f"Missed: {miss}" for miss in misses) or "Every target holds."))
    return int(bool(misses))


def natively(batches: Batches) -> Batches:
    """Prints the figures, and gives the replies."""
    print("Natively, from JSON text to JSON text")
    replies, peak = {}, 0.0
    for (op, kind), requests in batches.items():
        texts = [json.dumps(request) for request in requests]
        results = timed(handle_json, texts)
        times = [ms for ms, _ in results]
        replies[op, kind] = [json.loads(reply) for _, reply in results]
        if failed := [reply for reply in replies[op, kind] if not reply["ok"]]:
            raise SystemExit(f"{op} refused a {kind} position: {failed[0]}")
        slowest = sorted(zip(times, texts, strict=True))[-TRACED:]
        peak = max(peak, *(_peak_megabytes(text) for _, text in slowest))
        _print_row(op, kind, times)
    print(f"  peak memory of one request, among the {TRACED} slowest of each row: {peak:.1f} MB")
    return replies


def in_chromium(batches: Batches, native_replies: Batches) -> list[str]:
    """Prints the figures, and gives the targets that are missed."""
    print("\nIn Chromium, from `okey.ask` to its reply")
    misses = []
    with engine_page() as page:
        page.add_init_script(EXPOSE_INTERPRETER)
        page.reload()
        time_requests(page, [FIRST_REQUEST])
        at_start = megabytes(page)[1]
        for (op, kind), requests in batches.items():
            shares = (requests[at : at + BATCH] for at in range(0, len(requests), BATCH))
            results = [result for share in shares for result in time_requests(page, share)]
            times = [ms for ms, _ in results]
            _print_row(op, kind, times)
            if [reply for _, reply in results] != native_replies[op, kind]:
                misses.append(f"{op}, {kind}: a reply differs from the native one")
            if kind != "slowest" and percentile(times, 99) > TARGET_MS[op]:
                misses.append(f"{op}, {kind}: over {TARGET_MS[op]} ms at the 99th percentile")
            if max(times) > WORST_MS:
                misses.append(f"{op}, {kind}: a position took over {WORST_MS} ms")
        # WebAssembly memory never shrinks, so its size now is the peak.
        peak = megabytes(page)[1]
    print(f"  peak memory of all Python: {peak:.1f} MB ({at_start:.1f} MB before the first search)")
    return misses + [f"over {WORST_MB} MB"] * (peak > WORST_MB)


def _peak_megabytes(request: str) -> float:
    tracemalloc.start()
    handle_json(request)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1e6


def _print_row(op: str, kind: str, times: Sequence[float]) -> None:
    print(f"  {op:5}{len(times):5} {kind:8} {summary(times)}", flush=True)
