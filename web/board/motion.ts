// Lets the eye follow a move: tiles slide along the rack, and fly to where they have `.landed`.
import { reducedMotion } from "../base/surroundings.ts";
import { bare } from "./codes.ts";
import { centreOf, elementsIn, type Host, scaleOf } from "./host.ts";

const EASING = "cubic-bezier(.2,.7,.3,1)";
const SLIDE_MS = 220;
/** Less than this is only a selected tile settling back. */
const LEAST_PX = 9;

export class Motion {
  /** How long a flight takes. */
  duration = 320;
  /** For the next move: selects where its tiles come from, if that is not the rack. */
  source: string | undefined;
  /** For the next move: the ids of tiles that have made their journey by being dragged. */
  dragged: readonly string[] = [];
  #before: { id: string; code: string; centre: DOMPoint }[] | undefined;
  #rackTop = 0;
  #slides: Animation[] = [];

  constructor(readonly host: Host) {}

  /** Before a redraw that moves tiles. Measuring forces a layout, so other redraws go without. */
  measure(): void {
    if (reducedMotion.matches) return;
    this.#rackTop = this.#top;
    this.#before = elementsIn(this.host, "[data-pick]").map((tile) => {
      const { pick: id = "", code = "" } = tile.dataset;
      return { id, code: bare(code), centre: centreOf(tile) };
    });
  }

  /** After any redraw. */
  animate(): void {
    const before = this.#before;
    if (!before) return;
    for (const slide of this.#slides.splice(0)) slide.finish();
    const [source] = this.source ? elementsIn(this.host, this.source) : [];
    const rackShift = this.#top - this.#rackTop;
    for (const tile of elementsIn(this.host, "[data-pick]")) {
      const index = before.findIndex(({ id }) => id === tile.dataset.pick);
      const [old] = index < 0 ? [] : before.splice(index, 1);
      if (old && !this.dragged.includes(old.id)) this.#slide(tile, old.centre, rackShift);
      else if (!old && source) this.#fly(tile.firstElementChild as HTMLElement, centreOf(source));
    }
    for (const tile of elementsIn(this.host, ".landed")) {
      const old = before.find(({ code }) => code === bare(tile.dataset.tile ?? ""));
      if (source) this.#fly(tile, centreOf(source));
      else if (old && !this.dragged.includes(old.id)) this.#fly(tile, old.centre);
    }
    this.#before = this.source = undefined;
    this.dragged = [];
  }

  get #top(): number {
    return elementsIn(this.host, ".okey-rack")[0]?.getBoundingClientRect().top ?? 0;
  }

  #slide(tile: HTMLElement, from: DOMPoint, rackShift: number): void {
    const [to, scale] = [centreOf(tile), scaleOf(tile)];
    const [x, y] = [(from.x - to.x) / scale, (from.y + rackShift - to.y) / scale];
    if (Math.hypot(x, y) < LEAST_PX) return;
    const translate = [`${x}px ${y}px`, "0 0"];
    this.#slides.push(tile.animate({ translate }, { duration: SLIDE_MS, easing: EASING }));
  }

  /** A copy travels above everything, where nothing clips it, while the tile itself stays unseen. */
  #fly(tile: HTMLElement, from: DOMPoint): void {
    const [sky] = elementsIn(this.host, ".flights");
    if (!sky || this.duration === 0) return;
    const [origin, scale] = [centreOf(sky), scaleOf(sky)];
    const translate = [from, centreOf(tile)].map(
      ({ x, y }) => `${(x - origin.x) / scale}px ${(y - origin.y) / scale}px`,
    );
    const copy = tile.cloneNode(true) as HTMLElement;
    copy.className = "okey-tile";
    copy.style.cssText = `--_fit: ${tile.offsetWidth}px`;
    tile.style.opacity = "0";
    sky.append(copy);
    copy.animate({ translate }, { duration: this.duration, easing: EASING }).onfinish = () => {
      copy.remove();
      tile.style.opacity = "";
    };
  }
}
