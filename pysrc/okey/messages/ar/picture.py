"""Positions in words: for pictures, and for pages read with no script."""

from okey.messages import Catalogue

MESSAGES: Catalogue = {
    "indicator": "المؤشر",
    "tiles": "الأحجار",
    "table": "الطاولة",
    "rack": "الرف",
    "whole-set": "نسختان من كل حجر من هذه الأحجار، وجوكران مزيفان.",
    "unwritable": "تعذّرت كتابة الصورة في {path:typed}. تحقّق من أن المجلد موجود ويقبل الكتابة.",
    "nothing": "لا شيء يُرسم. أعطِ أحجارًا أو طاولة أو رفًّا أو مؤشرًا.",
}
