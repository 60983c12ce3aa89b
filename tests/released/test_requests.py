"""Released requests get their released replies, which may gain fields.

In a recorded reply `…` stands for any sentence, and `*` for any value: the coach's advice, or one
of several equally good answers.
"""

import json

import pytest

from build_scripts.assets import build_contract
from okey.api import handle
from tests.released.contract import declared
from tests.released.samples import PUZZLES, REQUESTS, entries


def as_recorded(value, recorded):
    """The value without what a later release is free to add or to change."""
    if recorded == "*" or (recorded == "…" and isinstance(value, str) and value):
        return recorded
    if isinstance(value, dict) and isinstance(recorded, dict):
        return {key: as_recorded(value[key], recorded[key]) for key in recorded if key in value}
    if isinstance(value, list) and isinstance(recorded, list) and len(value) == len(recorded):
        return list(map(as_recorded, value, recorded))
    return value


def paths(value, parent=""):
    if isinstance(value, dict):
        for key, item in value.items():
            yield parent + key
            yield from paths(item, f"{parent}{key}.")
    elif isinstance(value, list):
        for item in value:
            yield from paths(item, parent)


@pytest.mark.filterwarnings("ignore::okey.api.UnknownFieldWarning")
@pytest.mark.parametrize("op", sorted({case["request"]["op"] for case in REQUESTS}))
def test_replies_keep_their_values_and_every_field(op):
    given = set()
    for case in (case for case in REQUESTS if case["request"]["op"] == op):
        reply = handle(case["request"])
        assert as_recorded(reply, case["reply"]) == case["reply"], case["request"]
        given.update(paths(reply))
    assert set(dict(entries("replies")).get(op, "").split()) <= given


@pytest.mark.parametrize(
    ("side", "part"), [("Requests", "request_fields"), ("Replies", "reply_fields")]
)
def test_the_reference_keeps_every_field(side, part):
    now = declared(json.loads(build_contract().read_text("utf-8")), side)
    lost = {op: set(fields.split()) - now.get(op, set()) for op, fields in entries(part)}
    assert {op: fields for op, fields in lost.items() if fields} == {}


@pytest.mark.parametrize(("preset", "released"), entries("switches"))
def test_switches_keep_their_defaults_and_values(preset, released):
    switches = {each["key"]: each for each in handle({"op": "rules", "rules": preset})["switches"]}
    for key, (default, values) in released.items():
        assert switches[key]["default"] == default
        for value in values:
            assert handle({"op": "rules", "rules": {"preset": preset, key: value}})["ok"]


def test_puzzle_links_keep_their_positions():
    """If this fails, keep the old generator for version 1 and give the new one a new version."""
    for name, position in PUZZLES:
        assert handle({"op": "puzzle", "version": 1, **name})["exercise"] == position
