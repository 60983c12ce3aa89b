"""The generated contract is true of the engine's real replies."""

import json

import fastjsonschema
import pytest

from build_scripts.assets import build_contract
from build_scripts.project import CASES
from okey.api import handle_json
from tests.released.samples import REQUEST_FILES

FILES = [*sorted(CASES.glob("*.jsonl")), *REQUEST_FILES]
ENVELOPE = ("ok", "ignored", "ignored_message")


@pytest.fixture(scope="module")
def schema():
    whole = json.loads(build_contract().read_text("utf-8"))
    for shape in whole["$defs"].values():
        shape["additionalProperties"] = False
    for side in (whole, whole["$defs"]["Replies"]):
        del side["required"]
    return whole


def test_every_reply_has_its_declared_fields_and_no_others(schema):
    check = fastjsonschema.compile(schema)
    answered = set()
    for file in FILES:
        for line in file.read_text("utf-8").splitlines():
            asked = json.loads(line)["request"]
            reply = json.loads(handle_json(json.dumps(asked)))
            body = {name: value for name, value in reply.items() if name not in ENVELOPE}
            check({"replies": {asked["op"]: body}} if reply["ok"] else body)
            answered.add(reply["ok"] and asked["op"])
    assert answered >= schema["$defs"]["Replies"]["properties"].keys()
    with pytest.raises(fastjsonschema.JsonSchemaValueException, match="elden"):
        check({"replies": {"write": {"groups": [], "text": "", "elden": True}}})
