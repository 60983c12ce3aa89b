// The solver's best turn, played out on the reader's board and set beside their own.

import { html, nothing, type TemplateResult } from "lit";
import type { BestReply } from "#ops";
import bestStrings from "#strings/best";
import { buttonView } from "../base/views.ts";
import { Search } from "../element/search.ts";
import type { OkeyWidget } from "../element/widget.ts";
import type { Reply } from "../engine/protocol.ts";
import { Line } from "./line.ts";
import type { Stage, Turn } from "./turn.ts";

export type Outcome = Pick<BestReply, "finished" | "with_okey" | "cost">;

export class BestTurn {
  /** Present while the best turn is on the board. */
  line: Line | undefined;
  readonly search: Search;
  readonly #host: OkeyWidget;
  readonly #turn: Turn;
  #best: Reply<BestReply> | undefined;
  #own: readonly Stage[] = [];

  constructor(host: OkeyWidget, turn: Turn) {
    this.#host = host;
    this.#turn = turn;
    this.search = new Search(host);
  }

  get #words() {
    return { ...this.#host.words, ...bestStrings[this.#host.language] };
  }

  /** Forgets the answer, for another position or language. */
  reset(): void {
    this.search.cancel();
    this.line?.pause();
    this.line = undefined;
    this.#best = undefined;
  }

  /** The best turn from the start of this one. */
  async find(): Promise<BestReply | undefined> {
    this.#best ??= await this.search.run({ op: "best", ...this.#turn.start });
    this.#host.requestUpdate();
    return this.#best?.ok ? this.#best : undefined;
  }

  async show(): Promise<void> {
    const best = await this.find();
    if (!best || this.line) return;
    this.#own = this.#turn.stages;
    this.#turn.backTo(0);
    this.line = new Line(this.#host, this.#turn, best.moves);
    this.#host.announce(best.message);
    this.line.play();
  }

  hide(): void {
    this.line?.pause();
    this.line = undefined;
    this.#turn.restore(this.#own);
  }

  /** Shows the best turn, or returns to the reader's own. */
  button(): TemplateResult {
    const { backToMine, showBest } = this.#host.words;
    const toggle = (): unknown => (this.line ? this.hide() : this.show());
    return buttonView(this.line ? backToMine : showBest, toggle, "quiet");
  }

  /** The purpose of the best turn's move now on the board. */
  get why(): string {
    const { line } = this;
    return line?.current && this.#best?.ok ? this.#best.steps[line.reached - 1].why : "";
  }

  /** The reader's own line, even while the best one is on the board. */
  get own(): Stage {
    return (this.line && this.#own.at(-1)) || this.#turn.now;
  }

  /** What the best turn does, once shown; and how the reader's compares, once either is over. */
  view(): unknown {
    const best = this.#best;
    const words = this.#words;
    const { moves, reply: own } = this.own;
    if (best?.ok === false) return html`<p class="error" role="alert">${best.error.message}</p>`;
    if (!best || !(this.line || own?.discarded)) return this.search.view();
    return html`<div class="stack comparison">
      ${this.line ? html`<p>${best.message}</p>` : nothing}
      <div class="row">
        <span class="chip best">${words.bestTurn} <b>${this.#outcome(best)}</b></span>
        ${
          own && moves.length > 0
            ? html`<span class="chip own">${words.yourTurn} <b>${this.#outcome(own)}</b>
              ${own.discarded ? nothing : words.soFar}</span>`
            : nothing
        }
      </div>
      ${own?.discarded ? this.#gapView(own, best) : nothing}
    </div>`;
  }

  #gapView(own: Outcome, best: Outcome): TemplateResult {
    const words = this.#words;
    if (this.#outcome(own) === this.#outcome(best))
      return html`<p class="reached">${words.asGood}</p>`;
    const missed = own.finished ? words.missedOkeyFinish : words.missedFinish;
    return html`<p class="label">${best.finished ? missed : words.dearer(own.cost - best.cost)}</p>`;
  }

  #outcome({ finished, with_okey, cost }: Outcome): string {
    const words = this.#words;
    if (!finished) return words.cost(cost);
    return with_okey ? words.finishesWithOkey : words.finishes;
  }
}
