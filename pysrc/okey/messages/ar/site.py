"""Serving and exporting the site."""

from okey.messages import Catalogue

MESSAGES: Catalogue = {
    "serving": "مدرسة الأوكي على العنوان {address} (للإيقاف اضغط Ctrl+C)",
    "exported": "كُتب الموقع في {path}. ارفع هذا المجلد إلى أي استضافة ثابتة.",
    "missing": "لا موقع في هذا التثبيت: فهو نسخة من المستودع، أو بُني دون Node. ثبّت ملف wheel، أو أعد التثبيت مع Node 20 أو أحدث. وفي نسخة المستودع شغّل python build_scripts/dev.py serve أو build.",
    "bad-port": "لا يوجد منفذ {port}: اختر من 0 إلى {most}.",
    "port-taken": "المنفذ {port} مشغول أو غير مسموح به. اختر غيره بالخيار --port.",
    "bad-host": "{host:typed} ليس من عناوين هذا الحاسوب.",
    "not-a-folder": "{path:typed} ملف وليس مجلدًا.",
    "not-empty": "في {path:typed} ملفات أخرى، فلم يُكتب شيء. حدّد مجلدًا جديدًا أو أضف --force.",
    "unwritable": "تعذّرت الكتابة في المجلد {path:typed}.",
    "disk-full": "القرص ممتلئ، فالنسخة في {path:typed} غير مكتملة.",
}
