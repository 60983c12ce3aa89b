import type { en } from "./en.ts";

export const ar: typeof en = {
  pickTiles: "اختر أحجارًا",
  readAs: "قُرئت هكذا",
  tapToRemove: "المس حجرًا هنا لإزالته.",
  clearAll: "امسح الكل",
  oneTile: "اكتب حجرًا واحدًا هنا.",
  example: "مثال: أحمر 4 5 6، أزرق 9، أوكي",
  exampleMelds: "مثال: أحمر 4 أوكي 6 | أزرق 10 11 12",
  exampleTile: "مثال: أحمر 5",
  addMeld: "الپر التالي",
};
