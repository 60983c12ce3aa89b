// Sentences and choices as templates. Their looks are in element/widget.css and controls.css.
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";

export type Tone = "plain" | "good" | "bad" | "win";

/** A box whose height is reserved, so that an answer does not move the page. */
export function verdictView(content: unknown, tone: Tone = "plain"): TemplateResult {
  return html`<div class="verdict ${tone}"><div>${content}</div></div>`;
}

export function alertView(text: unknown): TemplateResult {
  return html`<div role="alert">${verdictView(text, "bad")}</div>`;
}

/** Hides what was worked out from tiles that a box no longer holds, without moving the page. */
export function outdatedView(isOutdated: boolean, why: string, content: unknown): TemplateResult {
  return html`<div class="stack worked-out" ?data-outdated=${isOutdated}
    >${content}${isOutdated ? html`<div class="why">${verdictView(why)}</div>` : nothing}</div>`;
}

/** Not `disabled` when it is not `able`, since that would drop the keyboard's focus. */
export function buttonView(
  label: unknown,
  click: () => unknown,
  classes = "",
  able = true,
): TemplateResult {
  return html`<button type="button" class=${classes} aria-disabled=${able ? nothing : true}
    @click=${() => able && click()}>${label}</button>`;
}

export function linkButton(label: unknown, address: string, classes = ""): TemplateResult {
  return html`<a class="button ${classes}" href=${address}>${label}</a>`;
}

/** A button that shows or hides a panel. */
export function toggleView(label: unknown, isOpen: boolean, toggle: () => unknown, classes = "") {
  return html`<button type="button" class=${classes} aria-expanded=${isOpen}
    @click=${toggle}>${label}</button>`;
}

export function checkboxView(label: unknown, on: boolean, toggle: () => void, name?: string) {
  return html`<label class="checkbox"><input type="checkbox" name=${name ?? nothing}
    .checked=${live(on)} @change=${toggle}>${label}</label>`;
}

/** A listener that is given what its box or menu holds. */
export function typed(listener: (text: string) => unknown): (event: Event) => unknown {
  return ({ target }) => listener((target as HTMLInputElement).value);
}

/** A row of buttons of which one is on. */
export function choiceView<T>(
  label: string,
  options: readonly (readonly [value: T, text: unknown])[],
  chosen: T,
  choose: (value: T) => void,
): TemplateResult {
  return html`<div class="choice" role="group" aria-label=${label}>${options.map(
    ([value, text]) => html`<button type="button" aria-pressed=${value === chosen}
      @click=${() => choose(value)}>${text}</button>`,
  )}</div>`;
}
