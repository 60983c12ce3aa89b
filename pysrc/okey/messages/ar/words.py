"""The names and the grammar that every other catalogue is built from.

Negative numbers and quoted text are set between direction isolates, which keep them in order in a
right-to-left sentence. The duals are those that follow a verb or a preposition.
"""

from okey.messages import Catalogue

MESSAGES: Catalogue = {
    "R": "أحمر",
    "B": "أزرق",
    "Y": "أصفر",
    "K": "أسود",
    "J": "الأوكي",
    "F": "الجوكر المزيف",
    "tile": "{number} {colour:colour}",
    "any-colour": "{number} بلون ناقص",
    "pinned": "{tile} (مكان {pin})",
    "run": "متتالية ال{colour:colour} من {first} إلى {last}",
    "set": "مجموعة الرقم {first}",
    "pair": "زوج {tile}",
    "wild-pair": "زوج الأوكي",
    "comma-and": " و",
    "comma-or": " أو ",
    "and": "{most} و{last}",
    "or": "{most} أو {last}",
    "negative": "\u2066−{number}\u2069",
    "quoted": "«\u2068{text}\u2069»",
}

COUNTED = {
    "tiles": {
        "one": "حجر واحد",
        "two": "حجرين",
        "few": "{} أحجار",
        "many": "{} حجرًا",
        "other": "{} حجر",
    },
    "points": {"one": "نقطة واحدة", "two": "نقطتين", "few": "{} نقاط", "other": "{} نقطة"},
    "pairs": {
        "one": "زوج واحد",
        "two": "زوجين",
        "few": "{} أزواج",
        "many": "{} زوجًا",
        "other": "{} زوج",
    },
    "melds": {"one": "پر واحد", "two": "پرين", "few": "{} پرات", "other": "{} پر"},
    "times": {"one": "مرة واحدة", "two": "مرتين", "few": "{} مرات", "other": "{} مرة"},
}


def plural_category(count: int) -> str:
    if count <= 2:
        return ("zero", "one", "two")[count]
    if 3 <= count % 100 <= 10:
        return "few"
    return "many" if count % 100 >= 11 else "other"


def capital(letter: str) -> str:
    return letter
