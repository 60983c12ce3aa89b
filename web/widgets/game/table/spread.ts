// Where each meld lies on the felt. Melds lie in rows: West's from the left edge, East's from the
// right, and between them North's from the top and the reader's from the bottom.

import { sum } from "../../../base/numbers.ts";

export interface Meld {
  seat: number;
  tiles: number;
}

/** In pixels, like every length here. */
export interface Space {
  width: number;
  height: number;
  /** A width of tile that is used wherever the melds have room for it. */
  ample: number;
  /** The three opponents sit side by side along the top, as on an upright phone. */
  abreast: boolean;
}

/** The melds of each row by their index, in the order that they came to it. */
type Rows = number[][];

export interface Arrangement {
  spread: Spread;
  rows: Rows;
  /** The width of a tile. */
  size: number;
}

const [SOUTH, EAST, NORTH, WEST] = [1, 2, 3, 4];
/** Of a tile's width. Below the least, the felt scrolls. */
const TILE = { least: 18, most: 52, height: 1.38 };
/** What a meld takes beyond its tiles: its mat, and the gap to the next. */
const MARGIN = { x: 10, y: 6 };
/** The squares of a tile's width that a busy table covers. Tiles begin so small, and seldom shrink. */
const BUSY_TABLE = 110;
/** Melds are laid out afresh only if staying in place leaves their tiles less than this share. */
const TOLERANCE = 0.94;
/** A seat's pairs share a row with its runs and sets only as a last resort, and then follow them. */
const MIXING = 10_000;

function isPair({ tiles }: Meld): boolean {
  return tiles === 2;
}

export class Spread {
  constructor(
    readonly melds: readonly Meld[],
    readonly space: Space,
  ) {}

  /** How many times its least size a mat is. A large felt affords wider ones. */
  get mat(): number {
    return Math.max(
      1,
      Math.floor(2 * Math.min(this.space.width / 400, this.space.height / 200)) / 2,
    );
  }

  rowHeight(size: number): number {
    return size * TILE.height + MARGIN.y * this.mat;
  }

  /** The rows, as near to the `earlier` ones as room allows, and the width of a tile. */
  arrange(earlier?: Arrangement): Arrangement {
    const { width, height, ample } = this.space;
    const longest = Math.max(...this.melds.map(({ tiles }) => tiles), 1);
    const busy = Math.max(ample, Math.sqrt((width * height) / BUSY_TABLE));
    const whole = (width - MARGIN.x * this.mat) / longest;
    const most = Math.max(1, Math.floor(Math.min(busy, TILE.most, whole)));
    if (!earlier || !this.#continues(earlier.spread)) return this.#afresh(most);
    const { melds, space } = earlier.spread;
    // Most moves leave every meld where it is, and need no search.
    if (space.height === height && melds.length <= this.melds.length && earlier.size <= most) {
      const rows = this.#filled(earlier.rows, earlier.size);
      if (rows) return { spread: this, rows, size: earlier.size };
    }
    const fresh = this.#afresh(most);
    const kept = earlier.rows.map((row) => row.filter((index) => index < this.melds.length));
    if (kept.flat().length === 0) return fresh;
    const room = Math.max(height, fresh.rows.length * this.rowHeight(fresh.size));
    const own = kept.findIndex((row) => row.some((index) => this.melds[index].seat === SOUTH));
    for (let size = most; size >= Math.max(fresh.size * TOLERANCE, TILE.least); size--) {
      const spare = Math.floor(room / this.rowHeight(size) + 0.001) - kept.length;
      if (spare < 0) continue;
      // New rows open above the reader's, which stay at the bottom.
      const taller = [...kept];
      taller.splice(own < 0 ? kept.length : own, 0, ...Array(spare).fill([]));
      const rows = this.#filled(taller, size);
      if (rows) return { spread: this, rows, size };
    }
    return fresh;
  }

  /** With the largest tiles that fit, or else with more rows than the felt shows. */
  #afresh(size: number, extra = 0): Arrangement {
    const bare: Rows = Array(Math.floor(this.space.height / this.rowHeight(size)) + extra).fill([]);
    const rows = this.#filled(bare, size) ?? this.#filled(bare, size, true);
    if (rows) return { spread: this, rows, size };
    return size > TILE.least ? this.#afresh(size - 1) : this.#afresh(size, extra + 1);
  }

