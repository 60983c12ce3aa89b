import type { en } from "./en.ts";

export const ar: typeof en = {
  yourTurn: "دورك",
  cost: (points) => `يكلّف ${points}`,
  finishes: "يُنهي",
  finishesWithOkey: "يُنهي بالأوكي",
  soFar: "حتى الآن",
  dearer: (points) => `كلفة أفضل دور أقل من كلفة دورك بمقدار ${points}.`,
  missedFinish: "كان بإمكانك أن تنهي في هذا الدور.",
  missedOkeyFinish: "كان بإمكانك أن تنهي بالأوكي.",
  asGood: "دورك يعادل أفضل دور.",
};
