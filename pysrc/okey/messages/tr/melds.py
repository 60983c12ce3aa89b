"""Why tiles make a meld, or make none."""

from okey.messages import Catalogue

MESSAGES: Catalogue = {
    "run": "{tiles} bir seridir ve {points:points} eder: aynı renk, ardışık sayılar.",
    "set": "{tiles} bir perdir ve {points:points} eder: aynı sayı, farklı renkler.",
    "plain-run": "{tiles} bir seridir: aynı renk, ardışık sayılar.",
    "plain-set": "{tiles} bir perdir: aynı sayı, farklı renkler.",
    "pair": "{tiles} bir çifttir: aynı taştan iki tane sayılır.",
    "all-wild": "{tiles}: hepsi joker olduğundan aynı boyda herhangi bir seri ya da perin yerine geçer.",
    "one-tile": "{tiles} tek başına grup olmaz: seri ya da per için en az üç taş gerekir.",
    "too-short": "{tiles} yalnızca iki taş. Seri ya da per için en az üç taş, çift için birbirinin aynısı iki taş gerekir.",
    "duplicate-colour": "{tile} iki kez var; per içinde her renk yalnızca bir kez bulunur.",
    "duplicate-number": "{tile} iki kez var; seride her sayı yalnızca bir kez bulunur.",
    "long-set": "{tiles} bir per için fazla: yalnızca dört renk var.",
    "long-run": "{colour:colour} seride {count:tiles} olamaz: sayılar 13'te biter.",
    "wrong-colour": "Seri tek renkten oluşur; {colour:colour} seride {tiles} yer alamaz.",
    "wrong-number": "Per tek sayıdan oluşur; {number} perinde {tiles} yer alamaz.",
    "no-pattern": "{tiles} ne seri gibi aynı renkte ne de per gibi aynı sayıda.",
    "no-wrap": "{tile}, 13'ten sonra gelemez: burada 1 yalnızca serinin başında olur.",
    "past-one": "{tile}, 13'ten sonra gelebilir ama seri orada biter: ardından 2 gelemez.",
    "gap": "{tiles} ardışık değil: seride {missing} eksik.",
    "gap-with-wild": "{tiles} arasında {missing} eksik; her joker yalnızca bir boşluğu doldurur.",
    "wrong-pin": "Bu taşlar grup olur, ama joker {pins} yerine geçerse olmaz.",
}
