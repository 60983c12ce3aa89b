import type { en } from "./en.ts";

export const tr: typeof en = {
  noMoreHints: "Başka ipucu yok. Dene ya da cevabı iste.",
  unseen: "Her taşın altında, ondan kaç tanesinin henüz görünmediği yazar.",
  mostPoints: "Seri ve perlerle en çok puan",
  mostPairs: "En çok çift",
  wouldOpen: "Çekersen elini açtıracak taşlar",
  melds: "Hazır gruplar",
  wouldHelp: "Çekersen işine yarayacak taşlar",
  bestDiscard: "En iyisi",
  yourDiscard: "Senin attığın",
  wins: "biter",
  distance: (away, outs) => `bitişe ${away} taş, işe yarayan ${outs} taş`,
  noneBetter: "Attığından iyisi yok.",
  better: "Atılacak daha iyi bir taş var.",
  ranking: "Atabileceğin taşlar, en iyisi başta. Denemek için dokun.",
  away: "Bitişe kalan taş",
  outs: "İşe yarayan taş sayısı",
};
