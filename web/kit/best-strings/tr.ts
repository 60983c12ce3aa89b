import type { en } from "./en.ts";

export const tr: typeof en = {
  yourTurn: "Senin oyunun",
  cost: (points) => `${points} puan yazar`,
  finishes: "biter",
  finishesWithOkey: "okey atarak biter",
  soFar: "şimdilik",
  dearer: (points) => `En iyi oyun seninkinden ${points} puan az yazar.`,
  missedFinish: "Bu turda bitebilirdin.",
  missedOkeyFinish: "Okey atarak bitebilirdin.",
  asGood: "Oyunun en iyisi kadar iyiydi.",
};
