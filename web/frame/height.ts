import type { FollowMessage, HeightMessage } from "./messages.ts";

const SMALLER_TILES = [40, 34, 29, 24];
const TILE_WIDTH = "--okey-tile-width";

/** Tells the host the content's height. If the host does not follow it, shrinks the tiles to fit. */
export function fitHeight(content: HTMLElement): void {
  let followed = false;
  const height = (): number => Math.ceil(content.getBoundingClientRect().height);

  function fit(): void {
    content.style.removeProperty(TILE_WIDTH);
    // Only a height goes out, so any host may hear it.
    parent.postMessage({ okey: "height", v: 1, height: height() } satisfies HeightMessage, "*");
    for (const width of SMALLER_TILES) {
      if (followed || height() <= innerHeight) return;
      content.style.setProperty(TILE_WIDTH, `${width}px`);
    }
  }

  // Changing a size from inside the observer would raise an error.
  new ResizeObserver(() => setTimeout(fit)).observe(content);
  addEventListener("resize", fit);
  addEventListener("message", ({ source, data }: MessageEvent<FollowMessage | null>) => {
    if (source !== parent || data?.okey !== "follow" || followed) return;
    followed = true;
    fit();
  });
}
