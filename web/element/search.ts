import { html, nothing } from "lit";
import { buttonView } from "../base/views.ts";
import type { Op, ReplyTo, Request } from "../engine/protocol.ts";
import { Part, tracked } from "./part.ts";

/** Most searches end sooner than this, and a button that only flashes by is a distraction. */
const PATIENCE_MS = 350;

/** A request that may take long, with a way to call it off. */
export class Search extends Part {
  @tracked private isSlow = false;

  /** Gives nothing if it was cancelled, or overtaken by another. */
  async run<O extends Op>(request: Request<O>): Promise<ReplyTo<O> | undefined> {
    this.cancel();
    const { signal } = this.latest;
    setTimeout(() => (this.isSlow ||= !signal.aborted), PATIENCE_MS);
    const reply = await this.host.ask<O>(request, signal, signal);
    if (!signal.aborted) this.cancel();
    return reply;
  }

  cancel(): void {
    this.latest.renew();
    this.isSlow = false;
  }

  view(): unknown {
    if (!this.isSlow) return nothing;
    const { words } = this;
    const cancel = (): void => {
      this.cancel();
      this.host.announce(words.cancelled);
    };
    return html`<div class="row searching"><progress aria-label=${words.searching}></progress>
      <span class="muted">${words.searching}</span>
      ${buttonView(words.cancel, cancel)}</div>`;
  }
}
