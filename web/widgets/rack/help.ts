// What the coaches of both games show: hints, one at a time.

import { html, nothing } from "lit";
import helpStrings from "#strings/help";
import { reveal } from "../../element/scrolling.ts";
import type { OkeyWidget } from "../../element/widget.ts";

export class Hints {
  readonly #host: OkeyWidget;
  #all: readonly string[] = [];
  #shown = 0;

  constructor(host: OkeyWidget) {
    this.#host = host;
  }

  clear(): void {
    this.#shown = 0;
  }

  /** Shows one more of these. */
  reveal(hints: readonly string[]): void {
    this.#all = hints;
    this.#shown++;
    this.#host.announce(hints[this.#shown - 1] ?? helpStrings[this.#host.language].noMoreHints);
    reveal(this.#host, ".hints");
  }

  view(): unknown {
    if (this.#shown === 0) return nothing;
    const { noMoreHints } = helpStrings[this.#host.language];
    return html`<div class="hints">
      <ol>${this.#all.slice(0, this.#shown).map((hint) => html`<li>${hint}</li>`)}</ol>
      ${this.#shown > this.#all.length ? html`<p class="muted">${noMoreHints}</p>` : nothing}</div>`;
  }
}
