// What widgets draw from and Lit cannot see: the page's language and theme, the engine's status
// and stored values. Each is read where it is drawn, and tells here that it may have changed.

export const redraws = new Set<() => void>();

export function redrawWidgets(): void {
  for (const redraw of redraws) redraw();
}
