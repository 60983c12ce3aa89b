import type { ReactiveControllerHost } from "lit";
import type { Language } from "../base/language.ts";

/** What a board needs of the element that draws it. */
export interface Host extends ReactiveControllerHost {
  readonly root: ShadowRoot;
  readonly language: Language;
  /** Says something to screen readers. */
  announce(text: string): void;
}

export function elementsIn(host: Host, selector: string): HTMLElement[] {
  return [...host.root.querySelectorAll<HTMLElement>(selector)];
}

/** How many of the screen's pixels one of the element's own takes, under any scale or zoom. */
export function scaleOf(element: HTMLElement): number {
  return element.getBoundingClientRect().width / element.offsetWidth || 1;
}

export function centreOf(element: Element): DOMPoint {
  const { x, y, width, height } = element.getBoundingClientRect();
  return new DOMPoint(x + width / 2, y + height / 2);
}
