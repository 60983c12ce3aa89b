"""Generated bad input to the tile parser, the request door, links and imports."""

import argparse
import json
import time
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from random import Random

from build_scripts.bench._fuzzing import damaged, damaged_json, typed_text
from build_scripts.measuring import case_requests
from build_scripts.project import CASES
from okey.api import handle_json
from okey.messages import LANGUAGES


@dataclass
class Findings:
    outcomes: Counter[str] = field(default_factory=Counter)
    faults: list[str] = field(default_factory=list)
    slowest: tuple[float, str] = (0, "")


def parser_inputs(chance: Random) -> Iterator[str]:
    while True:
        request = {"op": "parse", "text": typed_text(chance), "lang": chance.choice(LANGUAGES)}
        yield json.dumps(request)


def door_inputs(chance: Random) -> Iterator[str]:
    """Every op as often as any other, however many cases it has."""
    cases = case_requests(*sorted(CASES.glob("*.jsonl")))
    ops = sorted({str(case.get("op")) for case in cases})
    by_op = [[case for case in cases if str(case.get("op")) == op] for op in ops]
    while True:
        kin = chance.choice(by_op)
        request = chance.choice(kin) | {"lang": chance.choice(LANGUAGES)}
        yield damaged_json(chance, request, chance.choice([kin, cases]))


def fuzz_engine(inputs: Iterator[str], count: int) -> Findings:
    found = Findings()
    for _, text in zip(range(count), inputs, strict=False):
        began = time.process_time()
        error = json.loads(handle_json(text)).get("error", {"code": "ok", "message": "ok"})
        found.slowest = max(found.slowest, (time.process_time() - began, text))
        found.outcomes[error["code"]] += 1
        if error["code"] == "internal-error" or not error["message"]:
            found.faults.append(f"{text[:600]} -> {error['message']}")
    return found
