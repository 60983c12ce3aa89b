// The lab for 101: one whole turn on a table.
import { html, type TemplateResult } from "lit";
import type { WeighedChoice } from "#ops";
import strings from "#strings/rack";
import { type Move, startOf } from "../../turn/turn.ts";
import { TurnBoard } from "../../turn/turn-board.ts";
import { type Bench, type Lab, rackButtons } from "./bench.ts";

export class TurnBench implements Bench {
  readonly #turn: TurnBoard;

  constructor(readonly host: Lab) {
    this.#turn = new TurnBoard(host, () => void host.grade());
  }

  get ready(): boolean {
    return this.#turn.now.reply !== undefined;
  }

  get played(): Move[] {
    return this.#turn.detour.own.moves;
  }

  get thrown(): string | undefined {
    return this.#turn.detour.own.reply?.discarded ?? undefined;
  }

  get fields(): Bench["fields"] {
    // A move that was refused is what an argument is about.
    const played = this.#turn.detour.line ? this.played : this.#turn.tried;
    return { rack: this.#turn.stages[0].rack, played: played.length > 0 && played };
  }

  clear(): void {
    this.#turn.clear();
  }

  load(): Promise<unknown> {
    return this.#turn.begin(startOf(this.host), this.host.list<Move>("played"));
  }

  relabel(): Promise<unknown> {
    return this.#turn.relabel();
  }

  /** A choice goes on from an unfinished turn. One that begins by drawing is not for this board. */
  show(choice: WeighedChoice | undefined): void {
    this.#turn.detour.end();
    if (!choice || ["draw", "take"].includes(choice.moves[0].do)) return;
    this.#turn.detour.begin(choice.moves as Move[], this.thrown ? 0 : this.played.length);
  }

  view(help: unknown, advice: unknown): TemplateResult {
    const own = strings[this.host.language];
    const board = this.#turn;
    const { line } = this.#turn.detour;
    const idle = this.ready && board.rack.tiles.length === 0 ? own.empty : own.howToTurn;
    return html`${board.view()} ${line ? line.view(own.backToChoice) : rackButtons(this.host, board.board)}
      ${board.verdictView(line ? own.watch : idle)}
      <div class="row">${help}<span class="row push">${board.undoView(() => line?.pause())}</span></div>
      ${advice} ${board.movesView()}`;
  }
}
