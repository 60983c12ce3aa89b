"""How near a rack of the 14-tile game is to winning."""

from okey.messages import Catalogue

MESSAGES: Catalogue = {
    "rack-size": "تُلعب هذه اللعبة بـ14 حجرًا، أو 15 قبل الرمي. عدد أحجار الرف الآن {count}.",
    "melds": "الأحجار الأربعة عشر كلها في متتاليات ومجموعات: هذا الرف فائز.",
    "pairs": "سبعة أزواج: هذا الرف فائز.",
    "discard-melds": "ارمِ {tile} لتفوز: الأحجار الأربعة عشر الباقية كلها في متتاليات ومجموعات.",
    "discard-pairs": "ارمِ {tile} لتفوز بسبعة أزواج.",
    "multiplied": "{what} وتُضرب نقاط الفوز العادي في {factor}.",
    "away": "هذا الرف على بُعد {count:tiles} من الفوز. {chances}",
    "discard-away": "إن رميت {tile} صرت على بُعد {count:tiles} من الفوز. {chances}",
    "outs": "عدد الأحجار التي تفيدك ولم تظهر بعد: {count}.",
    "no-outs": "كل الأحجار التي تفيدك قد ظهرت.",
    "hint-wins": "في هذا الرف فوز يتكوّن من {count:melds}.",
    "hint-pairs": "في هذا الرف فوز. ابحث عن الأزواج، لا عن المتتاليات والمجموعات.",
    "hint-away": "لا فوز بعد: أقرب فوز على بُعد {count:tiles}.",
    "hint-away-pairs": "لا فوز بعد: الأقرب سبعة أزواج، على بُعد {count:tiles}.",
    "hint-meld": "ابدأ من {meld}.",
    "hint-partial": "احتفظ بهذه معًا، فقد تصير پرًا: {tiles}.",
    "hint-discard": "الحجر الذي تستغني عنه هو {tile}.",
    "hint-spare": "يمكنك الاستغناء عن {tiles}.",
}
