"""Released commands keep their flags, their exit statuses and what `--json` prints."""

import json
import re
import shlex

import pytest

from okey.cli import main
from tests.released.samples import entries

RACK = "R1 R2 R3 B4 B5 B6 Y7 Y8 K1 K2 K3 K4 K5 B13"
ELEVENS = "R11 R12 R13 B11 B12 B13 Y11 Y12 Y13"
CALLS = [
    ("meld red 4-okey-6", 0, {"kind": "run"}),
    ("meld K1 K2 K3 --lang tr --color never", 0, {"tiles": ["R1", "R2", "R3"]}),
    ("meld R4 B2 R6 --indicator B1", 0, {"tiles": ["R4", "J=R5", "R6"]}),
    ("meld R12 R13 R1", 1, {"reason": "no-wrap"}),
    ("meld R12 R13 R1 --rules classic --set one_after_thirteen=on", 0, {"legal": True}),
    ("meld R1 R1 R1", 2, {"ok": False}),
    (f"win {RACK} --seen Y6", 1, {"away": 1, "outs": 7}),
    (f"open {ELEVENS}", 0, {"points": 108}),
    (
        f"open {ELEVENS} --set escalating=on --last-points 110 --last-pairs 5",
        1,
        {"needed": {"points": 111, "pairs": 6}},
    ),
    ("best R5 R7 --table 'R4 J R6' --opened melds --taken R5", 0, {"with_okey": True}),
    (
        "score --finisher 1 --with-okey --rack 2='R7 J' --rack 3=15 --pairs 3 --fine 4",
        0,
        {"scores": [-202, 216, 60, 505]},
    ),
    ("score --finisher 2 --elden", 0, {"scores": [404, -202, 404, 404]}),
    (
        "score --rules traditional --finisher 2 --seven-pairs --shown 1",
        0,
        {"scores": [-4, -1, -5, -5]},
    ),
    (
        "score --finisher 1 --rack 4=5 --taken-discard 4=7 --set taken_discard_fine=on",
        0,
        {"scores": [-101, 202, 202, 75]},
    ),
    ("odds K1 K5 Y2 --table 'R4 R5 R6' --offer R7 --seen K2 --stock 9 --top 1", 0, {"ok": True}),
    ("rules traditional", 0, {"preset": "traditional"}),
]


@pytest.mark.parametrize(("command", "flags"), entries("commands"))
def test_commands_keep_their_flags(command, flags, capsys):
    with pytest.raises(SystemExit, match="0"):
        main([*command.split(), "--help"])
    assert set(flags.split()) <= set(re.findall(r"--[a-z-]+", capsys.readouterr().out))


@pytest.mark.parametrize(("line", "status", "fields"), CALLS, ids=[call[0] for call in CALLS])
def test_calls_keep_their_status_and_their_json(line, status, fields, capsys):
    assert main([*shlex.split(line), "--json"]) == status
    reply = json.loads(capsys.readouterr().out)
    assert {name: reply[name] for name in fields} == fields
