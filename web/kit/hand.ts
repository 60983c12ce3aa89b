// The order of the tiles on a rack: the player's own, kept while tiles come and go.
import { html, nothing, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { bare } from "./codes.ts";
import { shelve } from "./views.ts";

/** What fits on a shelf of a 360 px phone. */
const SHELF_LENGTH = 11;

export interface Held {
  /** Tells twins apart; use it as the tile's `pick` and `drop` key. */
  readonly id: string;
  readonly code: string;
  /** It begins a group, so a gap comes before it. */
  readonly leads?: boolean;
}

let tilesMade = 0;

function hold(code: string, leads = false): Held {
  return { id: `tile:${++tilesMade}`, code: bare(code), leads };
}

/** Immutable, so that an old hand can be kept for undo. */
export class Hand {
  readonly shelves: readonly (readonly Held[])[];

  constructor(shelves: readonly (readonly Held[])[] = [[]]) {
    this.shelves = shelves;
  }

  static of(codes: readonly string[]): Hand {
    return Hand.grouped([codes]);
  }

  /** Gaps between the groups, and the shelves divided at a gap where both then fit. */
  static grouped(groups: readonly (readonly string[])[]): Hand {
    const tiles = groups.flatMap((group) => group.map((code, index) => hold(code, index === 0)));
    const even = shelve(tiles);
    const [cut] = tiles
      .flatMap((tile, index) => (tile.leads && index > 0 ? [index] : []))
      .filter((index) => Math.max(index, tiles.length - index) <= SHELF_LENGTH)
      .sort((a, b) => Math.abs(2 * a - tiles.length) - Math.abs(2 * b - tiles.length));
    return new Hand(cut && even.length > 1 ? [tiles.slice(0, cut), tiles.slice(cut)] : even);
  }

  get tiles(): Held[] {
    return this.shelves.flat();
  }

  get codes(): string[] {
    return this.tiles.map((tile) => tile.code);
  }

  find(id: string): Held | undefined {
    return this.tiles.find((tile) => tile.id === id);
  }

  /** The same order holding `codes`. Of twins the one `played` goes; a newcomer takes its place. */
  holding(codes: readonly string[], played: readonly string[] = []): Hand {
    const unmatched = codes.map(bare);
    const gone = new Set<Held>();
    const playedLast = (tile: Held): number => Number(played.includes(tile.id));
    for (const tile of this.tiles.sort((a, b) => playedLast(a) - playedLast(b))) {
      const index = unmatched.indexOf(tile.code);
      if (index < 0) gone.add(tile);
      else unmatched.splice(index, 1);
    }
    const shelves = this.shelves.map((shelf) =>
      shelf.flatMap((tile) =>
        gone.has(tile) ? unmatched.splice(0, 1).map((code) => hold(code, tile.leads)) : [tile],
      ),
    );
    if (unmatched.length === 0) return new Hand(shelves);
    return new Hand(shelve([...shelves.flat(), ...unmatched.map((code) => hold(code))]));
  }

  /** Puts tiles in the place of another, which gives way toward where they came from. */
  moving(ids: readonly string[], targetId: string): Hand {
    const order = this.tiles.map((tile) => tile.id);
    const target = this.find(targetId);
    if (!target || ids.includes(targetId)) return this;
    const moved = ids.flatMap((id) => this.find(id) ?? []);
    const after = order.indexOf(ids[0] ?? "") < order.indexOf(targetId);
    const block = (after ? [target, ...moved] : [...moved, target]).map((tile, index) => ({
      ...tile,
      leads: index === 0 && target.leads === true,
    }));
    const shelves = this.shelves.map((shelf) =>
      shelf.flatMap((tile) => (tile === target ? block : ids.includes(tile.id) ? [] : [tile])),
    );
    const overflows = shelves.some((shelf) => shelf.length > SHELF_LENGTH);
    return new Hand(overflows ? shelve(shelves.flat()) : shelves);
  }

  nudging(id: string, step: number): Hand {
    const neighbour = this.tiles[this.tiles.findIndex((tile) => tile.id === id) + step];
    return neighbour ? this.moving([id], neighbour.id) : this;
  }

  view(label: string, draw: (tile: Held) => unknown): TemplateResult {
    // Room for the gaps too; a rack of two shelves keeps one tile size as it empties.
    const slots = Math.max(
      this.shelves.length > 1 ? SHELF_LENGTH : 8,
      ...this.shelves.map(
        (shelf) => shelf.length + shelf.slice(1).filter((t) => t.leads).length / 3,
      ),
    );
    return html`<div class="okey-rack" role="group" aria-label=${label} aria-describedby="keys"
      data-roving .style=${`--_slots:${slots}`}>${this.shelves.map(
        (shelf) =>
          html`<div class="okey-shelf">${repeat(
            shelf,
            (tile) => tile.id,
            (tile, index) =>
              html`${tile.leads && index > 0 ? html`<span class="okey-gap"></span>` : nothing}${draw(tile)}`,
          )}</div>`,
      )}</div>`;
  }
}
