// How a widget shows that the engine is starting, or has failed.
import { html, nothing } from "lit";
import type { KitStrings } from "#strings/kit";
import { buttonView, verdictView } from "../base/views.ts";
import { engineStatus, retry } from "../engine/client.ts";

/** Only the widget whose reader is `waiting` raises an alert, however many a page has. */
export function failureView(words: KitStrings, waiting: boolean): unknown {
  const { failure } = engineStatus();
  if (!failure) return nothing;
  return html`<div class="failure">${verdictView(
    html`<div class="row"><span role=${waiting ? "alert" : nothing}>${words.failures[failure.detail ?? failure.kind]}</span>
      ${buttonView(words.retry, retry)}</div>`,
    "bad",
  )}</div>`;
}

export function progressView(words: KitStrings, waiting: boolean): unknown {
  const { phase, progress } = engineStatus();
  if (phase !== "loading") return nothing;
  return html`<progress aria-labelledby="starting" value=${progress ?? 0}></progress>
    <span id="starting">${waiting ? words.waiting : words.starting}</span>`;
}
