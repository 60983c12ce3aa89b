import type { en } from "./en.ts";

export const tr: typeof en = {
  yourMeld: "Grubun",
  empty: "Buraya koymak için taşlara dokun",
  howTo: "Taşlara dokunarak bir grup kur. Masadaki bir taşa dokunursan geri alırsın.",
  type: "Taşları yaz",
};
