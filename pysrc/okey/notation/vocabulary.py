"""The words for tiles in every language, and the loose spelling under which they are matched."""

import unicodedata
from typing import NamedTuple

_SAME_LETTER = str.maketrans({"ı": "i", "ة": "ه", "ى": "ي", "ی": "ي", "ک": "ك", "ء": "", "ـ": ""})


def fold(word: str) -> str:
    """Drop case, accents and hamza, so that `KIRMIZI` is `kırmızı` and `ازرق` is `أزرق`."""
    letters = unicodedata.normalize("NFKD", word).casefold()
    return "".join(c for c in letters if not unicodedata.combining(c)).translate(_SAME_LETTER)


def _index(spellings: dict[str, str]) -> dict[str, str]:
    return {fold(word): value for value, words in spellings.items() for word in words.split(",")}


COLOUR_WORDS = _index(
    {
        "R": "red,kırmızı,أحمر,حمراء,حمرة",
        "B": "blue,mavi,أزرق,زرقاء,زرقة",
        "Y": "yellow,sarı,أصفر,صفراء,صفرة",
        "K": "black,siyah,kara,أسود,سوداء,سودة",
    }
)
JOKER_WORDS = _index(
    {
        "J": "j,okey,joker,okay,أوكي,أوكاي,اوكيه",
        "F": "f,false joker,false okey,fake joker,fake okey,sahte okey,sahte joker,sahte,"
        "falsejoker,sahteokey,"
        "جوكر مزيف,الجوكر المزيف,أوكي مزيف,الأوكي المزيف",
    }
)
UNCLEAR_WORDS = _index(
    {"input.green": "green,yeşil,أخضر,خضراء", "input.which-joker": "جوكر"},
)
AND_WORDS = frozenset(map(fold, ("and", "ve", "ile", "و")))
RANGE_WORDS = frozenset(map(fold, ("to", "through", "ila", "إلى")))
# Turkish names a tile by its number and an ending: 10'lu, 5li.
NUMBER_ENDINGS = frozenset(("li", "lu"))
# Arabic joins "the" and "and" to the front of a word.
ARABIC_PREFIXES = ("ال", "وال", "و")

_NUMBERS = (
    "one,bir,birli,واحد",
    "two,iki,ikili,اثنان,اثنين,اتنين",
    "three,üç,üçlü,ثلاثة,ثلاث,تلاتة",
    "four,dört,dörtlü,أربعة,أربع",
    "five,beş,beşli,خمسة,خمس",
    "six,altı,altılı,ستة,ست",
    "seven,yedi,yedili,سبعة,سبع",
    "eight,sekiz,sekizli,ثمانية,ثمان,تمانية",
    "nine,dokuz,dokuzlu,تسعة,تسع",
    "ten,on,onlu,عشرة,عشر",
    "eleven,on bir,onbir,on birli,onbirli,أحد عشر,إحدى عشرة,إحدى عشر,أحد عشرة,واحد عشر",
    "twelve,on iki,oniki,on ikili,onikili,"
    "اثنا عشر,اثني عشر,اثنتا عشرة,اثنتي عشرة,اثنا عشرة,اثنان عشر,اثنين عشر",
    "thirteen,on üç,onüç,on üçlü,onüçlü,ثلاثة عشر,ثلاث عشرة,ثلاثة عشرة,ثلاث عشر,تلاتة عشر",
)
NUMBER_WORDS = _index({str(number): words for number, words in enumerate(_NUMBERS, 1)})

ENGLISH_INITIALS = {"r": "R", "b": "B", "y": "Y", "k": "K"}
TURKISH_INITIALS = {"k": "R", "m": "B", "sa": "Y", "si": "K"}


class Spelling(NamedTuple):
    """How a language writes tiles into a text box, where it does not use the codes."""

    names: dict[str, str]
    comma: str


SPELLINGS = {
    "tr": Spelling(
        {"R": "kırmızı", "B": "mavi", "Y": "sarı", "K": "siyah", "J": "okey", "F": "sahte okey"},
        ", ",
    ),
    "ar": Spelling(
        {"R": "أحمر", "B": "أزرق", "Y": "أصفر", "K": "أسود", "J": "أوكي", "F": "جوكر مزيف"},
        "، ",
    ),
}
