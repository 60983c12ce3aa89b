import type { en } from "./en.ts";

export const ar: typeof en = {
  yourMeld: "الپر الذي تبنيه",
  empty: "المس الأحجار لتضعها هنا",
  howTo: "المس الأحجار لتبني پرًا، والمس حجرًا على الطاولة لتعيده.",
  type: "اكتب الأحجار",
};
