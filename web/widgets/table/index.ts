// <okey-table>: one turn of 101 to play, freely or along a scripted example.

import { html, nothing } from "lit";
import strings from "#strings/table";
import { FIELDS } from "#widgets/table";
import { outdatedView } from "../../base/views.ts";
import { OnDemand } from "../../element/on-demand.ts";
import { OkeyWidget } from "../../element/widget.ts";
import { asFields, type Fields } from "../../links/link.ts";
import { BestTurn } from "../../turn/best-turn.ts";
import { Line } from "../../turn/line.ts";
import { type Move, startOf, Turn } from "../../turn/turn.ts";
import { TurnBoard, turnStyles } from "../../turn/turn-board.ts";

class OkeyTable extends OkeyWidget {
  static override fields = FIELDS;
  static override styles = [OkeyWidget.styles, turnStyles];

  readonly #turn = new Turn(this, () => {
    if (this.#note) this.announce(`${this.#turn.verdict?.message} ${this.#note}`);
  });
  readonly #board = new TurnBoard(this, this.#turn);
  readonly #best = new BestTurn(this, this.#turn);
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
    this.#best.reset();
    this.#script?.pause();
    this.#script = moves.length > 0 ? new Line(this, this.#turn, moves) : undefined;
    await this.#turn.begin(start, this.list<Move>("played"));
    // A script with a malformed move is reported at once, not at that step.
    if (this.#script && !this.problem)
      await this.need({ op: "replay", ...start, moves }, { channel: "script" });
  }

  protected override async relabel(): Promise<void> {
    if (this.#best.line) this.#best.hide();
    this.#best.reset();
    await this.#turn.relabel();
  }

  /** The reader's own legal moves so far. */
  get played(): Move[] {
    return this.#best.own.moves;
  }

  protected override position(): Fields {
    const moves = this.played;
    const { played: _, ...fields } = super.position();
    return { ...fields, ...asFields({ played: moves.length > 0 ? moves : undefined }) };
  }

  /** The page's own words on the scripted move just made, or the solver's on its own. */
  get #note(): string {
    const script = this.#script;
    if (this.#best.line) return this.#best.why;
    return script?.current ? String(this.#notes[script.reached - 1] ?? "") : "";
  }

  protected view(): unknown {
    const { words } = this;
    const own = strings[this.language];
    const prompt = this.getAttribute("prompt");
    const best = this.#best.line;
    const note = this.#note ? html`<p class="note">${this.#note}</p>` : nothing;
    const isOutdated = this.#editor.open && this.#editor.panel?.hasError === true;
    const play = html`
      ${prompt ? html`<p class="label"><bdi>${prompt}</bdi></p>` : nothing}
      ${this.#board.view()} ${best ? best.view(words.backToBest) : this.#script?.view(own.rejoin)}
      ${this.#board.verdictView(best ? words.bestTurn : this.#script && own.howToFollow, note)}`;
    return html`${outdatedView(isOutdated, words.mendFirst, play)}
      <div class="row">
        ${this.#board.undoView(() => (best ?? this.#script)?.pause())}
        <span class="row push">
          ${this.flag("no-best") || isOutdated ? nothing : this.#best.button()} ${this.#editor.button(words.edit)}
        </span>
      </div>
      ${isOutdated ? nothing : this.#best.view()} ${this.#editor.view()}
      ${isOutdated ? nothing : this.#board.movesView()}`;
  }
}

customElements.define("okey-table", OkeyTable);
