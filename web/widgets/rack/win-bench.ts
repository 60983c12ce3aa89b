// The lab for the 14-tile game: arrange the rack and choose a discard.

import { html, type TemplateResult } from "lit";
import type { RankedDiscard, WeighedChoice, WinReply } from "#ops";
import strings from "#strings/rack";
import { buttonView, verdictView } from "../../base/views.ts";
import { Board, type Owner } from "../../board/board.ts";
import { plainCodes } from "../../board/codes.ts";
import { type Held, Rack } from "../../board/rack.ts";
import { snug } from "../../board/snug.ts";
import { indicatorView } from "../../board/tiles.ts";
import { Part, tracked } from "../../element/part.ts";
import type { Reply } from "../../engine/protocol.ts";
import { type Bench, discardOf, type Lab, rackButtons } from "./bench.ts";

export class WinBench extends Part<Lab> implements Bench, Owner {
  private readonly say = this.host.translated(strings);
  readonly played = [];
  /** A discarded tile keeps its place here, to be taken back into it. */
  @tracked rack = Rack.of(snug);
  @tracked ready = false;
  /** The reader's own arrangement and discard, while a choice stands in their place. */
  @tracked private own: Rack | undefined;
  @tracked private win: Reply<WinReply> | undefined;
  @tracked private advice: string | undefined;
  readonly #board = new Board(this.host, this);

  get fields(): Bench["fields"] {
    return { rack: this.own ?? this.rack, table: null, opened: null, played: null, taken: null };
  }

  get thrown(): string | undefined {
    return (this.own ?? this.rack).absent[0]?.code;
  }

  get discards(): RankedDiscard[] | undefined {
    return this.win?.ok ? this.win.discards : undefined;
  }

  /** What the discard on the board leaves. */
  get #prospect(): RankedDiscard | undefined {
    return this.discards?.find(({ tile }) => tile === this.rack.absent[0]?.code);
  }

  clear(): void {
    this.rack = Rack.of(snug);
    this.ready = false;
    this.win = this.advice = undefined;
  }

  async load(): Promise<void> {
    const rack = this.host.field("rack");
    this.rack = Rack.of(snug, plainCodes(rack));
    const read = await this.host.need({ op: "position", rack }, this.host.loaded);
    if (!read) return;
    this.rack = this.rack.without([]).holding(read.rack).without(this.rack.absent);
    this.ready = true;
    await this.#study();
  }

  relabel(): Promise<void> {
    this.win = this.advice = undefined;
    return this.#study();
  }

  async #study(): Promise<void> {
    const { host } = this;
    const [rack = "", seen] = [host.field("rack"), host.field("seen")];
    this.win ??= await host.ask({ op: "win", rack, seen }, host.loaded);
    if (this.win?.ok === false) host.announce(this.win.error.message);
  }

  show(choice: WeighedChoice | undefined): void {
    const own = this.own ?? this.rack;
    this.own = choice && own;
    this.advice = undefined;
    this.rack = choice ? own.without([]).arranged([...choice.groups, choice.rest]) : own;
    // Of twins, the later one: the melds come first on the rack.
    const tile = choice && this.rack.tiles.findLast(({ code }) => code === discardOf(choice));
    if (tile && this.discards?.length) void this.discard(tile);
  }

  /** Discards a tile in place of any discarded before, and says what that leaves. */
  async discard(tile: Held): Promise<void> {
    this.rack = this.rack.without([tile]);
    this.advice = undefined;
    await this.#study();
    if (tile.id !== this.rack.absent[0]?.id) return;
    if (!this.#prospect) {
      this.takeBack();
      if (this.discards) this.advise(this.say.drawFirst);
      return;
    }
    const { message, away } = this.#prospect;
    const move = { do: "discard", tile: tile.code };
    if (!this.own) this.host.announce(message);
    this.host.emit("move", { move, legal: true, message, finished: !away });
    await this.host.grade();
  }

  takeBack(): boolean {
    if (this.rack.absent.length === 0) return false;
    this.rack = this.rack.without([]);
    this.advice = undefined;
    return true;
  }

  advise(text: string): void {
    this.advice = text;
    this.host.announce(text);
  }

  #verdictView(): TemplateResult {
    const { howToArrange, howToDiscard } = this.say;
    const { win, advice } = this;
    if (advice) return verdictView(advice);
    if (win?.ok === false) return verdictView(win.error.message);
    const isToDraw = win?.discards.length === 0;
    const facts = isToDraw ? this.own && win : this.#prospect;
    if (facts) return verdictView(facts.message, facts.away ? "plain" : "win");
    return verdictView(isToDraw ? howToArrange : howToDiscard);
  }

  view(help: unknown, advice: unknown): TemplateResult {
    const { host } = this;
    const board = this.#board;
    const thrown = this.rack.absent[0]?.code;
    const places = [indicatorView(host.indicator, host.language), board.discardView(thrown)];
    return html`${board.view(undefined, places)} ${rackButtons(host, board)} ${this.#verdictView()}
      <div class="row">${help}
        ${buttonView(host.words.undo, () => this.takeBack(), "push", thrown !== undefined)}</div>
      ${advice}`;
  }
}
