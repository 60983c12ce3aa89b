import pickle
import random
from itertools import permutations, product

import pytest

from okey.api import handle
from okey.melds import Meld, read_meld
from okey.rules import PRESETS
from okey.setting import Setting
from okey.tiles import FACES, OKEY, Piece, Tile, as_shown


def read(tiles, rules="101", **fields):
    reply = handle({"op": "meld", "tiles": tiles, "rules": rules, **fields})
    if not reply["ok"]:
        return reply["error"]["code"]
    if not reply["legal"]:
        return reply["reason"]
    return f"{reply['kind']} {' '.join(reply['tiles'])} {reply['points']}"


@pytest.mark.parametrize(
    ("tiles", "rules", "result"),
    [
        ("R6 R4 R5", "101", "run R4 R5 R6 15"),
        ("J R5 R6", "101", "run J=R4 R5 R6 15"),
        ("R5 R6 J", "101", "run R5 R6 J=R7 18"),
        ("R12 R13 J", "101", "run J=R11 R12 R13 36"),
        ("R12 R13 J", "traditional", "run R12 R13 J=R1 26"),
        ("R5 J J", "101", "run R5 J=R6 J=R7 18"),
        ("J R5 J", "101", "run J=R4 R5 J=R6 15"),
        ("J J R5", "101", "set R5 J=B5 J=Y5 15"),
        ("R5 J=K5 J", "101", "set R5 J=B5 J=Y5 15"),
        ("K9 R9 Y9", "101", "set R9 Y9 K9 27"),
        ("R7 J", "101", "pair R7 J=R7 14"),
        ("R12 R13 R1", "traditional", "run R12 R13 R1 26"),
        ("R12 R13 R1", "classic", "no-wrap"),
        ("R13 R1 R2", "traditional", "no-wrap"),
        ("R4 R5", "101", "too-short"),
        ("R4 R5 R7", "101", "not-adjacent"),
        ("R4 R5 B6", "101", "wrong-colour"),
        ("R9 B9 Y8", "101", "wrong-number"),
        ("R9 B9 R9", "101", "duplicate-colour"),
        ("R4 R5 R5 R6", "101", "duplicate-number"),
        ("R9 B9 Y9 K9 J", "101", "too-long"),
        ("R4 J=R9 R6", "101", "wrong-pin"),
        ("R1 B5 K9", "101", "no-pattern"),
        ("R4 F R6", "classic", "run R4 F=R5 R6 15"),
        ("R4 F R6", "101", "needs-indicator"),
        ("J J J", "classic", "too-many-copies"),
    ],
)
def test_reading(tiles, rules, result):
    assert read(tiles, rules) == result


def test_three_or_four_wild_tiles_make_a_meld_in_classic():
    for tiles in ("J J F", "J J F F"):
        assert handle({"op": "meld", "tiles": tiles, "rules": "classic"})["legal"]


@pytest.mark.parametrize("rules", PRESETS)
def test_only_101_speaks_of_points(rules):
    message = handle({"op": "meld", "tiles": "R2 R3 R4", "rules": rules})["message"]
    assert ("9 points" in message) == (rules == "101")


@pytest.mark.parametrize(
    ("tiles", "said"), [("R9 B9 J", "as any missing 9"), ("R9 B9 Y9 J", "as black 9")]
)
def test_an_okey_is_given_a_colour_only_where_the_set_settles_it(tiles, said):
    assert said in handle({"op": "meld", "tiles": tiles})["message"]
    assert said in handle({"op": "picture", "table": tiles})["alt"]


def test_a_false_joker_plays_as_the_okeys_face():
    assert read("R5 F R7", indicator="R5") == "run R5 F R7 18"
    assert read("B5 F B7", indicator="R5") == "wrong-colour"
    assert read("F R2 R3", indicator="R13") == "run F R2 R3 6"


def is_plain_meld(faces, wraps):
    colours, numbers = {face.colour for face in faces}, sorted(face.number for face in faces)
    if len(set(numbers)) == 1:
        return len(colours) == len(faces)
    readings = [numbers, [*numbers[1:], 14]] if wraps and numbers[0] == 1 else [numbers]
    return len(colours) == 1 and any(n == list(range(n[0], n[0] + len(n))) for n in readings)


@pytest.mark.parametrize("preset", PRESETS)
def test_legality_matches_trying_every_face_for_each_okey_in_any_order(preset):
    chance, setting = random.Random(preset), Setting(PRESETS[preset])
    legal = 0
    for _ in range(150):
        centre = chance.choice(FACES)
        near = [
            face
            for face in FACES
            if face.number == centre.number
            or (face.colour == centre.colour and (face.number - centre.number) % 13 < 4)
        ]
        okeys = chance.choice([0, 1, 1, 2])
        real = chance.sample(near * 2, chance.randint(3, 4) - okeys)
        expected = any(
            is_plain_meld([*real, *extra], setting.rules.one_after_thirteen)
            for extra in product(FACES, repeat=okeys)
        )
        legal += expected
        for order in set(permutations([*real, *[OKEY] * okeys])):
            meld = read_meld(order, setting)
            assert isinstance(meld, Meld) == expected, order
            if expected:
                assert read_meld(meld.pieces, setting) == meld
    assert 20 < legal < 130


def test_an_answer_whose_okey_has_no_colour_can_be_copied():
    shown = as_shown((Piece(Tile("R", 5)), Piece(Tile("B", 5)), Piece(OKEY, Tile("Y", 5))))
    assert shown[-1].code == "J=5"
    assert pickle.loads(pickle.dumps(shown)) == shown
