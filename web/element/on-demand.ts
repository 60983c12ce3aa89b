import { html, nothing, type TemplateResult } from "lit";
import { toggleView } from "../base/views.ts";
import { Part, tracked } from "./part.ts";
import type { OkeyWidget } from "./widget.ts";

/** A panel behind a button, whose code is fetched when it is first opened. */
export class OnDemand<Panel> extends Part {
  @tracked open = false;
  @tracked panel: Panel | undefined;
  @tracked private failed = false;

  constructor(
    host: OkeyWidget,
    private readonly make: () => Promise<Panel>,
  ) {
    super(host);
  }

  async show(open = true): Promise<void> {
    this.open = open;
    if (!open || this.panel) return;
    const panel = await this.host.busyWith(this.make()).catch(() => undefined);
    this.panel ??= panel;
    this.failed = !this.panel;
  }

  button(text: string, classes = "quiet"): TemplateResult {
    return toggleView(text, this.open, () => this.show(!this.open), classes);
  }

  view(draw: (panel: Panel) => unknown): unknown {
    if (!this.open) return nothing;
    if (this.failed) return html`<p class="error" role="alert">${this.words.notLoaded}</p>`;
    return this.panel && draw(this.panel);
  }
}
