// The lab for 101: one whole turn on a table.
import { html, nothing, type TemplateResult } from "lit";
import strings from "#strings/rack";
import { OnDemand } from "../../element/on-demand.ts";
import type { OkeyWidget } from "../../element/widget.ts";
import { type Move, startOf, Turn } from "../../turn/turn.ts";
import { TurnBoard } from "../../turn/turn-board.ts";
import { type Bench, helpButtons, loadCoach, rackButtons, showAnswer } from "./bench.ts";
import type { TurnCoach } from "./turn-coach.ts";

export class TurnBench implements Bench {
  readonly #host: OkeyWidget;
  readonly #turn: Turn;
  readonly #board: TurnBoard;
  readonly #coach: OnDemand<TurnCoach>;

  constructor(host: OkeyWidget) {
    this.#host = host;
    this.#turn = new Turn(host, (_, step) => {
      const why = this.#coach.panel?.best.why;
      if (why) host.announce(`${step.message} ${why}`);
      void this.#compare();
    });
    this.#board = new TurnBoard(host, this.#turn);
    this.#coach = new OnDemand(host, async () => {
      const { TurnCoach } = await import("./turn-coach.ts");
      return new TurnCoach(host, this.#turn);
    });
  }

  get ready(): boolean {
    return this.#turn.now.reply !== undefined;
  }

  get fields(): Bench["fields"] {
    if (!this.ready) return {};
    const best = this.#coach.panel?.best;
    const { moves } = best?.own ?? this.#turn;
    // A move that was refused is what an argument is about.
    const refused = best?.line ? undefined : this.#turn.refused;
    const played = refused ? [...moves, refused] : moves;
    return { rack: this.#turn.stages[0].rack, played: played.length > 0 && played };
  }

  reset(): void {
    this.#coach.panel?.reset();
    this.#turn.clear();
  }

  async load(): Promise<void> {
    await this.#turn.begin(startOf(this.#host), this.#host.list<Move>("played"));
    await this.#compare();
  }

  showAnswer(): Promise<void> {
    return showAnswer(this.#coach);
  }

  async relabel(): Promise<void> {
    this.#coach.panel?.reset();
    await this.#turn.relabel();
    await this.#compare();
  }

  /** A turn that is over is measured against the best at once, without giving the moves away. */
  async #compare(): Promise<void> {
    if (this.#turn.now.reply?.discarded) await (await loadCoach(this.#coach))?.best.find();
  }

  view(): TemplateResult {
    const { words, language } = this.#host;
    const own = strings[language];
    const board = this.#board;
    const best = this.#coach.panel?.best;
    const line = best?.line;
    const idle = this.ready && board.rack.tiles.length === 0 ? own.empty : own.howToTurn;
    const why = best?.why ? html`<p class="note">${best.why}</p>` : nothing;
    return html`${board.view()} ${line ? line.view(words.backToBest) : rackButtons(this.#host, board.board)}
      ${board.verdictView(line ? words.bestTurn : idle, why)}
      <div class="row">
        ${helpButtons(this.#host, this.#coach)}
        <span class="row push">${board.undoView(() => line?.pause())}</span>
      </div>
      ${this.#coach.view()} ${board.movesView()}`;
  }
}
