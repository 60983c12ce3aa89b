// Two shelves of fixed places, any of which may be empty: the rack of a game.
import {
  type Held,
  HOLE,
  hold,
  isHere,
  type Place,
  Rack,
  type Shelves,
  type Shelving,
} from "./rack.ts";

/** A rack as it is stored. */
export interface StoredRack {
  /** A tile or a gap for each place on the two shelves. */
  rack?: (string | null)[];
  /** The tile that last stood in each place, in the order that they came or went. */
  places?: [at: number, code: string][];
}

function cheapest<T>(options: readonly T[], cost: (option: T) => number): T {
  return options.reduce((best, option) => (cost(option) < cost(best) ? option : best));
}

export class Slots implements Shelving {
  constructor(readonly columns: number) {}

  restore({ rack = [], places = [] }: StoredRack): Rack {
    const held = rack.map((code): Place => (code ? hold(code) : undefined));
    for (const [at, code] of places) held[at] = { ...hold(rack[at] || code), away: !rack[at] };
    return new Rack(this, this.#halved(held));
  }

  /** Tries each way to share the groups, and the first of the loose tiles, between the shelves. */
  lay(all: readonly Held[][]): Shelves {
    const { columns } = this;
    const groups = all.slice(0, -1);
    const loose = (all.at(-1) ?? []).filter(isHere);
    const ways = [...all.keys()].reverse().flatMap((split) =>
      Array.from({ length: loose.length + 1 }, (_, lent) => {
        const shelves = [
          [...groups.slice(0, split), loose.slice(0, lent)],
          [...groups.slice(split), loose.slice(lent)],
        ].map((shelf) => shelf.filter((group) => group.length > 0));
        const [top, bottom] = shelves.map((shelf) => {
          const spare = columns - shelf.flat().length;
          return spare < 0 ? Infinity : Math.max(0, shelf.length - 1 - spare);
        });
        // A missing gap is worse than any number of loose tiles on the top shelf.
        return { shelves, cost: (top + bottom) * columns + lent };
      }),
    );
    const { shelves, cost } = cheapest(ways, (way) => way.cost);
    if (cost === Infinity) return this.#halved([...groups.flat(), ...loose]);
    return shelves.map((shelf) => {
      const spare = columns - shelf.flat().length;
      return this.#shelf(
        shelf.flatMap((group, at) => (at < spare ? [...group, undefined] : group)),
      );
    });
  }

  /** It stands apart, at the far end. In mid-turn it spares the places of tiles just played. */
  admit(shelves: Shelves, tile: Held, exchanged: Held | undefined): Shelves {
    const places = shelves.flat();
    const free = [...places.keys()].filter((at) => !isHere(places[at])).reverse();
    const cost = (at: number): number => {
      const [shelf, column] = [shelves[Math.floor(at / this.columns)], at % this.columns];
      const crowded = isHere(shelf[column - 1]) || isHere(shelf[column + 1]);
      return 2 * ((exchanged && places[at]?.since) || 0) + Number(crowded);
    };
    places[cheapest(free, cost)] = tile;
    return this.#halved(places);
  }

  /** The shelf that has grown gives up gaps. With none left, its tiles go where the others were. */
  settle(shelves: Shelves, moved: readonly Held[], ontoTile: boolean): Shelves {
    const evicted: Held[] = [];
    const trimmed = shelves.map(([...shelf]) => {
      const cost = (at: number): number => {
        const place = shelf[at];
        const along = at - shelf.indexOf(moved[0]);
        const distance = along < 0 ? -along : Math.max(0, along - 2 * moved.length + 1);
        if (isHere(place)) return (moved.includes(place) ? 300 : 200) + distance;
        if (!ontoTile) return distance;
        // Tiles put among others close their own hole first, and a gap between groups goes last.
        const parts = isHere(shelf[at - 1]) && isHere(shelf[at + 1]);
        return place === HOLE ? -1 : (parts ? 100 : 0) + distance;
      };
      while (shelf.length > this.columns)
        evicted.push(...shelf.splice(cheapest([...shelf.keys()], cost), 1).filter(isHere));
      return shelf;
    });
    return trimmed.map((shelf) => shelf.map((place) => (place === HOLE ? evicted.shift() : place)));
  }

  #shelf(places: readonly Place[]): Place[] {
    return Array.from({ length: this.columns }, (_, at) => places[at]);
  }

  #halved(places: readonly Place[]): Shelves {
    return [this.#shelf(places), this.#shelf(places.slice(this.columns))];
  }
}

export function stored({ places }: Rack): StoredRack {
  const used = places.flatMap((tile, at) => (tile ? [{ ...tile, at }] : []));
  return {
    rack: places.map((place) => (isHere(place) ? place.code : null)),
    places: used.sort((a, b) => a.since - b.since).map(({ at, code }) => [at, code]),
  };
}
