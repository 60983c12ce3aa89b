// A rack and a felt to play on. Its owner gives it the state and is told of each move: it knows no
// rule. Add `boardStyles` to the host.
import { html, nothing, type TemplateResult, unsafeCSS } from "lit";
import { repeat } from "lit/directives/repeat.js";
import kitStrings from "#strings/kit";
import boardCss from "./board.css";
import { bare } from "./codes.ts";
import type { Host } from "./host.ts";
import { Motion } from "./motion.ts";
import { fitting, type Held, isHere, type Place, type Rack } from "./rack.ts";
import { Selection } from "./selection.ts";
import { type TileButton, tileButton, tileNames, tileView, type Viewer } from "./tiles.ts";

export const boardStyles = unsafeCSS(boardCss);

/** A tile let go of within this share of a meld's width is meant for its low end. */
const LOW_END = 0.35;
const LAST_DIGIT = 9;

/** Words in answer to a move say why it cannot be made. The tiles then stay in hand. */
export type Objection = string | undefined;

export interface Owner {
  /** The board sets this when the reader rearranges their tiles, which must redraw the host. */
  rack: Rack;
  /** Rack tiles whose move is still being judged. */
  readonly pending?: readonly Held[];
  /** Every move takes one tile, so a tap on another lets go of the first. */
  readonly picksOne?: boolean;
  /** Tiles, or none, were brought to "New meld"; or some were put on the bare felt. */
  lay?(tiles: Held[], onFelt: boolean): Objection;
  /** Tiles were brought to a meld, counted from 1. */
  add?(tiles: Held[], meld: number, atLowEnd: boolean): void;
  discard?(tile: Held): void;
  finish?(tile: Held | undefined): void;
  /** A meld, or else the discard, was tapped with nothing in hand. Gives whether that did anything. */
  takeBack?(meld: number): boolean;
  /** Whether tiles may leave the rack just now. */
  mayMove?(): boolean;
  /** Shows and says an objection. */
  advise(text: string): void;
  /** The marks on a rack tile. */
  look?(tile: Held): Pick<TileButton, "classes" | "note">;
  /** Names a slot of the rack. */
  slotName?(at: number, isGap?: boolean): string;
  /** Announces a rearrangement, in place of the board. */
  rearranged?(words: string): void;
}

export interface Felt {
  melds: readonly (readonly string[])[];
  /** The melds before the last move, whose tiles are then marked. */
  before?: Felt["melds"];
  /** The melds as the reader last saw them. Tiles that have come since are marked too. */
  seen?: Felt["melds"];
  /** What to say while there is no meld. */
  empty?: string;
  look?(meld: number): Pick<TileButton, "classes" | "note"> & { badge?: string; style?: string };
}

export class Board {
  readonly selection: Selection;
  readonly motion: Motion;
  /** Rack tiles to light up. */
  hinted: readonly Held[] = [];
  #drawn = "";

  constructor(
    readonly host: Host,
    private readonly owner: Owner,
    private readonly viewer: Viewer = host,
  ) {
    this.motion = new Motion(host);
    this.selection = new Selection(host, {
      drop: (...drop) => this.#drop(...drop),
      nudge: (pick, step) => this.nudge(owner.rack.find([pick]), step),
    });
    host.addController(this);
  }

  get rack(): Rack {
    return this.owner.rack;
  }

  /** The tiles in hand, in the order picked. */
  get selected(): Held[] {
    return this.rack.find(this.selection.picks);
  }

