import { html, type TemplateResult } from "lit";
import { FACES } from "../board/codes.ts";

/** Every face, a row to a colour, then the `extras`. `draw` makes each tile's button. */
export function pickerView(
  label: string,
  draw: (code: string) => unknown,
  extras: readonly string[] = ["J", "F"],
): TemplateResult {
  return html`<div class="picker" role="group" aria-label=${label} data-roving>
    ${FACES.map((row) => html`<div>${row.map((code) => draw(code))}</div>`)}
    <div class="extras">${extras.map((code) => draw(code))}</div>
  </div>`;
}
