// <okey-deal>: the last turns of a deal, with a note on each move. It needs no engine.

import { html, nothing } from "lit";
import { state } from "lit/decorators/state.js";
import strings from "#strings/deal";
import { FIELDS } from "#widgets/deal";
import { buttonView, verdictView } from "../../base/views.ts";
import { Board, boardStyles, type Owner } from "../../board/board.ts";
import { type Faces, tileName } from "../../board/codes.ts";
import { dragToRack } from "../../board/drag.ts";
import { draw, type Held, Rack } from "../../board/rack.ts";
import { snug } from "../../board/snug.ts";
import { tileView } from "../../board/tiles.ts";
import { goPast, reveal } from "../../element/scrolling.ts";
import { define, OkeyWidget } from "../../element/widget.ts";
import { starStyles, starsAfter, starsView } from "../../progress/stars.ts";
import { isSame } from "../../storage/format.ts";
import { Store } from "../../storage/store.ts";
import { ProgressSaver } from "../exercise/progress-saver.ts";
import dealCss from "./deal.css";
import { type Frame, type Frames, frameAfter } from "./frames.ts";
import { type Played, playedFormat } from "./played.ts";

/** How long each move stays on show while the others play. */
const PACE_MS = 1000;
const SOURCES: Record<string, string | undefined> = { draw: ".stock .top", take: ".pile4 .top" };

export class OkeyDeal extends OkeyWidget implements Owner {
  protected override interactive = false;
  protected override refuges = [".next", '.tile[tabindex="0"]'];

  private readonly say = this.translated(strings);
  @state() rack = Rack.of(snug);
  readonly picksOne = true;
  readonly #board = new Board(this, this);
  readonly #saver = new ProgressSaver(this);
  #frames!: Frames;
  @state() private frame!: Frame;
  #before: Frame | undefined;
  #store!: Store<Played>;
  @state() private played = playedFormat.empty();
  #arrived: Held[] = [];
  @state() private objection: string | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  protected load(): void {
    this.#frames = this.field<Frames>("frames") as Frames;
    this.#store = new Store(playedFormat, this.field("save-as") ?? null);
    this.#store.subscribe(() => isSame(this.#store.value, this.played) || this.#resume());
    this.#resume();
  }

  /** It opens at the reader's next move, so that nothing is played out of sight. */
  #resume(): void {
    const at = frameAfter(this.#frames.all, this.#store.value.moves);
    // The moves may be those of an earlier edition of the lesson.
    this.played = at === undefined ? playedFormat.empty() : this.#store.value;
    this.rack = Rack.of(snug);
    this.#show(at ?? frameAfter(this.#frames.all, []) ?? 0);
    this.#before = undefined;
    this.#arrived = [];
  }

