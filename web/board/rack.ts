// The reader's own arrangement of their tiles, kept while tiles come and go.
import { bare } from "./codes.ts";

export interface Held {
  /** Tells twins apart. */
  readonly id: string;
  readonly code: string;
  /** Rises with each tile that comes or goes. */
  readonly since: number;
  /** It has left the rack, and its place is remembered in case it comes back. */
  readonly away?: boolean;
}

/** A tile, or a gap. */
export type Place = Held | undefined;
export type Shelves = readonly (readonly Place[])[];

/** How the shelves make room: `snug` ones close up, and `slots` have a fixed number of places. */
export interface Shelving {
  readonly columns?: number;
  /** Stands groups of tiles in order. The last group is the loose ones, which may be parted. */
  lay(groups: readonly Held[][]): Shelves;
  /** Finds a place for a new tile, which may have come in exchange for one that has just left. */
  admit(shelves: Shelves, tile: Held, exchanged: Held | undefined): Shelves;
  /** Makes the shelves fit again. Each tile that was `moved` has left a `HOLE`. */
  settle(shelves: Shelves, moved: readonly Held[], ontoTile: boolean): Shelves;
}

export const HOLE: Held = { id: "", code: "", since: 0, away: true };

let clock = 0;

export function hold(code: string): Held {
  return { id: `tile:${++clock}`, code: bare(code), since: clock };
}

export function isHere(place: Place): place is Held & { away?: false } {
  return place !== undefined && !place.away;
}

export function codesOf(tiles: readonly Held[]): string[] {
  return tiles.map((tile) => tile.code);
}

export function replaced(shelves: Shelves, old: Held, tile: Place): Shelves {
  return shelves.map((shelf) => shelf.map((place) => (place === old ? tile : place)));
}

/** Takes out of `pool` the first tile for each code. */
export function draw(pool: Held[], codes: readonly string[]): Held[] {
  return codes.flatMap((code) => {
    const index = pool.findIndex((tile) => tile.code === bare(code));
    return index < 0 ? [] : pool.splice(index, 1);
  });
}

/** Immutable, so that an old rack can be kept for undo. */
export class Rack {
  constructor(
    readonly shelving: Shelving,
    readonly shelves: Shelves,
  ) {}

  static of(shelving: Shelving, groups: readonly (readonly string[])[] = [[]]): Rack {
    return new Rack(shelving, shelving.lay(groups.map((group) => group.map(hold))));
  }

  get places(): Place[] {
    return this.shelves.flat();
  }

  get tiles(): Held[] {
    return this.places.filter(isHere);
  }

  get codes(): string[] {
    return codesOf(this.tiles);
  }

  /** The tiles whose places are remembered, the last to leave first. */
  get absent(): Held[] {
    const absent = this.places.flatMap((place) => (place?.away ? [place] : []));
    return absent.sort((a, b) => b.since - a.since);
  }

  /** Each row of tiles that stand side by side. */
  get groups(): Held[][] {
    const { columns } = this.shelving;
    const groups: Held[][] = [[]];
    for (const [at, place] of this.places.entries()) {
      if (!place || (columns && (place.away || at % columns === 0))) groups.push([]);
      if (isHere(place)) groups[groups.length - 1].push(place);
    }
    return groups.filter((group) => group.length > 0);
  }

  indexOf(id: string): number {
    return this.places.findIndex((place) => isHere(place) && place.id === id);
  }

  /** Those of the tiles named that are on the rack, in the order named. */
  find(ids: readonly string[]): Held[] {
    return ids.flatMap((id) => this.places[this.indexOf(id)] ?? []);
  }

  /** Comes to hold `codes`. Of twins, one that was `played` leaves, or else the newer. */
  holding(codes: readonly string[], played: readonly Held[] = []): Rack {
    const rank = ({ id, since }: Held): number =>
      played.some((tile) => tile.id === id) ? clock + 1 : since;
    const leaving = this.tiles.sort((a, b) => rank(a) - rank(b));
    const coming = codes.filter((code) => draw(leaving, [code]).length === 0);
    let { shelves, absent } = this;
    const left = leaving.map((tile) => {
      const gone = { ...tile, since: ++clock, away: true };
      shelves = replaced(shelves, tile, gone);
      return gone;
    });
    // Those with a place of their own go first, before a newcomer can take it.
    const strangers = coming.filter((code) => {
      const [own] = draw(absent, [code]);
      if (own) shelves = replaced(shelves, own, hold(code));
      return !own;
    });
    for (const code of strangers) shelves = this.shelving.admit(shelves, hold(code), left.pop());
    return this.#settled(shelves);
  }

  /** Every tile that it has had, except these. For tiles that never go further than the felt. */
  without(tiles: readonly Held[]): Rack {
    const mark = (place: Place): Place =>
      place && { ...place, away: tiles.some(({ id }) => id === place.id) };
    return this.#settled(this.shelves.map((shelf) => shelf.map(mark)));
  }

  /** Stands the tiles as these groups. Any that the groups leave out join the last. */
  arranged(groups: readonly (readonly string[])[]): Rack {
    const pool = this.tiles;
    const drawn = groups.map((group) => draw(pool, group));
    return this.#laid([...drawn.slice(0, -1), [...(drawn.at(-1) ?? []), ...pool]]);
  }

  /** Makes a group of some tiles, ahead of all others. */
  gathering(tiles: Held[]): Rack {
    const others = this.groups.map((group) => group.filter((tile) => !tiles.includes(tile)));
    return this.#laid([tiles, ...others]);
  }

  /** Puts tiles in a gap, or in the place of a tile, which gives way toward where they were. */
  moving(tiles: readonly Held[], to: number): Rack {
    const { places, shelving } = this;
    const target = places[to];
    const isMoved = (place: Place): boolean => tiles.some((tile) => tile === place);
    if (tiles.length === 0 || !(to in places) || isMoved(target)) return this;
    let at = 0;
    const shelves = this.shelves.map((shelf) => {
      const alongside = !shelving.columns || shelf.includes(tiles[0]);
      const after = isHere(target) && alongside && places.indexOf(tiles[0]) < to;
      return shelf.flatMap((place) => {
        if (at++ === to) return after ? [place, ...tiles] : [...tiles, place];
        return [isMoved(place) ? HOLE : place];
      });
    });
    return this.#settled(shelves, tiles, isHere(target));
  }

  /** Moves a tile one place along. Only among slots is a gap a place to go to. */
  nudging(tile: Held, step: number): Rack {
    const { places, tiles } = this;
    const neighbour = tiles[tiles.indexOf(tile) + step];
    if (this.shelving.columns) return this.moving([tile], places.indexOf(tile) + step);
    return neighbour ? this.moving([tile], places.indexOf(neighbour)) : this;
  }

  #settled(shelves: Shelves, moved: readonly Held[] = [], ontoTile = false): Rack {
    return new Rack(this.shelving, this.shelving.settle(shelves, moved, ontoTile));
  }

  #laid(groups: Held[][]): Rack {
    const loose = [...(groups.at(-1) ?? []), ...this.absent];
    return new Rack(this.shelving, this.shelving.lay([...groups.slice(0, -1), loose]));
  }
}

/** The style that sizes a rack's tiles so that its longest shelf fits. A gap is a third of a tile. */
export function fitting(shelves: Shelves): string {
  const widths = shelves.map((shelf) => shelf.reduce((sum, tile) => sum + (tile ? 1 : 1 / 3), 0));
  return `--_slots:${Math.max(8, ...widths)}`;
}