  get #words() {
    return kitStrings[this.host.language];
  }

  hostUpdate(): void {
    const picks = this.selected.map((tile) => tile.id);
    this.selection.picks = this.owner.picksOne ? picks.slice(-1) : picks;
    const layout = this.rack.places.map((place) => isHere(place) && place.id).join();
    if ((this.#drawn && layout !== this.#drawn) || this.motion.source) this.motion.measure();
    this.#drawn = layout;
  }

  hostUpdated(): void {
    this.motion.animate();
  }

  /** Takes on a whole new arrangement, and says it. */
  arrange(rack: Rack): void {
    this.#rearrange(rack, `${this.#words.rack}: ${tileNames(rack.codes, this.viewer)}`);
  }

  nudge(tiles: readonly Held[], step: number): void {
    const { rack } = this;
    const inOrder = rack.tiles.filter((tile) => tiles.includes(tile));
    // The leading tile goes first, or the tiles would only swap with each other.
    if (step > 0) inOrder.reverse();
    const nudged = inOrder.reduce((moved, tile) => moved.nudging(tile, step), rack);
    this.#moved(nudged, tiles[0]);
  }

  /** Moves tiles to a slot, or to another tile, as named by its `data-drop`. */
  move(tiles: readonly Held[], target: string): void {
    const { rack } = this;
    const [kind, slot] = target.split(":");
    const to = kind === "slot" ? Number(slot) : rack.indexOf(target);
    if (tiles.length > 0) this.#moved(rack.moving(tiles, to), tiles[0]);
  }

  #moved(rack: Rack, tile: Held): void {
    const name = tileNames([tile.code], this.viewer);
    const slot = this.owner.slotName?.(rack.indexOf(tile.id));
    const place = rack.tiles.findIndex(({ id }) => id === tile.id) + 1;
    this.#rearrange(rack, slot ? `${name}: ${slot}` : this.#words.moved({ tile: name, place }));
  }

  #rearrange(rack: Rack, words: string): void {
    this.owner.rack = rack;
    if (this.owner.rearranged) this.owner.rearranged(words);
    else this.host.announce(words);
  }

  /** The one place where a drop, by tap, drag or key, is read as a move. */
  #drop(target: string, picks: string[], across?: number): boolean {
    const { owner } = this;
    const tiles = owner.rack.find(picks);
    const [kind, number = 0] = target.split(":");
    let objection: Objection;
    this.motion.dragged = across === undefined ? [] : picks;
    if (kind === "tile" || kind === "slot") this.move(tiles, target);
    else if ((kind === "felt" && tiles.length === 0) || owner.mayMove?.() === false) return false;
    else if (kind === "new" || kind === "felt") objection = owner.lay?.(tiles, kind === "felt");
    else if (kind === "win") owner.finish?.(tiles[0]);
    else if (tiles.length === 0) objection = owner.takeBack?.(+number) ? "" : this.#words.pickFirst;
    else if (kind === "meld") owner.add?.(tiles, +number, (across ?? 1) < LOW_END);
    else if (tiles.length > 1) objection = this.#words.pickOne;
    else owner.discard?.(tiles[0]);
    if (objection) owner.advise(objection);
    return !objection;
  }

  /** The felt, a row of `places` and the rack, one above another. */
  view(felt: Felt | undefined, places: unknown): TemplateResult {
    return this.around(html`<div class="board">
      ${
        felt
          ? html`<div class="okey-felt" role="group" aria-label=${this.#words.table}
            data-drop="felt">${this.meldsView(felt)}</div>`
          : nothing
      }
      <div class="places">${places}</div>${this.rackView()}</div>`);
  }

  /** For a layout of the owner's own, which holds the rack, the melds and the places. */
  around(layout: unknown): TemplateResult {
    return this.selection.around(html`${layout}<div class="flights" aria-hidden="true"></div>`);
  }

  newMeldView(begun: unknown = nothing): TemplateResult {
    return html`<button type="button" data-drop="new" data-key="n"
      ><span aria-hidden="true">+</span> ${this.#words.newMeld} ${begun}</button>`;
  }

  discardView(discarded: string | null | undefined): TemplateResult {
    return html`<button type="button" data-drop="discard" data-key="d">${this.#words.discard}
      ${discarded ? this.tileView(discarded, "landed") : nothing}</button>`;
  }

  tileView(code: string, classes = ""): TemplateResult {
    return tileView(code, this.viewer, classes);
  }

  meldsView(felt: Felt): unknown {
    const { melds, before = melds, seen = melds, empty = this.#words.emptyTable, look } = felt;
    if (melds.length === 0) return html`<bdi class="bare">${empty}</bdi>`;
    return melds.map((meld, index) => {
      const number = index + 1;
      const { classes = "", note = "", badge = number, style = "" } = look?.(number) ?? {};
      const tiles = meld.map((code) => {
        const mark = (name: string, earlier: Felt["melds"]): string =>
          hasLanded(code, meld, earlier[index] ?? []) ? name : "";
        return tileView(code, this.viewer, `${mark("landed", before)} ${mark("news", seen)}`, meld);
      });
      return html`<button type="button" class="meld ${classes}" data-drop="meld:${number}"
        .style=${style} data-key=${number <= LAST_DIGIT ? number : nothing}><span class="unseen"
        >${this.#words.meld(number)}: ${tileNames(meld, this.viewer)}. ${note}</span
        ><span class="okey-meld" aria-hidden="true">${tiles}</span
        ><span class="number" aria-hidden="true">${badge}</span></button>`;
    });
  }

  /** `under` adds to each shelf. The tiles keep their size as others leave. */
  rackView(classes = "", under?: (shelf: readonly Place[]) => unknown): TemplateResult {
    const { shelves, shelving } = this.rack;
    return html`<div class="okey-rack ${classes}" role="group" aria-label=${this.#words.rack}
      aria-describedby="keys" data-roving .style=${fitting(shelves)}
      >${shelves.map(
        (shelf, index) =>
          html`<div class="okey-shelf">${repeat(
            shelf,
            (place, at) => (isHere(place) ? place.id : at),
            (place, at) => this.#placeView(place, index * (shelving.columns ?? 0) + at),
          )}${under?.(shelf)}</div>`,
      )}</div>`;
  }

  #placeView(place: Place, at: number): unknown {
    const { owner } = this;
    if (isHere(place)) {
      const { classes = "", note } = owner.look?.(place) ?? {};
      const among = (tiles: readonly Held[] = []) => tiles.some(({ id }) => id === place.id);
      return tileButton(place.code, this.viewer, {
        pick: place.id,
        drop: place.id,
        pressed: this.selection.picks.includes(place.id),
        classes: `${classes} ${among(owner.pending) ? "faded" : among(this.hinted) ? "hinted" : ""}`,
        note,
      });
    }
    if (!owner.slotName) return place ? nothing : html`<span class="okey-gap"></span>`;
    return html`<button type="button" class="tile slot" data-drop="slot:${at}"
      aria-label=${owner.slotName(at, true)}></button>`;
  }
}

function hasLanded(code: string, meld: readonly string[], before: readonly string[]): boolean {
  const count = (codes: readonly string[]): number =>
    codes.filter((other) => bare(other) === bare(code)).length;
  return !before.includes(code) && count(meld) > count(before);
}
