import { DIRECTIONS } from "#strings/languages";

export type Language = keyof typeof DIRECTIONS;

/** The wordings of one phrase by count. */
type PluralForms = Partial<Record<Intl.LDMLPluralRule, string>> & { other: string };

export function plural(language: Language, count: number, forms: PluralForms): string {
  return forms[new Intl.PluralRules(language).select(count)] ?? forms.other;
}

/** A score with a true minus sign, kept in order inside right-to-left text. */
export function signed(score: number): string {
  return score < 0 ? `\u2066\u2212${-score}\u2069` : String(score);
}

/** The language of the nearest element that names one, looking out through shadow roots. */
export function languageOf(element: Element): Language {
  const tag = element.closest("[lang]")?.getAttribute("lang");
  const root = element.getRootNode();
  if (tag === undefined && root instanceof ShadowRoot) return languageOf(root.host);
  const code = tag?.toLowerCase().split(/[-_]/)[0] ?? "";
  return Object.keys(DIRECTIONS).includes(code) ? (code as Language) : "en";
}
