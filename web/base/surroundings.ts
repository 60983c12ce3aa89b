// What a widget takes from the page around it: the theme, motion, and nearness to the screen.

import { redrawWidgets } from "./changes.ts";

const systemDark = matchMedia("(prefers-color-scheme: dark)");
export const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

systemDark.addEventListener("change", redrawWidgets);
new MutationObserver(redrawWidgets).observe(document, {
  subtree: true,
  attributeFilter: ["lang", "theme", "data-md-color-scheme"],
});

/** A widget inside another takes the theme of that one. */
export function isDark(element: Element): boolean {
  const theme = element.getAttribute("theme");
  if (theme === "dark" || theme === "light") return theme === "dark";
  const root = element.getRootNode();
  const scheme = element.closest("[data-md-color-scheme]")?.getAttribute("data-md-color-scheme");
  if (scheme) return scheme === "slate";
  return root instanceof ShadowRoot ? isDark(root.host) : systemDark.matches;
}

/** Resolves once the element is near the screen and painted, or as soon as it is used. */
export function whenNear(element: Element): Promise<void> {
  return new Promise((resolve) => {
    const observer = new IntersectionObserver(
      (entries) => {
        if (!entries.some((entry) => entry.isIntersecting)) return;
        observer.disconnect();
        // The second frame begins only after the first has been painted.
        requestAnimationFrame(() => requestAnimationFrame(() => resolve()));
      },
      { rootMargin: "300px" },
    );
    observer.observe(element);
    element.addEventListener("click", () => resolve(), { once: true });
  });
}