  /** Whether it is a later or an earlier state of the same table, on a felt of the same shape. */
  #continues({ melds, space }: Spread): boolean {
    const isSameShape = space.width === this.space.width && space.abreast === this.space.abreast;
    return isSameShape && melds.every(({ seat }, at) => seat === (this.melds[at]?.seat ?? seat));
  }

  /** The size of tile at which some rows fit a lesser height. */
  squeezed({ rows, size }: Arrangement, height: number): number {
    const fitting = Math.floor((height / rows.length - MARGIN.y * this.mat) / TILE.height);
    return Math.min(size, Math.max(TILE.least, fitting));
  }

  /** The left edge of each meld of a row, by its index. */
  lefts(row: readonly number[], size: number): Map<number, number> {
    const { width, abreast } = this.space;
    const pairsLast = [...row].sort((a, b) => +isPair(this.melds[a]) - +isPair(this.melds[b]));
    const of = (seat: number) => pairsLast.filter((index) => this.melds[index].seat === seat);
    const [west, between, east] = [of(WEST), [...of(NORTH), ...of(SOUTH)], of(EAST).reverse()];
    const eastEdge = width - this.#width(east, size);
    // Where a usual opening, or one meld of a column, would be centred.
    const indent = width / 2 - size * (abreast && of(NORTH).length > 0 ? 2 : 8);
    const start = Math.min(indent, eastEdge - this.#width(between, size));
    const from = (left: number, group: number[]) =>
      group.map((index, at) => [index, left + this.#width(group.slice(0, at), size)] as const);
    const middle = from(Math.max(start, this.#width(west, size)), between);
    return new Map([...from(0, west), ...middle, ...from(eastEdge, east)]);
  }

  #width(group: readonly number[], size: number): number {
    return sum(group.map((index) => this.melds[index].tiles * size + MARGIN.x * this.mat));
  }

  /** A seat that faces the whole width fills rows, and the others stack their melds in columns. */
  #fillsRows(seat: number): boolean {
    return seat === SOUTH || (seat === NORTH && !this.space.abreast);
  }

  /** Adds the melds that the rows lack or have no more room for. Nothing if one finds no place. */
  #filled(given: Rows, size: number, tightly = false): Rows | undefined {
    const { melds } = this;
    if (this.#width([...melds.keys()], size) > given.length * this.space.width) return undefined;
    const rows = given.map((row) =>
      row.filter((_, at) => this.#width(row.slice(0, at + 1), size) <= this.space.width),
    );
    const urgency = ({ seat, tiles }: Meld): number => tiles + (this.#fillsRows(seat) ? 100 : 0);
    const waiting = [...melds.keys()].filter((index) => !rows.flat().includes(index));
    for (const index of waiting.sort((a, b) => urgency(melds[b]) - urgency(melds[a]))) {
      const costs = rows.map((_, at) => this.#cost(rows, at, index, size, tightly));
      const least = Math.min(...costs);
      if (least === Infinity) return undefined;
      rows[costs.indexOf(least)].push(index);
    }
    return rows;
  }

  /** How far from its owner a meld would lie in a row, and push others. `tightly`, fuller is better. */
  #cost(rows: Rows, at: number, index: number, size: number, tightly: boolean): number {
    const { melds, space } = this;
    const { seat } = melds[index];
    const row = rows[at];
    const own = (some: number[] = []): number[] => some.filter((each) => melds[each].seat === seat);
    if (row.length > 0 && this.#width([...row, index], size) > space.width) return Infinity;
    const last = rows.length - 1;
    const home = seat === SOUTH ? last : seat === NORTH || space.abreast ? 0 : last / 2;
    const isCutOff = at !== home && own(rows[at + Math.sign(home - at)]).length === 0;
    if (this.#fillsRows(seat) && isCutOff) return Infinity;
    const mixes = own(row).some((other) => isPair(melds[other]) !== isPair(melds[index]));
    const distance = Math.abs(at - home) * this.rowHeight(size) + (mixes ? MIXING : 0);
    if (tightly) return distance - 4 * this.#width(row, size);
    const [before, after] = [this.lefts(row, size), this.lefts([...row, index], size)];
    const pushed = sum([...before].map(([other, x]) => Math.abs(x - (after.get(other) ?? x))));
    const inward = this.#fillsRows(seat) ? 0 : this.#width(own(row), size);
    return distance + 2 * inward + 4 * pushed;
  }
}
