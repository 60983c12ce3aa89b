import type { PuzzleStrings } from "./en.ts";

export const tr: PuzzleStrings = {
  daily: "Günün bulmacası",
  dailyOf: (day) => `${day} bulmacası`,
  number: (seed) => `${seed} numaralı bulmaca`,
  streak: (days) => (days === 1 ? "İlk gün" : `Üst üste ${days} gün`),
  theme: "Konu",
  themes: {
    discard: "Okey: atılacak en iyi taş",
    open: "101: el aç",
    "lay-off": "101: taş işle",
    exchange: "101: joker değişimi",
    "lay-off-then-exchange": "101: önce işle, sonra okeyi al",
    finish: "101: bitir",
    "finish-okey": "101: okey atarak bitir",
  },
  level: "Seviye",
  levels: ["Kolay", "Orta", "Zor"],
  dealing: "Bulmaca hazırlanıyor…",
  chooseAnother: "Yukarıdan başka bir bulmaca seçebilirsin.",
  nextPuzzle: "Sonraki bulmaca",
  another: "Başka bir tane",
  copyLink: "Bağlantıyı kopyala",
  sharing: { copied: "Bağlantı kopyalandı", shown: "Bu bağlantıyı kopyala" },
  solvedOfKind: (count) => `Bu türden ${count} tane çözdün`,
};
