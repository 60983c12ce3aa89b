"""The names and the grammar that every other catalogue is built from.

Every meld's name ends in -i, so `{meld}ne` and `{meld}nde` are always right. A tile's name ends in
a number, whose suffix varies: sentences leave it bare or add `taşı`.
"""

from okey.messages import Catalogue

MESSAGES: Catalogue = {
    "R": "kırmızı",
    "B": "mavi",
    "Y": "sarı",
    "K": "siyah",
    "J": "okey",
    "F": "sahte okey",
    "tile": "{colour:colour} {number}",
    "any-colour": "eksik bir {number}",
    "pinned": "{tile} ({pin} yerine)",
    "run": "{colour:colour} {first}–{last} serisi",
    "set": "{first} peri",
    "pair": "{tile} çifti",
    "wild-pair": "okey çifti",
    "comma-and": ", ",
    "comma-or": ", ",
    "and": "{most} ve {last}",
    "or": "{most} ya da {last}",
    "negative": "−{number}",
    "quoted": "“{text}”",
}

COUNTED = {
    "tiles": {"other": "{} taş"},
    "points": {"other": "{} puan"},
    "pairs": {"other": "{} çift"},
    "melds": {"other": "{} grup"},
    "times": {"other": "{} kez"},
}


def plural_category(count: int) -> str:
    """A noun stays singular after any number."""
    return "other"


def capital(letter: str) -> str:
    return "İ" if letter == "i" else letter.upper()
