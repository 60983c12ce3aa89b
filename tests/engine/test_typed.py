"""Counts, notes, list numbers and ranges: no number in them becomes a tile unasked."""

import json
import random
from pathlib import Path

import pytest

from okey.api import handle
from okey.tiles import COLOURS

CASES = list(map(json.loads, Path(__file__).with_name("typed.jsonl").read_bytes().splitlines()))


def parse(text, lang):
    return handle({"op": "parse", "text": text, "lang": lang})


def meanings(text, lang):
    """The tiles as read, or those of each reading offered."""
    reply = parse(text, lang)
    if reply["ok"]:
        return [reply["tiles"]]
    offered = reply["error"].get("readings", [])
    assert offered, (text, reply)
    assert reply["error"]["code"] == "ambiguous-text"
    return [parse(reading["text"], lang)["tiles"] for reading in offered]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["text"])
def test_what_was_meant_is_read_or_offered(case):
    assert case["may_ask"] or parse(case["text"], case["lang"])["ok"]
    assert sorted(case["means"]) in map(sorted, meanings(case["text"], case["lang"]))


@pytest.mark.parametrize(
    ("lang", "text", "tiles"),
    [
        ("en", "2 okey", "J J"),
        ("en", "red 4 5 6 2 jokers", "R4 R5 R6 J J"),
        ("en", "two red 5s, a pair of blue 7s", "R5 R5 B7 B7"),
        ("en", "2x R5, B7 x2, 2xY1, K3*2, K4 ×2", "K3 K3 K4 K4 R5 R5 B7 B7 Y1 Y1"),
        ("en", "2 x 5 red, red 6 x 2, blue 2 x 2", "R5 R5 R6 R6 B2 B2"),
        ("en", "red 4 5x2 6", "R4 R5 R5 R6"),
        ("en", "red 5 twice, okey x2", "R5 R5 J J"),
        ("en", "I have the red 4, 5 and 6", "R4 R5 R6"),
        ("en", "5 of red, 2 of blue", "R5 B2"),
        ("en", "red 4 5 6 (15 points), blue 9 (spare)", "R4 R5 R6 B9"),
        ("en", "(R4 R5 R6) [B1, B2] red (7)", "R4 R5 R6 B1 B2 R7"),
        ("en", "(4, 5, 6) red, 5 (blue)", "R4 R5 R6 B5"),
        ("en", "(red 4 5 1) (blue 2)", "R4 R5 R1 B2"),
        ("en", "1) 4 5 6 red 2) 7 8 9 blue", "R4 R5 R6 B7 B8 B9"),
        ("en", "1. 4 5 6 red\n2. 7 8 9 blue", "R4 R5 R6 B7 B8 B9"),
        ("en", "1: R4 R5 R6 | 2: B7 B8 B9", "R4 R5 R6 B7 B8 B9"),
        ("en", "* red 4\n* blue 5\n- black 6", "R4 B5 K6"),
        ("en", "1. 2. 3 red", "R1 R2 R3"),
        ("en", "1 - 2 - 3 red", "R1 R2 R3"),
        ("en", "1-okey-3 red", "R1 J R3"),
        ("en", "red 1,2 blue 5,6", "R1 R2 B5 B6"),
        ("en", "red 2 okey blue 5", "R2 J B5"),
        ("en", "red okey 2 3", "J R2 R3"),
        ("en", "R4 J R2 1B 2B", "R4 J R2 B1 B2"),
        ("en", "red 8 9 ten", "R8 R9 R10"),
        ("en", "red one two three blue one two", "R1 R2 R3 B1 B2"),
        ("en", "red 4 to 5", "R4 R5"),
        ("en", "🟥 4️⃣5️⃣ 🃏", "R4 R5 J"),
        ("tr", "iki kırmızı 5", "R5 R5"),
        ("tr", "kırmızı 5'ten 2 tane, okeyden iki adet", "R5 R5 J J"),
        ("tr", "bir çift mavi 5, sarı 7 çifti", "B5 B5 Y7 Y7"),
        ("tr", "kırmızıdan 4 5 6 var", "R4 R5 R6"),
        ("tr", "kırmızı 4 5 ve iki sahte okey", "R4 R5 F F"),
        ("tr", "mavi on birli, sarı on", "B11 Y10"),
        ("tr", "kırmızı 4 5 6 (15 puan) (gösterge mavi 1)", "R4 R5 R6"),
        ("tr", "Kırmızı: | 4 5 6 | 8 9 | Mavi | 7 8", "R4 R5 R6 R8 R9 B7 B8"),
        ("tr", "1 kırmızı 2 mavi, 2 sarı 1 siyah", "R1 B2 Y2 K1"),
        ("tr", "K4JK6", "R4 J R6"),
        ("ar", "٥ أزرق مرتين، أوكي عدد ٢", "B5 B5 J J"),
        ("ar", "عندي ٤ أحمر وحبتين ٥ أزرق", "R4 B5 B5"),
        ("ar", "١) ٤ ٥ ٦ أحمر\n٢) ٧ ٨ أزرق", "R4 R5 R6 B7 B8"),
        ("en", "2) red 4 5\n3) 7 8 blue\n14) black 1", "R4 R5 B7 B8 K1"),
        ("en", "1: red: 4 5\n2: blue: 7", "R4 R5 B7"),
        ("en", "a) red 4\nb) red 7", "R4 R7"),
        ("en", "9: red blue\n10: red blue", "R9 B9 R10 B10"),
        ("en", "4 - okey - 6 red | 4 - 5 blue", "R4 J R6 B4 B5"),
        ("ar", "٣) ٧ ٨ أزرق", "B7 B8"),
        ("tr", "okey kırmızı 6'lı elimde mavi 1 2 ve okey var", "B1 B2 J"),
        ("tr", "gösterge kırmızı 5, kırmızı 6 okey, elimde mavi 1 2", "B1 B2"),
        ("tr", "Okey:\nkırmızı 6\nElim:\nmavi 1 2", "B1 B2"),
        ("tr", "okey 6, elimde 1 2 mavi", "B1 B2"),
        ("tr", "mavi 1 2, kırmızı 5 gösterge", "B1 B2"),
        ("tr", "9 kırmızı, 9 mavi okey", "R9 B9 J"),
        ("tr", "okey kırmızı 6", "J R6"),
        ("en", "the okey is red 6 and I have blue 1 2", "B1 B2"),
        ("en", "indicator: R5\nrack: B1 B2", "B1 B2"),
        ("en", "J R6, B1 B2", "J R6 B1 B2"),
        ("ar", "الأوكي هو ٦ أحمر ومعي ١ ٢ أزرق", "B1 B2"),
        ("ar", "١ ٢ أزرق والمُظهر ٥ أحمر", "B1 B2"),
        ("tr", "6'sı kırmızı, 3'ü mavi, 5Si", "R6 B3 K5"),
        ("tr", "kırmızı dördü, mavi'nin 4'üyle 5'i, okeyim var", "R4 B4 B5 J"),
        ("tr", "14 taşım var: kırmızı taşlar 4 5, okey taşı", "R4 R5 J"),
        ("en", "red 4 5 6 tiles, blue tile number 9", "R4 R5 R6 B9"),
        ("ar", "حجر ٥ باللون الأحمر، حجر ٦ برتقالي", "R5 Y6"),
        ("en", "orange 4, green 4", "Y4 B4"),
        ("ar", "٤ أزرق، ٤ أخضر", "B4 Y4"),
        ("ar", "الأحمر:\n٤ ٥ ٦ (١٥ نقطة)", "R4 R5 R6"),
    ],
)
def test_plain_counts_and_notes_need_no_question(lang, text, tiles):
    assert sorted(parse(text, lang)["tiles"]) == sorted(tiles.split())


