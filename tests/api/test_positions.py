"""Every op that takes a position refuses an impossible one in the same way."""

import pytest

from okey.api import handle, load_op

RACK = "R1 R2 R3 B4 B5 B6 Y7 Y8 Y9 K1 K2 K3 K4 K5 B13"
IN_101 = {
    "position": {},
    "odds": {},
    "ruling": {},
    "best": {},
    "open": {},
    "exercise": {"task": "play", "goal": "finish"},
}
IN_CLASSIC = {
    "position": {},
    "odds": {},
    "ruling": {},
    "win": {},
    "exercise": {"task": "pick-discard"},
}
IMPOSSIBLE = [
    ("101", {"rack": "R1 R1 R1"}, "too-many-copies", "rack"),
    ("101", {"rack": "J J R6", "indicator": "R5"}, "too-many-copies", "rack"),
    ("101", {"rack": "R1 R1 R2", "indicator": "R1"}, "too-many-copies", "rack"),
    ("101", {"rack": "R1 R1", "table": "R1 R2 R3"}, "too-many-copies", "rack"),
    ("101", {"table": "R7 R8 R9 | R7 R8 R9 | R7 B7 Y7"}, "too-many-copies", "table"),
    ("101", {"table": "R7 R8 B9"}, "bad-table", "table"),
    ("101", {"rack": f"{RACK} R5 R6 R7 R8 R9 R10 R11 R12"}, "too-large", "rack"),
    ("101", {"rack": "R1 F"}, "needs-indicator", "rack"),
    ("101", {"indicator": "F"}, "bad-request", "indicator"),
    ("101", {"taken": "K13"}, "bad-request", "taken"),
    ("101", {"taken": "R1", "offer": "K13"}, "bad-request", "offer"),
    ("101", {"others": [{"opened": "none", "tiles": 21}]}, "bad-request", "others"),
    ("101", {"stock": 100}, "bad-request", "stock"),
    ("classic", {"rack": RACK.replace("R2 R3", "R1 R1")}, "too-many-copies", "rack"),
    ("classic", {"seen": "R1 R1"}, "too-many-copies", "seen"),
    ("classic", {"picked": "R1 R1"}, "too-many-copies", "picked"),
    ("classic", {"offer": "K13"}, "bad-request", "offer"),
]


def fields_of(op):
    return load_op(op)[0].__annotations__["request"].__annotations__.keys()


@pytest.mark.parametrize(("rules", "fields", "code", "field"), IMPOSSIBLE)
def test_an_impossible_position_gets_one_code_and_field_from_every_op(rules, fields, code, field):
    ops = IN_101 if rules == "101" else IN_CLASSIC
    refusals = {}
    for op in (op for op in ops if fields.keys() <= fields_of(op)):
        error = handle({"op": op, "rules": rules, "rack": RACK, **ops[op], **fields})["error"]
        refusals[op] = error["code"], error["field"]
    assert refusals.keys() >= {"position", "odds", "ruling"}
    assert refusals == dict.fromkeys(refusals, (code, field))


@pytest.mark.parametrize("op", ["position", "odds"])
def test_a_stock_that_is_too_large_is_told_its_range(op):
    assert "from 0 to 20" in handle({"op": op, "rack": RACK, "stock": 100})["error"]["message"]
    assert handle({"op": op, "rack": RACK, "stock": 20})["ok"]
