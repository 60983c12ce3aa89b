"""Why a tile goes onto a table meld, or does not."""

from okey.messages import Catalogue

MESSAGES: Catalogue = {
    "low": "{tile}, {meld}nin küçük ucuna işlenir.",
    "high": "{tile}, {meld}nin büyük ucuna işlenir.",
    "fourth-colour": "{tile}, {meld}ne dördüncü renk olarak işlenir.",
    "beside-okey": "{tile}, {meld}ne işlenir. Okey yerinde kalır, çünkü eksik olan başka bir rengin yerine geçebilir.",
    "exchange": "{meld}ndeki okey {face} yerine duruyor; {tile} onun yerini alır, okey de ıstakana gelir.",
    "exchange-fined": "{meld}ndeki okey {face} yerine duruyor; {tile} onun yerini alır, okey de ıstakana gelir. Okeyi başka bir oyuncu koyduysa ceza ona yazılır.",
    "pair-closed": "{tile}, {meld}ne konamaz: çifte taş işlenmez, çiftten okey alınmaz.",
    "full-set": "{tile} işlenemez: {meld}nde dört renk de tamam.",
    "full-run": "{tile} işlenemez: {meld}nde 13 sayının hepsi var.",
    "no-joker": "{meld}nde {tile} ile değiştirilecek bir okey yok.",
    "joker-for-joker": "Okey okeyle değiştirilmez. {meld}ndeki okey yalnızca yerine geçtiği taşla alınır.",
    "ambiguous-joker": "{tile}, {meld}ndeki okeyi alamaz: okey eksik renklerden herhangi biri olabilir. Okey, ancak üç gerçek taşı olan perden alınır.",
    "ambiguous-full": "{tile}, {meld}nden okey alamaz: yalnızca iki gerçek taş varken okeylerin rengi belli değildir.",
    "other-tile": "{meld}nde okey {wanted:or} yerine duruyor; {tile} onun yerini alamaz.",
    "wrong-number": "{tile}, {meld}ne uymaz: bütün taşların sayısı {number} olmalı.",
    "duplicate-colour": "{tile}, {meld}ne uymaz: içinde bu renk zaten var.",
    "wrong-colour": "{tile}, {meld}nin renginde değil; seri {wanted:or} ile devam eder.",
    "inside-run": "{tile} zaten {meld}nin içinde; seri yalnızca uçlarından, {wanted:or} ile uzar.",
    "not-adjacent": "{tile} arada boşluk bırakır: {meld} {wanted:or} ile devam eder.",
    "before-one": "{tile}, 1'den önce gelemez: seri başa sarmaz.",
    "closed-low": "1'den önce taş gelmez; okey {meld}nin yalnızca büyük ucuna konabilir.",
    "closed-high": "13'ten sonra taş gelmez; okey {meld}nin yalnızca küçük ucuna konabilir.",
    "none-left": "{tile} sende olamaz: bütün kopyaları zaten ortada.",
    "takes": "{meld}ne {tiles:or} işlenir.",
    "exchanges": "{tiles:or} ile okeyi alınır.",
    "takes-none": "{meld}ne bu taşların hiçbiri işlenmez.",
}
