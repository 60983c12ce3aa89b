import ast
import pkgutil
import re
from importlib import import_module
from pathlib import Path
from string import Formatter

import pytest

import okey
from okey.api import handle
from okey.errors import note
from okey.messages import LANGUAGES, en, phrase, say
from okey.tiles import Tile

AREAS = [module.name for module in pkgutil.iter_modules(en.__path__)]
NAMED_SPECS = {"", "colour", "or", "typed"}


def catalogue(lang, area):
    return import_module(f"okey.messages.{lang}.{area}").MESSAGES


def forms(entry):
    return list(entry.values()) if isinstance(entry, dict) else [entry]


def particulars(entry):
    parts = (part for form in forms(entry) for part in Formatter().parse(form))
    return {(name, spec) for _, name, spec, _ in parts if name}


@pytest.mark.parametrize("lang", ["tr", "ar"])
@pytest.mark.parametrize("area", AREAS)
def test_every_sentence_is_translated_with_the_same_particulars(area, lang):
    english, translated = catalogue("en", area), catalogue(lang, area)
    assert translated.keys() == english.keys()
    specs = NAMED_SPECS | import_module(f"okey.messages.{lang}.words").COUNTED.keys()
    for key, entry in translated.items():
        names, wanted = ({n for n, _ in particulars(e)} - {"count"} for e in (entry, english[key]))
        assert names == wanted, key
        assert {spec for _, spec in particulars(entry)} <= specs, key
        assert not isinstance(entry, dict) or "other" in entry, key
        is_sentence = any(len(re.findall(r"(?<![{:])\b[a-z]{3,} ", f)) > 2 for f in forms(entry))
        assert not (is_sentence and entry == english[key]), key


def test_every_key_that_the_code_spells_out_exists():
    key = re.compile(rf"({'|'.join(AREAS)})\.([a-z][\w-]*)")
    found = {
        match.groups()
        for file in Path(okey.__file__).parent.rglob("*.py")
        for call in ast.walk(ast.parse(file.read_bytes()))
        if isinstance(call, ast.Call)
        for node in call.args
        if isinstance(node, ast.Constant) and (match := key.fullmatch(str(node.value)))
    }
    assert len(found) > 100
    assert {(area, name) for area, name in found if name not in catalogue("en", area)} == set()


@pytest.mark.parametrize(
    ("count", "words"),
    [(1, "حجر واحد"), (2, "حجرين"), (3, "3 أحجار"), (11, "11 حجرًا"), (106, "106 أحجار")],
)
def test_arabic_counts_agree_with_their_noun(count, words):
    assert words in phrase("input.many-tiles", "ar", limit=count)


def test_a_sentence_starts_with_a_capital_and_names_its_tile():
    why = note("not-opened", "turn.not-opened", tile=Tile("K", 5))
    starts = ["Black 5 ", "Siyah 5 ", "لا يوضع 5 أسود"]
    assert all(
        say(why, lang).startswith(start) for lang, start in zip(LANGUAGES, starts, strict=True)
    )


@pytest.mark.parametrize("lang", ["en", "tr"])
def test_no_number_runs_on_from_the_number_that_ends_a_tile(lang):
    collision = re.compile(r"\{(tiles?|face|indicator)(:or)?\} (\d|\{(count|points|fine))")
    sentences = (f for area in AREAS for e in catalogue(lang, area).values() for f in forms(e))
    assert list(filter(collision.search, sentences)) == []


def test_an_arabic_list_repeats_its_conjunction():
    tiles = [Tile("R", number) for number in (4, 5, 6)]
    assert "4 أحمر و5 أحمر و6 أحمر" in phrase("exercise.tiles-left", "ar", tiles=tiles)


@pytest.mark.parametrize(("table", "hinted"), [("B1 B2 B3, Y5 Y6 Y7", True), ("B1 B2 B4", False)])
def test_melds_parted_only_by_commas_are_told_the_separator(table, hinted):
    error = handle({"op": "position", "table": table})["error"]
    assert (error["code"], "“|”" in error["message"]) == ("bad-table", hinted)


def test_a_rack_given_as_tiles_is_added_up_in_words():
    players = [{}, {"rack": "R6 F B3"}, {}, {}]
    reply = handle({"op": "score", "indicator": "R5", "finisher": 1, "players": players})
    message = reply["players"][1]["items"][0]["message"]
    assert message.endswith("101 + 6 + 3 = 110. An okey counts 101.")
