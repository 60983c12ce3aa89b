// The sizes of tiles: plain lengths, and melds as large as the felt has room for.
import type { ReactiveController } from "lit";
import type { OkeyWidget } from "../../../kit/widget.ts";

const MELD_TILE_PX = [40, 36, 32, 29, 26, 24, 22, 20, 18];

// Left as formulas, these would be worked out afresh a dozen times for each tile at every redraw.
for (const name of ["--_pile", "--_pitch"]) {
  try {
    CSS.registerProperty({ name, syntax: "<length>", inherits: true, initialValue: "0px" });
  } catch {
    // An older browser, or a second copy of this script: the table is only slower.
  }
}

export class Sizes implements ReactiveController {
  readonly #host: OkeyWidget;
  readonly #resizing = new ResizeObserver(() => this.#fit(0));
  #melds: HTMLElement | null = null;
  #tiles = 0;
  #step = 0;

  constructor(host: OkeyWidget) {
    this.#host = host;
    host.addController(this);
  }

  hostUpdated(): void {
    const melds = this.#host.root.querySelector<HTMLElement>(".melds");
    const tiles = melds?.querySelectorAll(".okey-tile").length ?? 0;
    if (melds !== this.#melds) {
      this.#melds = melds;
      this.#resizing.disconnect();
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
      if (melds.scrollHeight <= melds.clientHeight) return;
    }
  }
}
