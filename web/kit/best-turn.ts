// The solver's best turn, played out on the reader's board and set beside their own.
import { html, nothing, type TemplateResult } from "lit";
import type { Reply } from "../engine/protocol.ts";
import { Line } from "./line.ts";
import { Search } from "./search.ts";
import type { Move, Replay, Stage, Turn } from "./turn.ts";
import type { OkeyWidget } from "./widget.ts";

export type Outcome = Pick<Replay, "finished" | "with_okey" | "cost">;

export interface Best extends Outcome {
  moves: Move[];
  message: string;
}

export class BestTurn {
  /** Present while the best turn is on the board. */
  line: Line | undefined;
  readonly search: Search;
  readonly #host: OkeyWidget;
  readonly #turn: Turn;
  #best: Reply<Best> | undefined;
  #own: readonly Stage[] = [];

  constructor(host: OkeyWidget, turn: Turn) {
    this.#host = host;
    this.#turn = turn;
    this.search = new Search(host);
  }

  /** Forgets the answer, for another position or language. */
  reset(): void {
    this.search.cancel();
    this.line?.pause();
    this.line = undefined;
    this.#best = undefined;
  }

  /** The best turn from the start of this one. */
  async find(): Promise<Best | undefined> {
    this.#best ??= await this.search.run<Best>({ op: "best", ...this.#turn.start });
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
  button(classes = "quiet"): TemplateResult {
    const { words } = this.#host;
    return html`<button type="button" class=${this.line ? "quiet" : classes}
      @click=${() => (this.line ? this.hide() : this.show())}
      >${this.line ? words.backToMine : words.showBest}</button>`;
  }

  view(): unknown {
    const best = this.#best;
    const { words } = this.#host;
    if (best?.ok === false) return html`<p class="error" role="alert">${best.error.message}</p>`;
    if (!best || !this.line) return this.search.view();
    const own = this.#own.length > 1 ? this.#own.at(-1)?.reply : undefined;
    const equal = own?.discarded && this.#outcome(own) === this.#outcome(best);
    return html`<div class="stack comparison">
      <p>${best.message}</p>
      <div class="row">
        <span class="chip best">${words.bestTurn} <b>${this.#outcome(best)}</b></span>
        ${
          own
            ? html`<span class="chip own">${words.yourTurn} <b>${this.#outcome(own)}</b>
              ${own.discarded ? nothing : words.soFar}</span>`
            : nothing
        }
      </div>
      ${equal ? html`<p class="reached">${words.asGood}</p>` : nothing}
    </div>`;
  }

  #outcome({ finished, with_okey, cost }: Outcome): string {
    const { words } = this.#host;
    if (!finished) return words.cost(cost);
    return with_okey ? words.finishedWithOkey : words.finished;
  }
}
