// Position links: `#v=1&rack=R4+R5&table=…`, with the same fields as a widget's attributes.
import { siteRoot } from "../engine/client.ts";
import type { Language } from "./language.ts";

export const VERSION = 1;
const LONGEST_LINK = 16_000;

/** Attribute values by name. A flag is the empty string. */
export type Fields = Record<string, string>;

export type Link = { fields: Fields } | { fault: "damagedLink" | "newerLink" };

/** The text after the `#`. */
export function writeLink(fields: Fields): string {
  return new URLSearchParams({ v: String(VERSION), ...fields }).toString();
}

/** Reads `location.hash`. An empty hash, or the name of a heading, is no link at all. */
export function readLink(hash: string): Link | undefined {
  if (!hash.includes("=")) return undefined;
  if (hash.length > LONGEST_LINK) return { fault: "damagedLink" };
  const { v = "", ...fields } = Object.fromEntries(new URLSearchParams(hash.replace(/^[#?]/, "")));
  if (/^\d+$/.test(v) && Number(v) > VERSION) return { fault: "newerLink" };
  try {
    // URLSearchParams would pass over an escape that was cut in half.
    decodeURIComponent(hash);
  } catch {
    return { fault: "damagedLink" };
  }
  return v === String(VERSION) ? { fields } : { fault: "damagedLink" };
}

/** Request fields as attributes: structured values become JSON, and absent ones are left out. */
export function asFields(values: Record<string, unknown>): Fields {
  return Object.fromEntries(
    Object.entries(values)
      .filter(([, value]) => value !== undefined && value !== null && value !== false)
      .map(([name, value]) => [
        name,
        value === true ? "" : typeof value === "string" ? value : JSON.stringify(value),
      ]),
  );
}

/** The address of one of the site's pages, such as `tools/rack-lab/`, from wherever we run. */
export function pageLink(path: string, language: Language, fields?: Fields): string {
  const page = new URL(language === "en" ? path : `${language}/${path}`, siteRoot);
  if (fields) page.hash = writeLink(fields);
  return page.href;
}
