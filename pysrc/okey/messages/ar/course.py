"""The course, its exercises and its puzzles, as they read with scripts off."""

from okey.messages import Catalogue

MESSAGES: Catalogue = {
    "track.okey": "تعلّم الأوكي",
    "track.101": "تعلّم 101",
    "track.strategy": "أتقن اللعب",
    "first": "الدرس الأول",
    "next": "الدرس التالي",
    "answer": "الجواب",
    "yes": "نعم",
    "no": "لا",
    "seen": "أحجار مرمية",
    "picked": "أخذ اللاعب التالي",
    "choices": "اختر من",
    "needs-scripts": "النجوم والتدريب يحتاجان إلى JavaScript. يمكنك قراءة الدروس من دونه.",
    "puzzle-sample": "الألغاز الجديدة تحتاج إلى JavaScript. إليك لغزًا تفكّر فيه.",
}
