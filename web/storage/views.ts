// What the reader is told when storage or a file lets them down, and the ways to get work back.
import { html, nothing, type TemplateResult } from "lit";
import storageStrings from "#strings/storage";
import type { Language } from "../base/language.ts";
import { buttonView, verdictView } from "../base/views.ts";
import type { Fault, Replaced } from "./format.ts";
import type { Trouble } from "./store.ts";

export function troubleView(trouble: Trouble | undefined, language: Language): unknown {
  if (!trouble) return nothing;
  const text = storageStrings[language].troubles[trouble];
  return html`<div role="status" data-trouble=${trouble}>${verdictView(text, "bad")}</div>`;
}

export function dateText(at: number, language: Language): string {
  return new Date(at).toLocaleString(`${language}-u-nu-latn`, {
    dateStyle: "medium",
    timeStyle: "short",
  });
}

/** The way back to whatever a `Store` has replaced. */
export function replacedView<T>(
  title: string,
  replaced: Replaced<T>[],
  language: Language,
  describe: (value: T) => unknown,
  restore: (value: T) => void,
): unknown {
  if (replaced.length === 0) return nothing;
  return html`<details class="replaced"><summary>${title} (${replaced.length})</summary>
    ${replaced.map(
      ({ at, value }) => html`<div class="row"><p>${describe(value)}
        <small class="muted">${dateText(at, language)}</small></p>
        ${buttonView(storageStrings[language].bringBack, () => restore(value))}</div>`,
    )}</details>`;
}

export function faultMessage(fault: Fault, language: Language): string {
  const words = storageStrings[language];
  return `${words.faults[fault]} ${words.unchanged}`;
}

/** The file that each widget is opening. The next waits for it, and so has the last word. */
const opening = new WeakMap<Node, Promise<void>>();

export function fileButton(label: string, open: (file: File) => Promise<void>): TemplateResult {
  const browse = ({ currentTarget }: Event): void =>
    ((currentTarget as Element).nextElementSibling as HTMLElement).click();
  const chosen = ({ target }: Event): void => {
    const input = target as HTMLInputElement;
    const file = input.files?.[0];
    if (!file) return;
    const widget = input.getRootNode();
    const inTurn = Promise.allSettled([opening.get(widget)]).then(() => open(file));
    opening.set(widget, inTurn);
    // Otherwise choosing the same file again would raise no event.
    input.value = "";
  };
  return html`<button type="button" @click=${browse}>${label}</button>
    <input type="file" hidden @change=${chosen}>`;
}
