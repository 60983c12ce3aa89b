// Widgets made from fields that came in an address, which anyone may have written.
import { TIED_TO_PAGE } from "#widgets/embedding";
import type { Fields } from "../links/link.ts";

/** Loads a widget's code, and gives those fields that are its attributes: never `onclick`. */
export async function attributesOf(widget: string, fields: Fields): Promise<Fields> {
  await import(`../widgets/${widget}/index.ts`);
  const element = customElements.get(`okey-${widget}`) as unknown as {
    observedAttributes: string[];
  };
  const known = element.observedAttributes.filter((name) => !TIED_TO_PAGE.includes(name));
  return Object.fromEntries(Object.entries(fields).filter(([name]) => known.includes(name)));
}
