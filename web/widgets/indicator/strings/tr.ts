import type { en } from "./en.ts";

export const tr: typeof en = {
  choose: "Başka bir gösterge aç:",
  okey: "Okey",
  falseJoker: "Sahte okey",
  playsAs: "şunun yerine geçer",
};
