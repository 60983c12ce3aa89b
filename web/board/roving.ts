// A group of tiles marked `data-roving` is one tab stop, and the arrow keys move inside it.

const TILES = ":is(.tile, .meld)";
const STEPS: Record<string, readonly [x: number, y: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

function buttonsIn(group: Element): HTMLElement[] {
  return [...group.querySelectorAll<HTMLElement>(`button${TILES}:enabled`)];
}

/** Leaves one tab stop in each group: the focused button, else the last one used, else the first. */
export function keepTabStops(root: ShadowRoot): void {
  for (const group of root.querySelectorAll("[data-roving]")) {
    const buttons = buttonsIn(group);
    const stop =
      buttons.find((button) => button === root.activeElement) ??
      buttons.find((button) => button.getAttribute("tabindex") === "0") ??
      buttons[0];
    for (const button of buttons) {
      const index = button === stop ? "0" : "-1";
      // Setting `tabIndex`, even to the value that it has, makes Chromium lay the page out.
      if (button.getAttribute("tabindex") !== index) button.setAttribute("tabindex", index);
    }
  }
}

function nearestInRow(from: Element, buttons: HTMLElement[], way: number): HTMLElement | undefined {
  const start = from.getBoundingClientRect();
  const distances = buttons.map((button) => {
    const box = button.getBoundingClientRect();
    const down = (box.top - start.top) * way;
    return down > start.height / 2 ? down * 4 + Math.abs(box.left - start.left) : Infinity;
  });
  const least = Math.min(...distances);
  return least === Infinity ? undefined : buttons[distances.indexOf(least)];
}

export function moveFocus(event: KeyboardEvent): void {
  const from = event.target as HTMLElement;
  const group = from.closest("[data-roving]");
  const isModified = event.shiftKey || event.altKey || event.ctrlKey || event.metaKey;
  if (!group || !from.matches(TILES) || isModified) return;
  const buttons = buttonsIn(group);
  const step = STEPS[event.key];
  let next: HTMLElement | undefined;
  if (event.key === "Home") next = buttons[0];
  else if (event.key === "End") next = buttons.at(-1);
  else if (!step) return;
  else if (step[0]) next = buttons[buttons.indexOf(from) + step[0]];
  else next = nearestInRow(from, buttons, step[1]);
  event.preventDefault();
  next?.focus();
}
