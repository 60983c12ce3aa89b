// Keeps the melds spread over the room that the felt has for them.

import { Part, tracked } from "../../../element/part.ts";
import { type Arrangement, type Meld, type Space, Spread } from "./spread.ts";

/** A meld that has lost no more than its mat is still in sight. */
const CUT_PX = 4;
const MEASURED = [".centre", '[data-seat="4"]', ".message", ".stock .stack-of"];

// Left as formulas, these would be worked out afresh a dozen times for each tile at every redraw.
for (const name of ["--_pile", "--_pitch"]) {
  try {
    CSS.registerProperty({ name, syntax: "<length>", inherits: true, initialValue: "0px" });
  } catch {
    // An older browser, or a second copy of this script: the table is only slower.
  }
}

export interface Layout {
  /** Sizes the tiles and their mats. */
  style: string;
  /** Of each meld. */
  spots: { left: number; top: number }[];
  /** How many melds are cut off, where even the smallest tiles do not fit. */
  hidden: number;
}

export class Spreading extends Part {
  @tracked private space: Space | undefined;
  /** Less than that of the space while a long message or the coach's card borrows some. */
  @tracked private height = 0;
  @tracked private scrolled = 0;
  readonly #resizing = new ResizeObserver(() => this.#measure());
  #area: HTMLElement | null = null;
  #arranged: Arrangement | undefined;
  #followed: Element | null = null;

  hostUpdated(): void {
    const area = this.host.root.querySelector<HTMLElement>(".melds");
    if (area !== this.#area) {
      this.#area = area;
      this.scrolled = 0;
      this.#resizing.disconnect();
      area?.addEventListener("scroll", () => (this.scrolled = area.scrollTop));
      if (area) this.#resizing.observe(area);
    }
    // The meld that a move or the coach points to is brought into sight.
    const meld = area?.querySelector(".landed, .hinted, .taker")?.closest<HTMLElement>(".meld");
    if (meld && meld !== this.#followed && this.host.root.querySelector(".more"))
      area?.scrollTo({ top: meld.offsetTop - (this.height - meld.offsetHeight) / 2 });
    this.#followed = meld ?? null;
  }

  #measure(): void {
    const area = this.#area;
    const part = (selector: string) => this.host.root.querySelector<HTMLElement>(selector);
    const [centre, west, message, pile] = MEASURED.map(part);
    if (!area?.clientWidth || !centre || !west || !message || !pile) return;
    const isBelow = message.offsetTop > centre.offsetTop + centre.offsetHeight;
    const usual = Number.parseFloat(getComputedStyle(message).minHeight);
    const height = centre.offsetHeight + (isBelow ? message.offsetHeight - Math.round(usual) : 0);
    const ample = Math.ceil(Number.parseFloat(getComputedStyle(pile).width));
    const abreast = west.offsetTop < centre.offsetTop;
    this.space = { width: area.clientWidth, height, ample, abreast };
    this.height = area.clientHeight;
  }

  /** Nothing until the felt has been measured. */
  layOut(melds: readonly Meld[]): Layout | undefined {
    const { space, height, scrolled } = this;
    if (!space) return undefined;
    const spread = new Spread(melds, space);
    this.#arranged = spread.arrange(this.#arranged);
    const { rows } = this.#arranged;
    const size = spread.squeezed(this.#arranged, height);
    const tall = spread.rowHeight(size);
    const pitch = Math.max(tall, height / rows.length);
    const spots: Layout["spots"] = [];
    for (const [at, row] of rows.entries()) {
      const top = at * pitch + (pitch - tall) / 2;
      for (const [index, left] of spread.lefts(row, size)) spots[index] = { left, top };
    }
    const hidden = spots.filter(
      ({ top }) => top < scrolled - CUT_PX || top + tall > scrolled + height + CUT_PX,
    );
    return { style: `--_fit:${size}px;--_mat:${spread.mat}px`, spots, hidden: hidden.length };
  }

  /** From the last rows it goes back to the first. */
  showMore(): void {
    const area = this.#area;
    if (!area) return;
    const isAtEnd = area.scrollTop + area.clientHeight >= area.scrollHeight - CUT_PX;
    const row = area.querySelector<HTMLElement>(".meld")?.offsetHeight ?? 0;
    const page = Math.max(row, area.clientHeight - row);
    area.scrollTo({ top: isAtEnd ? 0 : area.scrollTop + page });
  }
}
