// Light or dark. theme/partials/header.html applies the stored choice before the first paint.
const KEY = "okey.scheme";

export function offerScheme(): void {
  const button = document.querySelector("button.scheme");
  const { dataset } = document.body;
  const show = (dark: boolean): void => {
    dataset.mdColorScheme = dark ? "slate" : "default";
    button?.setAttribute("aria-pressed", String(dark));
  };
  show(dataset.mdColorScheme === "slate");
  // Phones turn dark in the evening. The page follows until the reader chooses.
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", ({ matches }) => {
    if (!dataset.schemeChosen) show(matches);
  });
  button?.addEventListener("click", () => {
    dataset.schemeChosen = "yes";
    const dark = dataset.mdColorScheme !== "slate";
    show(dark);
    try {
      localStorage.setItem(KEY, JSON.stringify({ v: 1, data: dark ? "dark" : "light" }));
    } catch {
      // With storage blocked, the choice lasts for this page.
    }
  });
}
