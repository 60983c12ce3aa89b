// The sizes of tiles: plain lengths, and melds as large as the felt has room for.

import type { ReactiveController } from "lit";
import { tracked } from "../../../base/tracked.ts";
import type { OkeyWidget } from "../../../element/widget.ts";

const MELD_TILE_PX = [40, 36, 32, 29, 26, 24, 22, 20, 18];
/** A meld that has lost no more than its margin is still in sight. */
const CUT_PX = 6;

// Left as formulas, these would be worked out afresh a dozen times for each tile at every redraw.
for (const name of ["--_pile", "--_pitch"]) {
  try {
    CSS.registerProperty({ name, syntax: "<length>", inherits: true, initialValue: "0px" });
  } catch {
    // An older browser, or a second copy of this script: the table is only slower.
  }
}

export class Sizes implements ReactiveController {
  /** How many melds are cut off, where even the smallest tiles do not fit. */
  @tracked meldsBelow = 0;
  readonly #resizing = new ResizeObserver(() => this.#fit(0));
  #melds: HTMLElement | null = null;
  #tiles = 0;
  #step = 0;

  constructor(readonly host: OkeyWidget) {
    host.addController(this);
  }

  hostUpdated(): void {
    const melds = this.host.root.querySelector<HTMLElement>(".melds");
    const tiles = melds?.querySelectorAll(".okey-tile").length ?? 0;
    if (melds !== this.#melds) {
      this.#melds = melds;
      this.#resizing.disconnect();
      melds?.addEventListener("scroll", () => this.#countBelow());
      if (melds) this.#resizing.observe(melds, { box: "border-box" });
    } else if (tiles !== this.#tiles) this.#fit(tiles > this.#tiles ? this.#step : 0);
    this.#tiles = tiles;
  }

  /** Each try costs a layout, so a table that has only grown goes on from its present size. */
  #fit(from: number): void {
    const melds = this.#melds;
    if (!melds) return;
    for (let step = from; step < MELD_TILE_PX.length; step++) {
      this.#step = step;
      melds.style.setProperty("--_fit", `min(${MELD_TILE_PX[step]}px, var(--_pile))`);
      if (melds.scrollHeight <= melds.clientHeight) break;
    }
    this.#countBelow();
  }

  #countBelow(): void {
    const melds = [...(this.#melds?.querySelectorAll(".meld") ?? [])];
    const foot = (this.#melds?.getBoundingClientRect().bottom ?? 0) + CUT_PX;
    this.meldsBelow = melds.filter((meld) => meld.getBoundingClientRect().bottom > foot).length;
  }

  showRest(): void {
    this.#melds?.scrollBy({ top: this.#melds.clientHeight * 0.8 });
  }
}
