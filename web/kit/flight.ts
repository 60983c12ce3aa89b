import type { ReactiveController } from "lit";
import { bare } from "./codes.ts";
import type { OkeyWidget } from "./widget.ts";

const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/** Flies each tile that leaves the rack to its `.landed` twin, so the eye can follow a move. */
export class Flight implements ReactiveController {
  /** A dragged tile has made the journey already. */
  dragged = false;
  readonly #host: OkeyWidget;
  #held: [HTMLElement, DOMRect][] = [];

  constructor(host: OkeyWidget) {
    this.#host = host;
    host.addController(this);
  }

  hostUpdate(): void {
    const tiles = this.#host.root.querySelectorAll<HTMLElement>("[data-pick]");
    this.#held = [...tiles].map((tile) => [tile, tile.getBoundingClientRect()]);
  }

  hostUpdated(): void {
    const gone = this.#held.filter(([tile]) => !tile.isConnected);
    if (gone.length === 0) return;
    const landed = this.#host.root.querySelectorAll<HTMLElement>(".landed");
    for (const tile of this.dragged || stillness.matches ? [] : landed) {
      const from = gone.find(([old]) => old.dataset.code === bare(tile.dataset.tile ?? ""))?.[1];
      if (!from) continue;
      const to = tile.getBoundingClientRect();
      tile.animate(
        { translate: [`${from.left - to.left}px ${from.top - to.top}px`, "0 0"], zIndex: [5, 5] },
        { duration: 320, easing: "cubic-bezier(.2,.7,.3,1)" },
      );
    }
    this.dragged = false;
  }
}
