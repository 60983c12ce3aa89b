// The lab for the 14-tile game: arrange the rack and choose a discard.

import { html, type TemplateResult } from "lit";
import type { RankedDiscard, WinReply } from "#ops";
import strings from "#strings/rack";
import { buttonView, verdictView } from "../../base/views.ts";
import { Board, type Owner } from "../../board/board.ts";
import { plainCodes } from "../../board/codes.ts";
import { type Held, Rack } from "../../board/rack.ts";
import { snug } from "../../board/snug.ts";
import { indicatorView } from "../../board/tiles.ts";
import { OnDemand } from "../../element/on-demand.ts";
import { Search } from "../../element/search.ts";
import type { OkeyWidget } from "../../element/widget.ts";
import type { Reply } from "../../engine/protocol.ts";
import { type Bench, helpButtons, loadCoach, rackButtons, showAnswer } from "./bench.ts";
import type { WinCoach } from "./win-coach.ts";

export class WinBench implements Bench, Owner {
  readonly board: Board;
  /** A discarded tile keeps its place here, to be taken back into it. */
  rack = Rack.of(snug);
  ready = false;
  readonly #host: OkeyWidget;
  readonly #search: Search;
  readonly #coach: OnDemand<WinCoach>;
  #win: Reply<WinReply> | undefined;
  #advice: string | undefined;

  constructor(host: OkeyWidget) {
    this.#host = host;
    this.#search = new Search(host);
    this.board = new Board(host, this);
    this.#coach = new OnDemand(host, async () => {
      const { WinCoach } = await import("./win-coach.ts");
      return new WinCoach(host, this);
    });
  }

  get fields(): Bench["fields"] {
    const rack = this.#coach.panel?.own ?? this.rack;
    return this.ready ? { rack, table: null, opened: null, played: null, taken: null } : {};
  }

  /** The solver's word on the rack, once it has come. */
  get win(): WinReply | undefined {
    return this.#win?.ok ? this.#win : undefined;
  }

  /** What the discard from a rack leaves. */
  prospect(rack = this.rack): RankedDiscard | undefined {
    return this.win?.discards.find(({ tile }) => tile === rack.absent[0]?.code);
  }

  reset(): void {
    this.#search.cancel();
    this.#coach.panel?.reset();
    this.rack = Rack.of(snug);
    this.ready = false;
    this.#win = this.#advice = undefined;
  }

  async load(): Promise<void> {
    const rack = this.#host.field("rack");
    this.rack = Rack.of(snug, plainCodes(rack));
    const read = await this.#host.need({ op: "position", rack }, { channel: "bench" });
    if (!read) return;
    this.rack = this.rack.without([]).holding(read.rack).without(this.rack.absent);
    this.ready = true;
    await this.study();
  }

  showAnswer(): Promise<void> {
    return showAnswer(this.#coach);
  }

  async relabel(): Promise<void> {
    this.#coach.panel?.reset();
    this.#win = this.#advice = undefined;
    await this.study();
  }

  /** Asks the solver, unless it has answered. Nothing if that is cancelled, or the rack is short. */
  async study(): Promise<WinReply | undefined> {
    const rack = this.#host.field("rack") ?? "";
    this.#win ??= await this.#search.run({ op: "win", rack, seen: this.#host.field("seen") });
    this.#host.requestUpdate();
    if (this.#win?.ok === false) this.#host.announce(this.#win.error.message);
    return this.win;
  }

  /** Discards a tile in place of any discarded before, and says what that leaves. */
  async discard(tile: Held | undefined): Promise<void> {
    this.rack = this.rack.without(tile ? [tile] : []);
    this.#advice = undefined;
    const win = await this.study();
    if (!tile || tile.id !== this.rack.absent[0]?.id) return;
    const prospect = this.prospect();
    if (!prospect) {
      this.rack = this.rack.without([]);
      if (win) this.advise(strings[this.#host.language].drawFirst);
      return;
    }
    this.#host.announce(prospect.message);
    const move = { do: "discard", tile: tile.code };
    this.#host.emit("move", {
      move,
      legal: true,
      message: prospect.message,
      finished: !prospect.away,
    });
    await (await loadCoach(this.#coach))?.weigh();
  }

  takeBack(): boolean {
    if (this.rack.absent.length === 0) return false;
    void this.discard(undefined);
    return true;
  }

  advise(text: string): void {
    this.#advice = text;
    this.#host.announce(text);
  }

  #verdictView(): TemplateResult {
    const own = strings[this.#host.language];
    const prospect = this.prospect();
    const { win } = this;
    if (this.#advice) return verdictView(this.#advice);
    if (this.#win?.ok === false) return verdictView(this.#win.error.message);
    if (prospect) return verdictView(prospect.message, prospect.away ? "plain" : "win");
    if (win && this.#coach.panel?.answering)
      return verdictView(win.message, win.away ? "plain" : "win");
    return verdictView(win?.discards.length === 0 ? own.howToArrange : own.howToDiscard);
  }

  view(): TemplateResult {
    const host = this.#host;
    const { board } = this;
    const thrown = this.rack.absent[0]?.code;
    const places = [indicatorView(host.indicator, host.language), board.discardView(thrown)];
    return html`${board.view(undefined, places)} ${rackButtons(host, board)} ${this.#verdictView()}
      <div class="row">${helpButtons(host, this.#coach)}
        ${buttonView(host.words.undo, () => this.takeBack(), "push", thrown !== undefined)}</div>
      ${this.#search.view()} ${this.#coach.view()}`;
  }
}
