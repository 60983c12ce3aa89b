// An exercise inside another widget, such as a puzzle or a round of practice.
import { asFields } from "../../links/link.ts";

/** A new element each time, so nothing of the last one lingers. None if its code cannot be had. */
export async function exerciseElement(
  fields: Record<string, unknown>,
): Promise<HTMLElement | undefined> {
  const code = Promise.all([import("./all-parts.ts"), import("./index.ts")]);
  if (!(await code.catch(() => undefined))) return undefined;
  const element = document.createElement("okey-exercise");
  for (const [name, value] of Object.entries(asFields(fields))) element.setAttribute(name, value);
  return element;
}

/** The attributes that follow the outer widget: a shadow root hides the page's theme. */
export function withTheme(element: HTMLElement, dark: boolean, next: string): HTMLElement {
  const wanted = { theme: dark ? "dark" : "light", next };
  for (const [name, value] of Object.entries(wanted)) {
    if (element.getAttribute(name) !== value) element.setAttribute(name, value);
  }
  return element;
}