@pytest.mark.parametrize(
    ("lang", "text", "quoted", "readings"),
    [
        ("tr", "mavi 1 siyah 10 11 12 2 okey", "2 okey", ["K12 K2 J", "K12 J J"]),
        ("tr", "kırmızı 4 okey: 2", "okey 2", ["J R2", "J J"]),
        ("tr", "Kırmızı:\n4\nOkey:\n2", "Okey 2", ["J R2", "J J"]),
        ("en", "red 4 5 6, 2 blue 7", "2 blue 7", ["R6 R2 B7", "R6 B7 B7"]),
        ("en", "red 4 5 x2", "x2", ["R5 R5", "R5 R4 R5"]),
        ("tr", "mavi 5 2 tane sarı 7", "2 tane", ["B5 Y7 Y7", "B5 B5 Y7"]),
        ("tr", "kırmızı 2 5'li", "2 5", ["R2 R5", "R5 R5"]),
        ("ar", "٢ من ٥ أحمر", "٢", ["R2 R5", "R5 R5"]),
        ("en", "red 4-7", "red 7", ["R4 R7", "R4 R5 R6 R7"]),
        ("en", "red from 7 to 4", "red 4", ["R7 R4", "R7 R6 R5 R4"]),
        ("tr", "kırmızı dörtten altıya kadar", "kırmızı 6", ["R4 R6", "R4 R5 R6"]),
        ("ar", "أحمر من ٤ إلى ٦", "6 أحمر", ["R4 R6", "R4 R5 R6"]),
        ("en", "R4 J(R5) R6", "(R5)", ["J R5 R6", "J R6"]),
        ("tr", "mavi 2 (okey)", "(okey)", ["B2 J", "B2"]),
        ("tr", "1. 4-5-6 kırmızı", "1.", ["R1 R4 R5", "R4 R5"]),
        ("en", "red 91011", "91011", ["R9 R10 R11"]),
        ("en", "green 5", "green", ["B5", "Y5"]),
        ("en", "green 5, blue 5, yellow 9", "green", ["B5 B5", "Y5 B5"]),
        ("en", "the okey is red 6", "okey red 6", ["J R6"]),
        ("en", "red 4 5 okey (2 okeys)", "(2 okeys)", ["J J", "J"]),
        ("en", "3. 7 8 blue", "3.", ["B3 B7 B8", "B7 B8"]),
        ("en", "red 4 5 2) blue 7", "2)", ["R5 R2 B7", "R5 B7"]),
        ("tr", "okey kırmızı 6, mavi 6 7", "okey kırmızı 6", ["J R6 B6 B7", "B6 B7"]),
        ("tr", "mavi 1 2, okey = kırmızı 6", "okey kırmızı 6", ["B2 J=R6", "B2"]),
        ("en", "blue 1, red 6 is okey, black 4", "red 6 okey", ["B1 R6 J K4", "B1 K4"]),
        ("ar", "١ ٢ أزرق والأوكي ٦ أحمر", "٦ أحمر", ["B2 J R6", "B2"]),
        ("en", "(okey red 6) blue 1 2", "(okey red 6)", ["J R6 B1 B2", "B1 B2"]),
        ("en", "R4 J J R7 (5, 6)", "(5, 6)", ["R7 R5 R6", "R7"]),
        ("en", "red 4 5 6, 3 tiles", "3 tiles", ["R6 R3", "R6"]),
        ("en", "red 4 (blue 15)", "(blue 15)", ["R4"]),
        ("ar", "٣ أحجار حمراء", "٣ أحجار", ["R3"]),
        ("tr", "S5", "S", ["Y5", "K5"]),
        ("tr", "K5 B5", "K", ["R5 B5", "K5 B5"]),
        ("ar", "جوكر", "جوكر", ["J", "F"]),
    ],
)
def test_a_doubt_names_its_words_and_shows_where_the_readings_differ(lang, text, quoted, readings):
    error = parse(text, lang)["error"]
    assert quoted in error["message"]
    assert [" ".join(reading["tiles"]) for reading in error["readings"]] == readings


