import { html, type TemplateResult, unsafeCSS } from "lit";
import strings from "#strings/stars";
import type { Language } from "../base/language.ts";
import starsCss from "./stars.css";

export const MOST_STARS = 3;
export const starStyles = unsafeCSS(starsCss);

/** What an answer earns after so many mistakes and hints. */
export function starsAfter(slips: number): number {
  if (slips > 2) return 1;
  return slips > 0 ? 2 : MOST_STARS;
}

export function starsLabel(earned: number, most: number, language: Language): string {
  return strings[language].stars({ earned, most });
}

export function starsView(earned: number, language: Language): TemplateResult {
  const stars = Array.from(
    { length: MOST_STARS },
    (_, index) => html`<i class="okey-star ${index < earned ? "earned" : ""}"></i>`,
  );
  return html`<span class="stars" role="img" data-stars=${earned}
    aria-label=${starsLabel(earned, MOST_STARS, language)}>${stars}</span>`;
}

/** One star and a count, for a lesson or the whole course. */
export function starCountView(earned: number, most: number, language: Language): TemplateResult {
  return html`<span class="stars count" role="img" data-stars=${earned}
    aria-label=${starsLabel(earned, most, language)}
    ><i class="okey-star ${earned > 0 ? "earned" : ""}"></i><bdi dir="ltr">${earned}/${most}</bdi></span>`;
}
