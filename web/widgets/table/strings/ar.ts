import type { en } from "./en.ts";

export const ar: typeof en = {
  rejoin: "عد إلى المثال",
  howToFollow: "اضغط «الخطوة التالية» لتتابع المثال، أو حرّك الأحجار بنفسك.",
};
