"""What each release offers, and what its readers have stored and shared.

Each folder here was recorded from the commit that names it. Add to them; never change them to make
a test pass. A later folder has only the requests and puzzles that an earlier one lacks. The tests
of each widget open the samples, and `tests/browser/test_released.py` the rest.
"""

import json
from pathlib import Path

FOLDER = Path(__file__).parent
RELEASES = ("a39871b", "a241a53")
REQUEST_FILES = [FOLDER / release / "requests.jsonl" for release in RELEASES]
REMOVED = {"game-sort"}
"""Each has its upgrade step in the changelog."""


def _text(release, name):
    return (FOLDER / release / name).read_text("utf-8")


def _lines(name):
    return [json.loads(line) for each in RELEASES for line in _text(each, name).splitlines()]


_NAMES = [json.loads(_text(release, "names.json")) for release in RELEASES]


def entries(part):
    """The keys and values of one part of `names.json`, from every release that has it."""
    found = (entry for names in _NAMES for entry in names.get(part, {}).items())
    return [(key, value) for key, value in found if key not in REMOVED]


def words(part):
    return {word for names in _NAMES for word in names[part].split()}


REQUESTS = [case for case in _lines("requests.jsonl") if case["request"]["op"] not in REMOVED]
PUZZLES = _lines("puzzles.jsonl")
EXERCISES = {release: json.loads(_text(release, "exercises.json")) for release in RELEASES}

# Stored and shared by a39871b.
PROGRESS = _text("a39871b", "progress.json")
SCORE_SHEET = """{"format": "okey-school/score-sheet", "version": 1, "data": {
  "rules": {"preset": "101", "partners": true}, "names": ["Işıl", "B", "C", "D"],
  "deals": [{"id": "k3", "finisher": 1, "with_okey": true, "indicator": ["B7"], "players": [
    {"opened": "melds"}, {"opened": "melds", "rack": ["F", "R2"]},
    {"opened": "pairs", "left": "9"}, {"opened": "none", "fines": {"discards": 1}}]}]}}"""
SAVED_GAME = (
    '{"format":"okey-school/game","version":1,"data":{"record":"1.classic.4.1.2z2B2T2X2O2C2I2o2H2D'
    '2K2Z2.adfeec85","level":"medium","rack":[null,"J",null,null,"Y9"],"over":false}}'
)
GAME_SETTINGS = (
    '{"format":"okey-school/game-settings","version":1,"data":{"rules":{"preset":"traditional",'
    '"partners":true},"level":"hard","deals":"3","coach":false,"guide":false,"explained":["goal"],'
    '"speed":"instant"}}'
)
COLOUR_SCHEME = '{"v":1,"data":"dark"}'

POSITION_LINK = (
    "#rack=R5+K9+%7C+B13+R7+Y2+B9&table=R4+J+R6+%7C+R9+B9+Y9+J+%7C+B10+B11+B12"
    "&played=%5B%7B%22do%22%3A%22place%22%2C%22tile%22%3A%22B13%22%2C%22to%22%3A3%7D%5D"
    "&rules=%7B%22preset%22%3A%22101%22%2C%22discard_fines%22%3Afalse%7D&indicator=Y12&v=1"
)
BUILDER_LINK = "#v=1&widget=table&table=R4+J+R6+%7C+B10+B11+B12&rack=R5+B13+Y2"
FRAME_LINK = f"embed/{BUILDER_LINK}&lang=tr&theme=dark"
PUZZLE_LINK = "#v=1&theme=exchange&level=1&seed=7&version=1"
DAILY_PUZZLE_LINK = "#v=1&date=2026-12-31&version=1"
GAME_LINK = "#v=1&record=1.classic.4.1.2z2B2T2X2O2C2I2o2H2D2K2Z2.adfeec85&level=medium"

# Stored and shared by a241a53. `STORAGE` is the `localStorage` of one visit, by key.
STORAGE = json.loads(_text("a241a53", "storage.json"))
POSITION_LINK_2 = f"#v=2&{POSITION_LINK[1:].removesuffix('&v=1')}&end"
BUILDER_LINK_2 = POSITION_LINK_2.replace("#v=2&", "#v=2&widget=rack&")
FRAME_LINK_2 = "embed/#v=2&widget=table&table=R4+J+R6&rack=R5+B13+Y2&end"
PUZZLE_LINK_2 = "#v=2&theme=exchange&level=2&seed=124745&version=1&end"
OUR_TABLE_LINK = (
    "#v=2&name=Cuma+%26+I%C5%9F%C4%B1l&game=101&rules=%5B%7B%22preset%22%3A%22101%22%2C"
    "%22opening_threshold%22%3A71%2C%22partners%22%3Atrue%7D%5D&end"
)
