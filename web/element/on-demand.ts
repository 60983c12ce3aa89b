import { html, nothing, type TemplateResult } from "lit";
import type { OkeyWidget } from "./widget.ts";

/** A panel behind a button, whose code is fetched when it is first opened. */
export class OnDemand<Panel extends { view(): unknown }> {
  open = false;
  panel: Panel | undefined;
  readonly #host: OkeyWidget;
  readonly #make: () => Promise<Panel>;
  #failed = false;

  constructor(host: OkeyWidget, make: () => Promise<Panel>) {
    this.#host = host;
    this.#make = make;
  }

  async show(open = true): Promise<void> {
    this.open = open;
    this.#host.requestUpdate();
    if (!open || this.panel) return;
    const panel = await this.#host.busyWith(this.#make()).catch(() => undefined);
    this.panel ??= panel;
    this.#failed = !this.panel;
    this.#host.requestUpdate();
  }

  button(text: string, classes = "quiet"): TemplateResult {
    return html`<button type="button" class=${classes} aria-expanded=${this.open}
      @click=${() => this.show(!this.open)}>${text}</button>`;
  }

  view(): unknown {
    if (!this.open) return nothing;
    if (this.#failed) return html`<p class="error" role="alert">${this.#host.words.notLoaded}</p>`;
    return this.panel?.view();
  }
}
