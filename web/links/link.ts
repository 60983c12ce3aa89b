// A widget's fields as text, and links to the site's pages that carry them.

import type { Language } from "../base/language.ts";
import { siteRoot } from "../engine/site-root.ts";

/** Of links, as address.ts describes them. */
export const VERSION = 2;

/** Attribute values by name. A flag is the empty string. */
export type Fields = Record<string, string>;

/** Fields as a request takes them. */
export type Values = Record<string, unknown>;

declare global {
  interface Window {
    /** The site's address, in a copy of the runtime that has none of its pages. */
    okeySchool?: string;
  }
}

/** Request fields as attributes: structured values become JSON, and absent ones are left out. */
export function asFields(values: Values): Fields {
  return Object.fromEntries(
    Object.entries(values)
      .filter(([, value]) => value !== undefined && value !== null && value !== false)
      .map(([name, value]) => [
        name,
        value === true ? "" : typeof value === "string" ? value : JSON.stringify(value),
      ]),
  );
}

/** An `<okey-…>` element with these fields. */
export function createWidget(widget: string, values: Values): HTMLElement {
  const element = document.createElement(`okey-${widget}`);
  for (const [name, value] of Object.entries(asFields(values))) element.setAttribute(name, value);
  return element;
}

/** An attribute as a request takes it. */
export function structured<T = string>(text: string | null | undefined): T | undefined {
  try {
    return text && /^[[{]/.test(text) ? JSON.parse(text) : (text as T);
  } catch {
    return text as T;
  }
}

/** Digits as a number. Other text goes on as it is, for the engine to refuse in its own words. */
export function numeric<T extends string | number | undefined>(given: T) {
  return (/^\d+$/.test(String(given)) ? Number(given) : given) as number | Exclude<T, string>;
}

/** The text after the `#`. */
export function writeLink(fields: Fields): string {
  return `${new URLSearchParams({ v: String(VERSION), ...fields })}&end`;
}

/** The address of one of the site's pages, such as `tools/rack-lab/`, from wherever we run. */
export function pageLink(path: string, language: Language, fields?: Fields): string {
  const page = new URL(
    language === "en" ? path : `${language}/${path}`,
    window.okeySchool ?? siteRoot,
  );
  if (fields) page.hash = writeLink(fields);
  return page.href;
}
