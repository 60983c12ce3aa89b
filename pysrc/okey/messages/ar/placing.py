"""Why a tile goes onto a table meld, or does not."""

from okey.messages import Catalogue

MESSAGES: Catalogue = {
    "low": "يُصرف {tile} عند الطرف الأصغر من {meld}.",
    "high": "يُصرف {tile} عند الطرف الأكبر من {meld}.",
    "fourth-colour": "يُصرف {tile} على {meld} لونًا رابعًا.",
    "beside-okey": "يُصرف {tile} على {meld}. يبقى الأوكي مكانه، لأنه قد ينوب عن لون ناقص آخر.",
    "exchange": "الأوكي في {meld} ينوب عن {face}، فيحلّ {tile} محله وينتقل الأوكي إلى رفّك.",
    "exchange-fined": "الأوكي في {meld} ينوب عن {face}، فيحلّ {tile} محله وينتقل الأوكي إلى رفّك. وإن كان لاعب آخر قد وضعه فعليه غرامة.",
    "pair-closed": "لا يوضع {tile} على {meld}: الزوج لا يقبل صرفًا ولا تبديلًا.",
    "full-set": "لا يُصرف {tile}: {meld} فيها الألوان الأربعة كلها.",
    "full-run": "لا يُصرف {tile}: {meld} فيها الأرقام الثلاثة عشر كلها.",
    "no-joker": "ليس في {meld} أوكي تبدّله بـ{tile}.",
    "joker-for-joker": "لا يُبدَّل أوكي بأوكي. الذي في {meld} لا يخرج إلا بالحجر الذي ينوب عنه.",
    "ambiguous-joker": "لا يأخذ {tile} الأوكي من {meld}: فقد ينوب عن أكثر من لون ناقص. لا يخرج الأوكي من مجموعة إلا إذا كان فيها ثلاثة أحجار حقيقية.",
    "ambiguous-full": "لا يأخذ {tile} أوكي من {meld}: فيها حجران حقيقيان فقط، فلون كل أوكي غير محدد.",
    "other-tile": "الأوكي في {meld} ينوب عن {wanted:or}، فلا يحلّ {tile} محله.",
    "wrong-number": "{tile} لا يناسب {meld}: يجب أن يحمل كل حجر فيها الرقم {number}.",
    "duplicate-colour": "{tile} لا يناسب {meld}: هذا اللون موجود فيها.",
    "wrong-colour": "لون {tile} لا يناسب {meld}، فهي تمتد بـ{wanted:or}.",
    "inside-run": "{tile} موجود داخل {meld}، وهي لا تمتد إلا من طرفيها، بـ{wanted:or}.",
    "not-adjacent": "{tile} يترك فراغًا: {meld} تمتد بـ{wanted:or}.",
    "before-one": "{tile} لا يأتي قبل 1: المتتالية لا تدور إلى أولها.",
    "closed-low": "لا شيء يأتي قبل 1، فلا يوضع الأوكي إلا عند الطرف الأكبر من {meld}.",
    "closed-high": "لا شيء يأتي بعد 13، فلا يوضع الأوكي إلا عند الطرف الأصغر من {meld}.",
    "none-left": "لا يمكن أن يكون معك {tile}: كل نسخه ظاهرة.",
    "takes": "يُصرف على {meld}: {tiles:or}.",
    "exchanges": "ويُبدَّل الأوكي فيها بـ{tiles:or}.",
    "takes-none": "لا يُصرف على {meld} أيٌّ من هذه الأحجار.",
}
