"""What tiles are, and what an indicator makes of them."""

from okey.messages import Catalogue

MESSAGES: Catalogue = {
    "read": "قُرئت هكذا: {tiles}.",
    "none": "لا أحجار.",
    "okey": "المؤشر {indicator}، فالرقم التالي من لونه، {okey}، هو الأوكي. نسختاه حرّتان تنوبان عن أي حجر.",
    "okey-after-13": "المؤشر {indicator}، وبعد 13 يعود العدّ إلى أوله، فالأوكي هو {okey}. نسختاه حرّتان تنوبان عن أي حجر.",
    "false-joker-wild": "الجوكران المزيفان حرّان أيضًا، فتكون الأحجار الحرّة أربعة.",
    "false-joker-face": "الجوكران المزيفان ليسا حرّين: يُلعب كل منهما على أنه {okey} عادي.",
}