@pytest.mark.parametrize(
    ("text", "code", "quoted"),
    [
        ("3 tane kırmızı 5", "too-many-copies", "3 tane"),
        ("mavi 7 8 9, üç okey", "too-many-copies", "üç"),
        ("kırmızı 5, x2", "ambiguous-text", "x2"),
        ("kırmızı 4'ten", "ambiguous-text", "kırmızı 4"),
        ("kırmızı 4'ten mavi 8'e", "ambiguous-text", "kırmızı 4"),
        ("Kırmızı:\nMavi: 7", "unknown-tile", "Kırmızı"),
        ("kırmızı 1 (kirmzi 4 5 6)", "unknown-tile", "kirmzi"),
        ("gösterge kırmızı 5 6 7", "unknown-tile", "gösterge"),
        ("kırmızı 4 5 6, biri okey", "unknown-tile", "biri"),
        ("mavi 1 (kırmızı 4 5 6, 15 puan)", "unknown-tile", "puan"),
        ("kırmızı 4 aai 8", "unknown-tile", "aai"),
        ("kırmızı 45", "unknown-tile", "45"),
    ],
)
def test_text_with_no_sound_reading_is_refused_by_its_words(text, code, quoted):
    error = parse(text, "tr")["error"]
    assert (error["code"], "readings" in error) == (code, False)
    assert quoted in error["message"]


