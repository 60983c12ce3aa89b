import { centreOf, scaleOf } from "./host.ts";

/** Less movement than this is a tap by an unsteady finger. */
const SLACK_PX = 7;

/** Bare wood on a shelf stands for the place nearest to it, which may be a dragged tile's own. */
function placeAt(under: Element, x: number): HTMLElement | undefined {
  const shelf = under.closest<HTMLElement>(".okey-shelf");
  const place = under.closest<HTMLElement>("[data-drop]") ?? undefined;
  if (place || !shelf) return place;
  const along = (x - shelf.getBoundingClientRect().x) / scaleOf(shelf);
  const distance = (tile: HTMLElement): number =>
    Math.abs(tile.offsetLeft + tile.offsetWidth / 2 - along);
  const places = [...shelf.querySelectorAll<HTMLElement>("[data-drop]")];
  return places.sort((a, b) => distance(a) - distance(b))[0];
}

/** Chrome has `translate` from version 104. Before that, the move replaces the tile's own transform. */
function shift({ style }: HTMLElement, ...by: string[]): void {
  if (CSS.supports("translate", "0")) style.translate = by.join(" ");
  else Object.assign(style, { transition: "none", transform: by[0] ? `translate(${by})` : "" });
}

/** Carries tiles with the pointer, marks the `data-drop` under it, and reports where it let go. */
export function followDrag(
  start: PointerEvent,
  root: ShadowRoot,
  tiles: readonly HTMLElement[],
  release: (end: PointerEvent, place: HTMLElement | undefined) => void,
): void {
  const listening = new AbortController();
  const origins = tiles.map(centreOf);
  let pointer = start;
  let frame = 0;
  let place: HTMLElement | undefined;

  /** Measured afresh in every frame, since anything around the tiles may scroll meanwhile. */
  function carry(): void {
    const [x, y] = [pointer.clientX - start.clientX, pointer.clientY - start.clientY];
    for (const [index, tile] of tiles.entries()) {
      tile.toggleAttribute("data-dragged", true);
      shift(tile);
      const [origin, home] = [origins[index], centreOf(tile)];
      const scale = scaleOf(tile.parentElement ?? tile);
      shift(tile, `${(origin.x + x - home.x) / scale}px`, `${(origin.y + y - home.y) / scale}px`);
    }
    place?.removeAttribute("data-over");
    const under = root.elementFromPoint(pointer.clientX, pointer.clientY);
    place = under && root.contains(under) ? placeAt(under, pointer.clientX) : undefined;
    place?.toggleAttribute("data-over", true);
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(carry);
  }

  function follow(event: PointerEvent): void {
    if (event.pointerId !== start.pointerId) return;
    pointer = event;
    const distance = Math.hypot(event.clientX - start.clientX, event.clientY - start.clientY);
    if (frame || distance > SLACK_PX) carry();
    if (event.type === "pointermove") return;
    listening.abort();
    cancelAnimationFrame(frame);
    place?.removeAttribute("data-over");
    for (const tile of tiles) {
      tile.removeAttribute("data-dragged");
      shift(tile);
    }
    if (frame && event.type === "pointerup") release(event, place);
  }

  for (const type of ["pointermove", "pointerup", "pointercancel"] as const)
    addEventListener(type, follow, { signal: listening.signal });
}

/** Lets the top tile of a pile be carried to the rack. `arrive` hears the `data-drop` there. */
export function dragToRack(
  start: PointerEvent,
  root: ShadowRoot,
  arrive: (to?: string) => unknown,
) {
  const tile = (start.currentTarget as Element).querySelector<HTMLElement>(".top");
  if (!tile || start.button !== 0) return;
  followDrag(start, root, [tile], (_, to) => to?.closest(".okey-rack") && arrive(to.dataset.drop));
}
