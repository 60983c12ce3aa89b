import ast
import re
from pathlib import Path
from string import Formatter

import pytest

import okey
from okey.api import handle
from okey.errors import note
from okey.locales import LANGUAGES, catalogue, language
from okey.melds import read_meld
from okey.messages import phrase, say
from okey.notation import read_pieces
from okey.setting import Setting
from okey.tiles import Tile

AREAS = [file.stem for file in Path(okey.__file__).parent.glob("locales/en/engine/*.json")]


def sentences(lang):
    return [text for area in AREAS for text in catalogue(lang, f"engine/{area}").values()]


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_placeholder_names_a_known_way_to_write_it(lang):
    nouns = {key.rpartition("_")[0] for key in catalogue(lang, "engine/counted")}
    specs = {spec for text in sentences(lang) for _, _, spec, _ in Formatter().parse(text) if spec}
    assert specs <= {"clause", "colour", "or", "typed", *nouns, *language(lang).endings}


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
    for area, name in found:
        assert {name, f"{name}_other"} & catalogue("en", f"engine/{area}").keys(), (area, name)


@pytest.mark.parametrize(
    ("count", "words"),
    [(1, "حجر واحد"), (2, "حجرين"), (3, "3 أحجار"), (11, "11 حجرًا"), (106, "106 أحجار")],
)
def test_arabic_counts_agree_with_their_noun(count, words):
    assert words in phrase("input.many-tiles", "ar", limit=count)


def test_a_sentence_starts_with_a_capital_and_names_its_tile():
    why = note("not-opened", "turn.not-opened", tile=Tile("K", 5))
    starts = {"en": "Black 5 ", "tr": "Siyah 5 ", "ar": "لا يوضع 5 أسود"}
    assert all(say(why, lang).startswith(start) for lang, start in starts.items())


@pytest.mark.parametrize("lang", ["en", "tr"])
def test_no_number_runs_on_from_the_number_that_ends_a_tile(lang):
    collision = re.compile(r"\{(tiles?|face|indicator)(:or)?\} (\d|\{(count|points|fine))")
    assert list(filter(collision.search, sentences(lang))) == []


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


@pytest.mark.parametrize(
    ("tiles", "sentence"),
    [
        ("R12 B12 K12", "Batı 12'lileri açtı."),
        ("R10 B10 J", "Batı 10'luları açtı."),
        ("R4 R5 R6", "Batı kırmızı 4–6 serisini açtı."),
        ("B3 B3", "Batı mavi 3 çiftini açtı."),
    ],
)
def test_turkish_names_a_laid_meld_as_players_do(tiles, sentence):
    meld = read_meld(read_pieces(tiles), Setting())
    assert say(note("laid", "game.bot-meld", who="Batı", meld=meld), "tr") == sentence


def test_a_turkish_suffix_follows_the_sound_of_the_number():
    names = ["mavi 1", "mavi 6", "mavi 10", "mavi 12", "sahte okey"]
    assert [language("tr").inflected(each, "with") for each in names] == [
        "mavi 1'le",
        "mavi 6'yla",
        "mavi 10'la",
        "mavi 12'yle",
        "sahte okeyle",
    ]
