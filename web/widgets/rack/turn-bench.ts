// The lab for 101: one whole turn on a table.
import { html, type TemplateResult } from "lit";
import type { WeighedChoice } from "#ops";
import strings from "#strings/rack";
import { type Move, startOf } from "../../turn/turn.ts";
import { TurnBoard } from "../../turn/turn-board.ts";
import { type Bench, type Lab, rackButtons } from "./bench.ts";

export class TurnBench extends TurnBoard implements Bench {
  constructor(host: Lab) {
    super(host, () => void host.grade());
  }

  get ready(): boolean {
    return this.now.reply !== undefined;
  }

  get played(): Move[] {
    return this.detour.own.moves;
  }

  get thrown(): string | undefined {
    return this.detour.own.reply?.discarded ?? undefined;
  }

  get fields(): Bench["fields"] {
    // A move that was refused is what an argument is about.
    const played = this.detour.line ? this.played : this.tried;
    return { rack: this.stages[0].rack, played: played.length > 0 && played };
  }

  load(): Promise<unknown> {
    return this.begin(startOf(this.host), this.host.list<Move>("played"));
  }

  /** A choice goes on from an unfinished turn. One that begins by drawing is not for this board. */
  show(choice: WeighedChoice | undefined): void {
    this.detour.end();
    if (!choice || ["draw", "take"].includes(choice.moves[0].do)) return;
    this.detour.begin(choice.moves as Move[], this.thrown ? 0 : this.played.length);
  }

  view(help: unknown, advice: unknown): TemplateResult {
    const say = strings[this.language];
    const { line } = this.detour;
    const idle = this.ready && this.rack.tiles.length === 0 ? say.empty : say.howToTurn;
    return html`${this.boardView()} ${line ? line.view(say.backToChoice) : rackButtons(this.host, this.board)}
      ${this.verdictView(line ? say.watch : idle)}
      <div class="row">${help}<span class="row push">${this.undoView(() => line?.pause())}</span></div>
      ${advice} ${this.movesView()}`;
  }
}
