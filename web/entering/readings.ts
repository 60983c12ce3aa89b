import { html, nothing } from "lit";
import type { Reading } from "#ops";
import type { Language } from "../base/language.ts";
import { inlineView, tileNames } from "../board/tiles.ts";

/** What a doubtful text could mean, as buttons. `mean` gets the chosen one in plain words. */
export function readingsView(
  label: string,
  readings: Reading[],
  language: Language,
  mean: (text: string) => void,
): unknown {
  if (readings.length === 0) return nothing;
  return html`<div class="row readings" role="group" aria-label=${label}>${readings.map(
    ({ text, tiles }) => html`<button type="button" aria-label=${tileNames(tiles, language)}
      @click=${() => mean(text)}>${inlineView(tiles, language)}</button>`,
  )}</div>`;
}
