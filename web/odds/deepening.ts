// The coach's second look at a hint, the lab's answer or a review, while the first is on show.
import { html, nothing } from "lit";
import type { Replies } from "#ops";
import strings from "#strings/advice";
import { buttonView } from "../base/views.ts";
import { Part, tracked } from "../element/part.ts";
import type { Request } from "../engine/protocol.ts";

type Deepened = "hint" | "odds" | "review";

/** What the coach may change its mind about: its first choice, and its grades for the reader. */
function opinionOf(reply: Replies[Deepened]): string {
  if ("decisions" in reply) return reply.decisions.map(({ grade }) => grade).join();
  return JSON.stringify([reply.choices[0].moves, "played" in reply && reply.played?.grade]);
}

export class Deepening extends Part {
  /** The share that is done, and then how it ended. */
  @tracked private state: number | "same" | "changed" | "stopped" | undefined;

  /** Gives the deepest reply, or nothing if it was stopped or `first` is the deepest. */
  async run<O extends Deepened>(
    request: Request<O>,
    first: Replies[O],
  ): Promise<Replies[O] | undefined> {
    if (first.guesses >= first.most_guesses) return undefined;
    const signal = this.latest.renew();
    let reply = first;
    while (reply.guesses < reply.most_guesses) {
      this.state = reply.guesses / reply.most_guesses;
      // One guess at a time, as the reader's next tap waits for the step under way.
      const next = await this.host.ask<O>({ ...request, guesses: reply.guesses + 1 }, signal);
      if (!next?.ok) {
        if (!signal.aborted) this.#end("stopped");
        return undefined;
      }
      reply = next;
    }
    this.#end(opinionOf(reply) === opinionOf(first) ? "same" : "changed");
    return reply;
  }

  /** The step under way is left to end, since to interrupt it would restart the engine. */
  stop(): void {
    if (typeof this.state === "number") this.#end("stopped");
  }

  reset(): void {
    this.latest.renew();
    this.state = undefined;
  }

  get text(): string {
    const { state } = this;
    return strings[this.language].deeper[typeof state === "string" ? state : "looking"];
  }

  #end(state: "same" | "changed" | "stopped"): void {
    this.latest.renew();
    this.state = state;
    this.host.announce(this.text);
  }

  view(): unknown {
    const { state, text } = this;
    if (state === undefined) return nothing;
    if (typeof state === "string") return html`<p class="deeper" data-state=${state}>${text}</p>`;
    return html`<p class="deeper"><progress aria-label=${text} value=${state}></progress> ${text}
      ${buttonView(this.words.cancel, () => this.stop(), "quiet")}</p>`;
  }
}