NAMES = {
    "en": ("red blue yellow black", "okey", "false joker", ", ", " and "),
    "tr": ("kırmızı mavi sarı siyah", "okey", "sahte okey", ", ", " ve "),
    "ar": ("أحمر أزرق أصفر أسود", "أوكي", "جوكر مزيف", "، ", " و "),
}
TWICE = {
    "en": ("{} x2", "2x {}", "two {}", "a pair of {}", "{} twice", "{} (2)"),
    "tr": ("{} x2", "2 tane {}", "iki {}", "çift {}", "{} iki adet", "{} (2)"),
    "ar": ("{} ×2", "زوج {}", "{} مرتين", "حبتين {}", "{} عدد 2", "{} (2)"),
}
RANGES = {"en": "{} to {}", "tr": "{}'den {}'e", "ar": "من {} إلى {}"}
NOTES = {"en": " (15 points)", "tr": " (12 puan)", "ar": " (9 نقاط)"}


class Typist:
    """Writes random tiles in the ways that people do, and keeps what was meant."""

    def __init__(self, chance, lang):
        self.chance, self.lang = chance, lang
        colours, okey, false_joker, *self.commas = NAMES[lang]
        self.colours = dict(zip(COLOURS, colours.split(), strict=True))
        self.jokers = {"J": okey, "F": false_joker}
        self.order = chance.choice(["{0} {1}", "{1} {0}"])
        self.twice = chance.choice(TWICE[lang])
        self.tiles = []

    def coloured(self, numbers, written):
        colour = self.chance.choice(COLOURS)
        self.tiles += [f"{colour}{number}" for number in numbers]
        return self.order.format(self.colours[colour], written)

    def run(self):
        low = self.chance.randint(1, 11)
        numbers = range(low, low + 3)
        return self.coloured(numbers, self.chance.choice(" -,").join(map(str, numbers)))

    def single(self):
        number = self.chance.randint(1, 13)
        return self.coloured([number], number)

    def noted(self):
        return self.run() + NOTES[self.lang]

    def joker(self):
        self.tiles += self.chance.choice("JF")
        return self.jokers[self.tiles[-1]]

    def range(self):
        low = self.chance.randint(1, 9)
        written = self.chance.choice(["{}-{}", RANGES[self.lang]]).format(low, low + 4)
        return self.coloured(range(low, low + 5), written)

    def twins(self):
        text = self.twice.format(self.chance.choice([self.single, self.joker])())
        self.tiles.append(self.tiles[-1])
        return text

    def counted_jokers(self):
        text = f"{self.single()} 2 {self.jokers['J']}"
        if self.tiles[-1][1:] == "1":
            # `red 1 2 okey` is a run.
            return text.removesuffix(f" 2 {self.jokers['J']}")
        self.tiles += "JJ"
        return text

    def write(self, kinds):
        chance = self.chance
        phrases = [getattr(self, chance.choice(kinds))() for _ in range(chance.randint(1, 5))]
        layout = chance.choice([*self.commas, "\n", "{}) "])
        if layout == "{}) ":
            text = "\n".join(f"{at}) {phrase}" for at, phrase in enumerate(phrases, 1))
        else:
            text = layout.join(phrases)
        if self.lang == "ar" and chance.random() < 0.5:
            text = text.translate(str.maketrans("0123456789", "٠١٢٣٤٥٦٧٨٩"))
        return chance.choice([str, str.upper])(text)


@pytest.mark.parametrize("lang", NAMES)
def test_generated_plain_phrases_are_read_without_a_question(lang):
    chance = random.Random(1)
    for _ in range(400):
        typist = Typist(chance, lang)
        text = typist.write(["run", "single", "noted", "joker"])
        assert parse(text, lang).get("tiles") == typist.tiles, text


@pytest.mark.parametrize("lang", NAMES)
def test_generated_counts_and_ranges_are_never_misread(lang):
    chance = random.Random(2)
    for _ in range(400):
        typist = Typist(chance, lang)
        text = typist.write(["run", "single", "noted", "range", "twins", "counted_jokers"])
        assert typist.tiles in meanings(text, lang), text
