import { html, nothing, type TemplateResult } from "lit";
import { tracked } from "../base/tracked.ts";
import type { OkeyWidget } from "./widget.ts";

/** A panel behind a button, whose code is fetched when it is first opened. */
export class OnDemand<Panel extends { view(): unknown }> {
  @tracked open = false;
  @tracked panel: Panel | undefined;
  @tracked private failed = false;

  constructor(
    readonly host: OkeyWidget,
    private readonly make: () => Promise<Panel>,
  ) {}

  async show(open = true): Promise<void> {
    this.open = open;
    if (!open || this.panel) return;
    const panel = await this.host.busyWith(this.make()).catch(() => undefined);
    this.panel ??= panel;
    this.failed = !this.panel;
  }

  button(text: string, classes = "quiet"): TemplateResult {
    return html`<button type="button" class=${classes} aria-expanded=${this.open}
      @click=${() => this.show(!this.open)}>${text}</button>`;
  }

  view(): unknown {
    if (!this.open) return nothing;
    if (this.failed) return html`<p class="error" role="alert">${this.host.words.notLoaded}</p>`;
    return this.panel?.view();
  }
}
