"""The course, its exercises and its puzzles, as they read with scripts off."""

from okey.messages import Catalogue

MESSAGES: Catalogue = {
    "track.okey": "Okey öğren",
    "track.101": "101 öğren",
    "track.strategy": "İyi oyna",
    "first": "İlk ders",
    "next": "Sonraki ders",
    "answer": "Cevap",
    "yes": "Evet",
    "no": "Hayır",
    "seen": "Atılmış taşlar",
    "picked": "Sıradaki oyuncunun aldıkları",
    "choices": "Seçenekler",
    "needs-scripts": "Yıldızlar ve pratik için JavaScript gerekir. Dersleri onsuz da okuyabilirsin.",
    "puzzle-sample": "Yeni bulmacalar için JavaScript gerekir. Şimdilik bunun üzerinde düşünebilirsin.",
}
