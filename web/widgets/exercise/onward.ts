/** Takes the reader to whatever follows an element on the page: the lesson's next words. */
export function goPast(element: Element): void {
  const next = (element.closest(".okey-block") ?? element).nextElementSibling;
  if (!(next instanceof HTMLElement)) return;
  const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
  next.tabIndex = -1;
  next.style.outline = "none";
  next.focus({ preventScroll: true });
  next.scrollIntoView({ behavior: still ? "instant" : "smooth", block: "start" });
}
