import type { Language } from "../kit/language.ts";

export const unknownWidget: Record<Language, (name: string, known: string) => string> = {
  en: (name, known) => `There is no widget “${name}”. Choose from: ${known}.`,
  tr: (name, known) => `“${name}” adında bir bileşen yok. Şunlardan birini seç: ${known}.`,
  ar: (name, known) => `لا توجد أداة باسم «${name}». اختر من: ${known}.`,
};
