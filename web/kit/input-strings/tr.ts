import type { en } from "./en.ts";

export const tr: typeof en = {
  pickTiles: "Taş seç",
  readAs: "Okunan",
  tapToRemove: "Çıkarmak istediğin taşa burada dokun.",
  clearAll: "Hepsini temizle",
  oneTile: "Buraya tek bir taş yaz.",
  example: "örn. kırmızı 4 5 6, mavi 9, okey",
  exampleMelds: "örn. kırmızı 4 okey 6 | mavi 10 11 12",
  exampleTile: "örn. kırmızı 5",
  addMeld: "Sonraki grup",
};
