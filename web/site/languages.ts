/** A link to another language carries the position that the address holds at that moment. */
export function keepPositionAcrossLanguages(): void {
  const menu = document.querySelector("#languages");
  const update = (): void => {
    for (const link of menu?.querySelectorAll("a") ?? []) {
      link.search = location.search;
      link.hash = location.hash;
    }
  };
  menu?.addEventListener("beforetoggle", update);
  menu?.addEventListener("click", update);
}
