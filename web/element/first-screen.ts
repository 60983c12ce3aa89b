// Where the first paint waits for a page's widgets, it waits only for those that it will show.

function farBelow(): Element[] {
  const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const isPainted = performance.getEntriesByType("paint").length > 0;
  // Any other visit may start lower down, where a late widget above would shift the text.
  if (isPainted || location.hash || visit?.type !== "navigate") return [];
  return [...document.querySelectorAll(".okey-block > :not(:defined)")].filter(
    (widget) => widget.getBoundingClientRect().top > 1.25 * innerHeight,
  );
}

const waiting = new Set(farBelow());
let queue = new Promise<void>((resolve) => requestAnimationFrame(() => resolve()));

/** Such a widget keeps its still picture until then. Each takes a task, so taps get in between. */
export function afterFirstPaint(widget: HTMLElement): Promise<void> | undefined {
  if (!waiting.delete(widget)) return undefined;
  // It is defined by now, but has no styles of its own yet.
  widget.style.display = "block";
  queue = queue
    .then(() => new Promise((resolve) => setTimeout(resolve, 1)))
    .then(() => void widget.style.removeProperty("display"));
  return queue;
}