  #keep(changes: Partial<Played>): void {
    const played = { ...this.played, ...changes };
    this.played = played;
    this.#store.update(() => played);
  }

  get #stars(): number {
    const { mistakes, hints } = this.played;
    return starsAfter(mistakes + hints);
  }

  /** A deal that points at every move asks nothing. */
  get #earnsStars(): boolean {
    return this.hasAttribute("save-as") && !this.flag("guided");
  }

  get #isLit(): boolean {
    return this.played.isLit || this.flag("guided");
  }

  /** Room for the fullest shelf with its gaps, so that tiles keep their size. */
  get #slots(): number {
    return Math.max(9.5, this.#frames.all[0].rack.flat().length / 2 + 2);
  }

  get #isOver(): boolean {
    return !this.frame.moves && this.frame.next === undefined;
  }

  #show(at: number, played: Held[] = []): void {
    const frame = this.#frames.all[at];
    const held = this.rack.tiles;
    const pool = this.rack.holding(frame.rack.flat(), played).tiles;
    this.rack = new Rack(snug, snug.lay(frame.rack.map((group) => draw(pool, group))));
    this.#arrived = this.rack.tiles.filter(({ id }) => !held.some((tile) => tile.id === id));
    this.#before = this.frame;
    this.frame = frame;
    this.objection = undefined;
    clearTimeout(this.#timer);
    const { next } = frame;
    if (next !== undefined) this.#timer = setTimeout(() => this.#advance(next), PACE_MS);
  }

  #advance(at: number, played?: Held[]): void {
    const { seat, said, note = "" } = this.#frames.all[at];
    if (seat !== 1) this.#board.motion.source = `.seat${seat}`;
    this.#show(at, played);
    this.announce(`${said} ${note}`);
    if (!this.#isOver) return;
    if (this.#earnsStars) this.#saver.solved(this.#stars);
    if (this.root.activeElement) void this.focusOn(".next", { preventScroll: true });
    reveal(this, ".actions");
  }

  #try(move: string, tiles: Held[] = []): void {
    const { moves, why = {}, otherwise = "" } = this.frame;
    if (!moves) return;
    if (move in moves) {
      this.#keep({ moves: [...this.played.moves, move], isLit: false });
      this.#board.motion.source = SOURCES[move];
      this.#advance(moves[move], tiles);
      return;
    }
    // A move out of turn is a slip of the hand, and costs no star.
    const cost = Number(move in why && !this.#isLit);
    this.#keep({ mistakes: this.played.mistakes + cost, isLit: true });
    this.advise(why[move] ?? otherwise);
  }

  /** The first right move, in its words, while it is being pointed at. */
  get #lit(): string[] {
    return this.#isLit ? (Object.keys(this.frame.moves ?? {})[0]?.split(" ") ?? []) : [];
  }

  #glow(move: string): string {
    return this.#lit[0] === move ? "hinted" : "";
  }

  mayMove(): boolean {
    return this.frame.moves !== undefined;
  }

  advise(text: string): void {
    this.objection = text;
    this.announce(text);
    reveal(this, ".verdict");
  }

  lay(tiles: Held[], onFelt: boolean): undefined {
    if (!onFelt) this.#try(this.frame.moves?.open ? "open" : "lay", tiles);
  }

  add(tiles: Held[], meld: number): void {
    const tile = tiles[tiles.length - 1];
    this.#try(`place ${tile.code} ${meld}`, [tile]);
  }

  discard(tile: Held): void {
    this.#try(`discard ${tile.code}`, [tile]);
  }

  get faces(): Faces {
    const { okey } = this.#frames;
    return okey === "J" ? {} : { J: okey, labelled: [] };
  }

  look(tile: Held): { classes: string } {
    return { classes: this.#arrived.includes(tile) ? "arrived" : "" };
  }

  protected view(): unknown {
    const { note, said, moves, number = this.played.moves.length } = this.frame;
    const board = this.#board;
    const earned = this.#isOver ? this.#stars : 0;
    board.hinted = draw(this.rack.tiles, this.#lit.slice(1, 2));
    const verdict = this.objection
      ? verdictView(this.objection, "bad")
      : this.#isOver
        ? verdictView(html`<p class="label">${note}</p><p>${said}</p>`, "win")
        : verdictView(said);
    const hint = buttonView(
      this.say.hint,
      () => this.#hint(),
      "quiet help",
      !!moves && !this.#isLit,
    );
    return html`<div class="row head">
        <span class="muted">${this.say.step({ number, all: this.#frames.moves })}</span>
        ${this.#isOver || this.flag("guided") ? nothing : hint}
        ${this.#earnsStars ? starsView(Math.max(earned, this.#saver.best), this.language) : nothing}
      </div>
      <div class="notes" ?hidden=${this.#isOver}>${this.#frames.all.map(
        (frame) =>
          frame.moves &&
          html`<p class="label" ?data-shown=${frame === this.frame}>${frame.note}</p>`,
      )}</div>
      ${board.around(html`<div class="board" .style=${`--okey-slots:${this.#slots}`}>${this.#feltView()}${board.rackView()}</div>`)}
      ${verdict}
      ${
        this.#isOver
          ? html`<div class="row actions">${buttonView(this.say.next, () => goPast(this), "primary next")}
            ${buttonView(this.say.again, () => this.#store.update(playedFormat.empty), "quiet push again")}</div>`
          : nothing
      }
      ${this.#earnsStars ? this.#saver.view() : nothing}`;
  }

  #hint(): void {
    this.#keep({ hints: this.played.hints + 1, isLit: true });
    const [, tile] = this.#lit;
    this.announce(tile ? tileName(tile, this.language) : (this.frame.note ?? ""));
  }

  #feltView(): unknown {
    const board = this.#board;
    const { table, piles, moves = {} } = this.frame;
    const { names } = this.#frames;
    const [, , target] = this.#lit;
    const laying = moves.open ? "open" : moves.lay ? "lay" : undefined;
    const look = (meld: number) => ({ classes: String(meld) === target ? "hinted" : "" });
    return html`<div class="felt" role="group" aria-label=${this.words.table}>
      ${[2, 3, 4].map((seat) => html`<span class="seat seat${seat}">${names[seat - 1]}</span>`)}
      ${[2, 3].map(
        (
          seat,
        ) => html`<span class="pile pile${seat}" role="group" @click=${() => this.advise(this.say.notYours)}
          aria-label=${this.say.pileOf(names[seat - 1])}>${this.#pileView(seat)}</span>`,
      )}
      <div class="melds">
        ${table.length > 0 ? board.meldsView({ melds: table, before: this.#before?.table, look }) : nothing}
        ${laying ? html`<button type="button" class="lay ${this.#glow(laying)}" data-drop="new">${this.say[laying]}</button>` : nothing}
      </div>
      ${piles[3].length > 0 ? this.#sourceView("take", "pile4", this.#pileView(4)) : html`<span class="pile pile4">${this.#pileView(4)}</span>`}
      <div class="middle">
        ${this.#sourceView("draw", "stock", html`<span class="heap" aria-hidden="true">${board.tileView("back")}${board.tileView("back", "top")}</span>`)}
        ${
          this.indicator
            ? html`<span class="pile">${tileView(this.indicator, this.language)}${this.words.indicator}</span>`
            : nothing
        }
      </div>
      <button type="button" class="pile pile1 ${this.#glow("discard")}" data-drop="discard" data-key="d"
        >${this.#pileView(1)}${this.words.discard}</button>
    </div>`;
  }

  #pileView(seat: number): unknown {
    const pile = this.frame.piles[seat - 1];
    const isNew =
      this.frame.seat === seat && String(pile) !== String(this.#before?.piles[seat - 1] ?? pile);
    const top = pile[pile.length - 1];
    return html`<span class="heap">${top ? this.#board.tileView(top, isNew ? "top landed" : "top") : html`<span class="top bare"></span>`}</span>`;
  }

  /** The stock or the last discard, whose tile is tapped or dragged to the rack. */
  #sourceView(move: "draw" | "take", classes: string, heap: unknown): unknown {
    const drag = (event: PointerEvent): void => dragToRack(event, this.root, () => this.#try(move));
    return html`<button type="button" class="pile ${classes} ${this.#glow(move)}"
      @pointerdown=${drag} @click=${() => this.#try(move)}>${heap}${this.say[move]}</button>`;
  }
}

define(OkeyDeal, "deal", FIELDS, [boardStyles, starStyles, dealCss]);
