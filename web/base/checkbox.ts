import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";

export function checkboxView(label: unknown, on: boolean, toggle: () => void, name?: string) {
  return html`<label class="checkbox"><input type="checkbox" name=${name ?? nothing}
    .checked=${live(on)} @change=${toggle}>${label}</label>`;
}
