"""The names and the grammar that every other catalogue is built from."""

from okey.messages import Catalogue

MESSAGES: Catalogue = {
    "R": "red",
    "B": "blue",
    "Y": "yellow",
    "K": "black",
    "J": "the okey",
    "F": "the false joker",
    "tile": "{colour:colour} {number}",
    "any-colour": "any missing {number}",
    "pinned": "{tile} (as {pin})",
    "run": "the {colour:colour} run {first}–{last}",
    "set": "the set of {first}s",
    "pair": "the pair of {tile}s",
    "wild-pair": "the pair of okeys",
    "comma-and": ", ",
    "comma-or": ", ",
    "and": "{most} and {last}",
    "or": "{most} or {last}",
    "negative": "−{number}",
    "quoted": "“{text}”",
}

COUNTED = {
    "tiles": {"one": "{} tile", "other": "{} tiles"},
    "points": {"one": "{} point", "other": "{} points"},
    "pairs": {"one": "{} pair", "other": "{} pairs"},
    "melds": {"one": "{} meld", "other": "{} melds"},
    "times": {"one": "once", "other": "{} times"},
}


def plural_category(count: int) -> str:
    return "one" if count == 1 else "other"


def capital(letter: str) -> str:
    return letter.upper()
