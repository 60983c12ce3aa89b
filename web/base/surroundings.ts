// What a widget takes from the page around it: the theme, motion, and nearness to the screen.

const systemDark = matchMedia("(prefers-color-scheme: dark)");
export const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
const followers = new Set<() => void>();

function notify(): void {
  for (const follower of followers) follower();
}

systemDark.addEventListener("change", notify);
new MutationObserver(notify).observe(document, {
  subtree: true,
  attributeFilter: ["lang", "data-md-color-scheme"],
});

/** Calls back whenever the page's language or theme may have changed. Returns how to stop. */
export function followPage(follower: () => void): () => void {
  followers.add(follower);
  return () => followers.delete(follower);
}

export function isDark(element: Element): boolean {
  const theme = element.getAttribute("theme");
  if (theme === "dark" || theme === "light") return theme === "dark";
  const scheme = element.closest("[data-md-color-scheme]")?.getAttribute("data-md-color-scheme");
  return scheme ? scheme === "slate" : systemDark.matches;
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
