import type { en } from "./en.ts";

export const ar: typeof en = {
  choose: "اكشف حجرًا آخر:",
  okey: "الأوكي",
  falseJoker: "الجوكر المزيف",
  playsAs: "يُلعب مكان",
};
