import type { en } from "./en.ts";

export const tr: typeof en = {
  rejoin: "Örneğe dön",
  howToFollow: "Örneği izlemek için Sonraki adım’a bas ya da taşları kendin oyna.",
};
