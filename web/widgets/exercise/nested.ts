// An exercise inside another widget, such as a puzzle or a round of practice.
import { asFields } from "../../kit/link.ts";
import "./index.ts";

/** It is a new element each time, so that nothing of the last exercise lingers. */
export function exerciseElement(fields: Record<string, unknown>): HTMLElement {
  const element = document.createElement("okey-exercise");
  for (const [name, value] of Object.entries(asFields(fields))) element.setAttribute(name, value);
  return element;
}

/** The attributes that follow the outer widget: a shadow root hides the page's theme. */
export function dress(element: HTMLElement, dark: boolean, next: string): HTMLElement {
  const wanted = { theme: dark ? "dark" : "light", next };
  for (const [name, value] of Object.entries(wanted)) {
    if (element.getAttribute(name) !== value) element.setAttribute(name, value);
  }
  return element;
}
