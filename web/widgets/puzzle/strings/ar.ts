import { plural } from "../../../kit/language.ts";
import type { PuzzleStrings } from "./en.ts";

export const ar: PuzzleStrings = {
  daily: "لغز اليوم",
  dailyOf: (day) => `لغز ${day}`,
  number: (seed) => `اللغز رقم ${seed}`,
  streak: (days) =>
    plural("ar", days, {
      one: "يوم واحد حتى الآن",
      two: "يومان على التوالي",
      few: "# أيام على التوالي",
      many: "# يومًا على التوالي",
      other: "# يوم على التوالي",
    }),
  theme: "الموضوع",
  themes: {
    discard: "الأوكي: أفضل رمية",
    open: "101: الفتح",
    "lay-off": "101: الصرف",
    exchange: "101: تبديل الأوكي",
    "lay-off-then-exchange": "101: الصرف ثم التبديل",
    finish: "101: الإنهاء",
    "finish-okey": "101: الإنهاء بالأوكي",
  },
  level: "المستوى",
  levels: ["سهل", "متوسط", "صعب"],
  dealing: "جارٍ تحضير اللغز…",
  chooseAnother: "يمكنك اختيار لغز آخر من الأعلى.",
  nextPuzzle: "اللغز التالي",
  another: "لغز آخر",
  copyLink: "انسخ الرابط",
  sharing: { copied: "نُسخ الرابط", shown: "انسخ هذا الرابط" },
  solvedOfKind: (count) => `ما حللته من هذا النوع: ${count}`,
};
