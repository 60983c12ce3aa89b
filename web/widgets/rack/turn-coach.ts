// Help with a turn of 101: hints, the cheapest turn played out, the odds, and what opens.

import { html, nothing } from "lit";
import type { OpenReply } from "#ops";
import helpStrings from "#strings/help";
import { tableView } from "../../board/tiles.ts";
import type { OkeyWidget } from "../../element/widget.ts";
import { BestTurn } from "../../turn/best-turn.ts";
import type { Move, Turn } from "../../turn/turn.ts";
import type { Coach } from "./bench.ts";
import { Hints } from "./help.ts";
import { LabOdds } from "./odds.ts";

export class TurnCoach implements Coach {
  readonly best: BestTurn;
  readonly #host: OkeyWidget;
  readonly #turn: Turn;
  readonly #hints: Hints;
  readonly #odds: LabOdds;
  /** The moves after which the hints were given. */
  #hintedAfter: Move[] | undefined;
  #isWeighing = false;
  #opening: OpenReply | undefined;

  constructor(host: OkeyWidget, turn: Turn) {
    this.#host = host;
    this.#turn = turn;
    this.#hints = new Hints(host);
    this.#odds = new LabOdds(host);
    this.best = new BestTurn(host, turn);
  }

  get answering(): boolean {
    return this.#isWeighing || this.best.line !== undefined;
  }

  #hide(): void {
    if (this.best.line) this.best.hide();
    this.#isWeighing = false;
    this.#host.requestUpdate();
  }

  reset(): void {
    this.#hide();
    this.best.reset();
    this.#odds.reset();
    this.#hintedAfter = this.#opening = undefined;
  }

  /** Hints go on from the reader's moves; once their turn is over, they are about all of it. */
  async hint(): Promise<void> {
    const { start, now } = this.#turn;
    const played = now.reply?.discarded ? [] : now.moves;
    const reply = await this.best.search.run({ op: "best", ...start, played });
    if (!reply) return;
    if (this.#hintedAfter !== now.moves) this.#hints.clear();
    this.#hintedAfter = now.moves;
    if (!reply.ok) this.#hints.reveal([reply.error.message]);
    else this.#hints.reveal(reply.hints.length > 0 ? reply.hints : [reply.message]);
  }

  async toggle(): Promise<void> {
    if (this.answering) return this.#hide();
    const { rack, table, opened, last_opening } = this.#turn.start;
    // With a discard on offer there is no turn to play yet, only the choice of taking it.
    this.#isWeighing = this.#host.hasAttribute("offer");
    if (!this.#isWeighing) await this.best.show();
    await this.#odds.find({ opened: opened ?? "melds" });
    if (!this.answering || opened !== "none") return;
    const opening = await this.#host.ask({
      op: "open",
      rack,
      table,
      last_opening,
      seen: this.#host.field("seen"),
    });
    if (opening?.ok) this.#opening = opening;
    this.#host.requestUpdate();
  }

  view(): unknown {
    const hinting = !this.answering && this.#hintedAfter === this.#turn.moves;
    return html`${hinting ? this.#hints.view() : nothing} ${this.best.view()}
      ${this.answering ? this.#odds.view() : nothing}
      ${this.answering && this.#opening ? this.#openingView(this.#opening) : nothing}`;
  }

  #openingView({ message, points, melds, pairs, needed }: OpenReply): unknown {
    const { language } = this.#host;
    const own = helpStrings[language];
    const way = (name: string, count: number, least: number, groups: string[][]): unknown =>
      html`<p class="row"><span class="label">${name}</span>
        <b class="chip ${count >= least ? "reached" : ""}" dir="ltr">${count}/${least}</b></p>
        ${groups.length > 0 ? tableView(groups, language) : nothing}`;
    return html`<div class="stack panel answer"><p>${message}</p>
      ${way(own.mostPoints, points, needed.points, melds)}
      ${way(own.mostPairs, pairs.length, needed.pairs, pairs)}</div>`;
  }
}
