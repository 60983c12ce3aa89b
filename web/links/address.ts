// The one format of links: `#v=2&rack=R4+R5&table=…&end`, with a widget's attributes as fields.
// The version opens a link and `end` closes it, so one that was cut anywhere shows it.
// Version 1 has no `end`, and its `v` may stand anywhere.
import type { ReactiveController, ReactiveControllerHost } from "lit";
import { type Fields, VERSION, writeLink } from "./link.ts";

/** The search for punctuation at the end of a longer link could hang the page. */
const LONGEST_UNCLOSED = 16_000;
const RETRY_MS = 1000;
const END = /&end(?![\w=-]).*/s;
/** What a sentence, a chat or a mail program leaves stuck to a link's end. */
const PUNCTUATION =
  /(?:[).,;:!?\]>*_'"»”’…،؛؟\s]|%(?:20|22|3E|C2%BB|E2%80%(?:9D|99|A6)|D8%(?:8C|9B|9F)))+$/i;
/** A last field whose own text may end in punctuation: an author's words, or JSON. */
const ENDS_IN_TEXT = /(?:^|&)(?:(?:title|prompt|explain)=|[\w-]+=[[{])[^&]*$/;

/** A link that cannot be used may still tell in which language to say so. */
export type Link =
  | { fields: Fields; fault?: undefined }
  | { fields?: undefined; fault: "damagedLink" | "newerLink"; lang?: string };

/** Reads `location.hash`. An empty hash, or the name of a heading, is no link at all. */
export function readLink(hash: string): Link | undefined {
  const text = hash.replace(/^#/, "");
  return text.includes("=") || text === "v" ? read(text) : undefined;
}

/** A frame's address may be written by hand: after `?` too, and with no version. */
export function readFrameLink({ search, hash }: { search: string; hash: string }): Link {
  return read(["v=1", search.slice(1), hash.slice(1)].filter(Boolean).join("&"));
}

function read(pasted: string): Link {
  const whole = pasted.replaceAll("&amp;", "&");
  const isClosed = END.test(whole);
  if (!isClosed && whole.length > LONGEST_UNCLOSED) return { fault: "damagedLink" };
  const text = isClosed ? whole.replace(END, "") : withoutPunctuation(whole);
  const { v = "", ...fields } = Object.fromEntries(new URLSearchParams(text));
  if (/^\d+$/.test(v) && Number(v) > VERSION) return { fault: "newerLink", lang: fields.lang };
  const isWhole = v === "1" || (v === String(VERSION) && isClosed);
  return isWhole && decodes(text) ? { fields } : { fault: "damagedLink", lang: fields.lang };
}

function withoutPunctuation(text: string): string {
  return ENDS_IN_TEXT.test(text) ? text : text.replace(PUNCTUATION, "");
}

/** URLSearchParams would pass over an escape that was cut in half. */
function decodes(text: string): boolean {
  try {
    decodeURIComponent(text);
    return true;
  } catch {
    return false;
  }
}

/** The page's own address, for a widget that keeps a link in it. */
export class Address implements ReactiveController {
  readonly #follow = (): unknown => this.#isOurs && this.follow();
  #retry = 0;

  /** `follow` is called when the reader goes to another address on this page. */
  constructor(
    private readonly host: ReactiveControllerHost & { flag(name: string): boolean },
    private readonly follow: () => void,
    private readonly when: "sync-url" | "always" = "sync-url",
  ) {
    host.addController(this);
  }

  get #isOurs(): boolean {
    return this.when === "always" || this.host.flag(this.when);
  }

  hostConnected(): void {
    addEventListener("hashchange", this.#follow);
  }

  hostDisconnected(): void {
    removeEventListener("hashchange", this.#follow);
    clearTimeout(this.#retry);
  }

  get link(): Link | undefined {
    return this.#isOurs ? readLink(location.hash) : undefined;
  }

  /** With no fields, the page gets its plain address. A new entry lets Back return to the last. */
  show(fields: Fields | undefined, isNewEntry = false): void {
    if (!this.#isOurs) return;
    clearTimeout(this.#retry);
    const address = new URL(location.href);
    address.hash = fields ? writeLink(fields) : "";
    try {
      history[isNewEntry ? "pushState" : "replaceState"](history.state, "", address);
    } catch {
      // Safari refuses when a quick typist changes the address too often.
      this.#retry = setTimeout(() => this.show(fields, isNewEntry), RETRY_MS);
    }
  }
}
