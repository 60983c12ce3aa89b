// <okey-table>: one turn of 101 to play, freely or along a scripted example.

import { html, nothing } from "lit";
import { state } from "lit/decorators/state.js";
import type { BestReply } from "#ops";
import strings from "#strings/table";
import { FIELDS } from "#widgets/table";
import { buttonView, outdatedView } from "../../base/views.ts";
import compactCss from "../../board/compact.css";
import { OnDemand } from "../../element/on-demand.ts";
import { Search } from "../../element/search.ts";
import { define, OkeyWidget } from "../../element/widget.ts";
import type { Reply } from "../../engine/protocol.ts";
import type { Values } from "../../links/link.ts";
import { Line } from "../../turn/line.ts";
import { type Move, startOf } from "../../turn/turn.ts";
import { TurnBoard, turnStyles } from "../../turn/turn-board.ts";

type Outcome = Pick<BestReply, "finished" | "with_okey" | "cost">;

export class OkeyTable extends OkeyWidget {
  private readonly say = this.translated(strings);
  readonly #turn = new TurnBoard(this, () => {
    if (this.#note) this.announce(`${this.#turn.verdict?.message} ${this.#note}`);
  });
  readonly #search = new Search(this);
  @state() private cheapest: Reply<BestReply> | undefined;
  #script: Line | undefined;
  #notes: unknown[] = [];

  readonly #editor = new OnDemand(this, async () => {
    const { Editor } = await import("../../entering/editor.ts");
    return new Editor(this, { clears: ["moves", "notes", "prompt", "played"] });
  });

  protected async load(): Promise<void> {
    const moves = this.list<Move>("moves");
    const start = startOf(this);
    this.#notes = this.list("notes");
    this.#forgetCheapest();
    this.#script?.pause();
    this.#script = moves.length > 0 ? new Line(this.#turn, moves) : undefined;
    await this.#turn.begin(start, this.list<Move>("played"));
    // A script with a malformed move is reported at once, not at that step.
    if (this.#script && !this.problem)
      await this.need({ op: "replay", ...start, moves }, this.loaded);
  }

  protected override async relabel(): Promise<void> {
    this.#forgetCheapest();
    await this.#turn.relabel();
  }

  #forgetCheapest(): void {
    this.#search.cancel();
    this.#turn.detour.end();
    this.cheapest = undefined;
  }

  async #toggleCheapest(): Promise<void> {
    if (this.#turn.detour.line) return this.#turn.detour.end();
    this.cheapest ??= await this.#search.run({ op: "best", ...this.#turn.start });
    if (!this.cheapest?.ok || this.#turn.detour.line) return;
    this.#turn.detour.begin(this.cheapest.moves);
    this.announce(this.cheapest.message);
  }

  /** The reader's own legal moves so far. */
  get played(): Move[] {
    return this.#turn.detour.own.moves;
  }

  protected override position(): Values {
    return { ...super.position(), played: this.played.length > 0 && this.played };
  }

  /** The page's own words on the scripted move just made, or the solver's on its own. */
  get #note(): string {
    const script = this.#script;
    const { line } = this.#turn.detour;
    if (line)
      return line.current && this.cheapest?.ok ? this.cheapest.steps[line.reached - 1].why : "";
    return script?.current ? String(this.#notes[script.reached - 1] ?? "") : "";
  }

  protected view(): unknown {
    const { say, words } = this;
    const prompt = this.getAttribute("prompt");
    const { line } = this.#turn.detour;
    const toggle = buttonView(
      line ? words.backToMine : say.showCheapest,
      () => this.#toggleCheapest(),
      "quiet",
    );
    const note = this.#note ? html`<p class="note">${this.#note}</p>` : nothing;
    const isOutdated = this.#editor.open && this.#editor.panel?.hasError === true;
    const play = html`
      ${prompt ? html`<p class="label"><bdi>${prompt}</bdi></p>` : nothing}
      ${this.#turn.boardView()} ${line ? line.view(say.backToCheapest) : this.#script?.view(say.rejoin)}
      ${this.#turn.verdictView(line ? say.cheapest : this.#script && say.howToFollow, note)}`;
    return html`${outdatedView(isOutdated, words.mendFirst, play)}
      <div class="row">
        ${this.#turn.undoView(() => (line ?? this.#script)?.pause())}
        <span class="row push">
          ${this.flag("no-best") || isOutdated ? nothing : toggle} ${this.#editor.button(words.edit)}
        </span>
      </div>
      ${isOutdated ? nothing : this.#comparisonView()} ${this.#editor.view((editor) => editor.view())}
      ${isOutdated ? nothing : this.#turn.movesView()}`;
  }

  /** What the cheapest turn does, once shown; and how the reader's compares, once either is over. */
  #comparisonView(): unknown {
    const cheapest = this.cheapest;
    const { line } = this.#turn.detour;
    const { moves, reply: own } = this.#turn.detour.own;
    if (cheapest?.ok === false)
      return html`<p class="error" role="alert">${cheapest.error.message}</p>`;
    if (!cheapest || !(line || own?.discarded)) return this.#search.view();
    return html`<div class="stack comparison">
      ${line ? html`<p>${cheapest.message}</p>` : nothing}
      <div class="row">
        <span class="chip best">${this.say.cheapest} <b>${this.#outcome(cheapest)}</b></span>
        ${
          own && moves.length > 0
            ? html`<span class="chip own">${this.say.yourTurn} <b>${this.#outcome(own)}</b>
              ${own.discarded ? nothing : this.say.soFar}</span>`
            : nothing
        }
      </div>
      ${own?.discarded ? this.#gapView(own, cheapest) : nothing}
    </div>`;
  }

  #gapView(own: Outcome, cheapest: Outcome): unknown {
    if (this.#outcome(own) === this.#outcome(cheapest))
      return html`<p class="reached">${this.say.asCheap}</p>`;
    const missed = own.finished ? this.say.missedOkeyFinish : this.say.missedFinish;
    return html`<p class="label">${cheapest.finished ? missed : this.say.dearer(own.cost - cheapest.cost)}</p>`;
  }

  #outcome({ finished, with_okey, cost }: Outcome): string {
    if (!finished) return this.say.cost(cost);
    return with_okey ? this.say.finishesWithOkey : this.say.finishes;
  }
}

define(OkeyTable, "table", FIELDS, [...turnStyles, compactCss]);
