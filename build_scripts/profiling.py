"""Finds which of Pyodide's functions the engine uses, for the first download."""

import json
import subprocess
from collections.abc import Iterable, Iterator
from itertools import product
from random import Random

from build_scripts.assets import SNAPSHOT
from build_scripts.bench import fuzz
from build_scripts.library import pack_library
from build_scripts.measuring import case_requests
from build_scripts.project import CASES, ROOT
from okey.api import handle
from okey.exercises.puzzles import LEVELS, THEMES
from okey.locales import LANGUAGES
from okey.rules import PRESETS

GENERATED = 1500


class Recorder(fuzz.Findings):
    """Keeps the fuzzer's requests in place of answering them."""

    def __init__(self) -> None:
        self.requests: list[str] = []

    def ask(self, request: str) -> None:
        self.requests.append(request)


def games() -> Iterator[dict[str, object]]:
    """What a page asks in a deal of each game with the coach on, and for a puzzle of each kind."""
    for preset in PRESETS:
        game = handle({"op": "game", "rules": preset, "seed": 1})
        while game["position"]["phase"] != "over":
            request: dict[str, object] = {"op": "game", "record": game["record"], "bot": "expert"}
            hint = {"op": "hint", "record": game["record"]}
            yield from (request | {"guide": True}, hint, hint | {"guesses": 7})
            game = handle(request)
        yield from ({"op": "review", "record": game["record"], "guesses": n} for n in (0, 7))
    for theme, level in product(THEMES, range(1, LEVELS + 1)):
        request = {"op": "puzzle", "theme": theme, "level": level, "seed": 1}
        exercise = handle(request)["exercise"]
        yield from (
            request,
            {"op": "exercise", **exercise},
            {"op": "variant", "seed": 1, **exercise},
        )


def written(requests: Iterable[object]) -> list[str]:
    return [json.dumps(request, ensure_ascii=False) for request in requests]


def visits() -> Iterator[list[str]]:
    """Every case and released request in each language, games, and generated texts and faults."""
    for file in sorted([*CASES.glob("*.jsonl"), *ROOT.glob("tests/released/*/requests.jsonl")]):
        cases = case_requests(file)
        yield written([*(case | {"lang": lang} for case in cases for lang in LANGUAGES), *cases])
        yield written(reversed(cases))
    yield written([*games(), {"op": "parse", "text": "R4 " * 10**7}])
    recorder = Recorder()
    for generate in (fuzz.parser, fuzz.door):
        generate(Random(1), GENERATED, recorder)
    yield [request for request in recorder.requests if request]


def main() -> None:
    command = ["node", str(SNAPSHOT / "profile.mjs"), str(pack_library())]
    requests = "\n\n".join(map("\n".join, visits())).encode(errors="replace")
    subprocess.run(command, input=requests, cwd=ROOT, check=True)
