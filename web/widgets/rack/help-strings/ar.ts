import type { en } from "./en.ts";

export const ar: typeof en = {
  noMoreHints: "انتهت التلميحات. جرّب بنفسك أو اطلب الحل.",
  unseen: "تحت كل حجر عدد نسخه التي لم تظهر بعد.",
  mostPoints: "أكثر النقاط بالمتتاليات والمجموعات",
  mostPairs: "أكثر الأزواج",
  wouldOpen: "أحجار تفتح بها إن سحبتها",
  melds: "الپرات المكتملة",
  wouldHelp: "أحجار تفيدك إن سحبتها",
  bestDiscard: "أفضل رمية",
  yourDiscard: "رميتك",
  wins: "فوز",
  distance: (away, outs) => `البعد عن الفوز ${away}، والأحجار المفيدة ${outs}`,
  noneBetter: "لا رمية أفضل من رميتك.",
  better: "هناك رمية أفضل.",
  ranking: "كل الرميات، والأفضل أولًا. المس واحدة لتجرّبها.",
  away: "البعد عن الفوز",
  outs: "أحجار مفيدة لم تظهر",
};
