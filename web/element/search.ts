import { html, nothing } from "lit";
import type { Op, ReplyTo, Request } from "../engine/protocol.ts";
import type { OkeyWidget } from "./widget.ts";

/** Most searches end sooner than this, and a button that only flashes by is a distraction. */
const PATIENCE_MS = 350;

/** A request that may take long, with a way to call it off. */
export class Search {
  readonly #host: OkeyWidget;
  #running: AbortController | undefined;
  #slow = false;

  constructor(host: OkeyWidget) {
    this.#host = host;
  }

  /** Gives nothing if it was cancelled, or overtaken by another. */
  async run<O extends Op>(request: Request<O>): Promise<ReplyTo<O> | undefined> {
    this.cancel();
    const running = new AbortController();
    this.#running = running;
    this.#slow = false;
    setTimeout(() => {
      this.#slow ||= this.#running === running;
      this.#host.requestUpdate();
    }, PATIENCE_MS);
    const reply = await this.#host.ask<O>(request, { channel: null, signal: running.signal });
    if (running.signal.aborted) return undefined;
    this.#running = undefined;
    return reply;
  }

  cancel(): void {
    this.#running?.abort();
    this.#running = undefined;
    this.#host.requestUpdate();
  }

  view(): unknown {
    if (!this.#running || !this.#slow) return nothing;
    const { words } = this.#host;
    const cancel = (): void => {
      this.cancel();
      this.#host.announce(words.cancelled);
    };
    return html`<div class="row searching"><progress aria-label=${words.searching}></progress>
      <span class="muted">${words.searching}</span>
      <button type="button" @click=${cancel}>${words.cancel}</button></div>`;
  }
}
