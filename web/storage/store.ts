// One value kept in the browser. Whatever goes wrong, it still works for as long as the page lives.
import { redrawWidgets } from "../base/changes.ts";
import {
  type Format,
  isSame,
  LARGEST_BYTES,
  labelOf,
  pack,
  type Replaced,
  replacedFormat,
  unpack,
} from "./format.ts";

export type Trouble = "blocked" | "full" | "corrupt" | "newer";

/** It may be applied more than once, so it must not alter its argument. */
export type Change<T> = (value: T) => T;

const MOST_REPLACED = 10;
const UNREADABLE = "/unreadable-";

export function without<T>(all: Replaced<T>[], value: T): Replaced<T>[] {
  return all.filter((entry) => !isSame(entry.value, value));
}

export class Store<T> {
  value: T;
  /** What the reader should be told, if anything. */
  trouble: Trouble | undefined;
  readonly #key: string;
  readonly #listeners = new Set<() => void>();
  /** Changes that could not be written yet. They are applied on top of what is stored. */
  #unsaved: Change<T>[] = [];
  #archive: Store<Replaced<T>[]> | undefined;

  /** `slot` keeps several values of one format apart. With `null`, nothing outlives the page. */
  constructor(
    readonly format: Format<T>,
    private readonly slot: string | null = "",
  ) {
    this.#key = slot ? `${labelOf(format)}/${slot}` : labelOf(format);
    this.value = this.#read().stored;
    addEventListener("storage", ({ key }) => {
      if (key === null || key === this.#key) this.refresh();
    });
    // A page restored by the Back button has missed the events of its time away.
    addEventListener("pageshow", ({ persisted }) => persisted && this.refresh());
  }

  /** The change is made to what is stored now, so another tab's work is never lost. */
  update(change: Change<T>): void {
    this.#unsaved.push(change);
    this.refresh();
  }

  /** Like `update`, but what is lost by it can be brought back, after a reload too. */
  replace(change: Change<T>): void {
    this.refresh();
    const { value, format } = this;
    const next = change(value);
    if (format.loses?.(value, next) ?? !(isSame(value, format.empty()) || isSame(value, next))) {
      this.setAside(value);
    }
    this.update(change);
  }

  /** Puts a value among the replaced ones. Gives whether it is safe there. */
  setAside(value: T): boolean {
    const entry = { at: Date.now(), value };
    this.#archived.update((all) => {
      const kept = [entry, ...without(all, value)].slice(0, MOST_REPLACED);
      // Copies that could not be written would stop the value itself from being saved.
      while (kept.length > 1 && pack(this.#archived.format, kept).length > LARGEST_BYTES)
        kept.pop();
      return kept;
    });
    return this.#archived.isSound;
  }

  /** What was corrupt has been put aside, and saving goes on. */
  get isSound(): boolean {
    return this.trouble === undefined || this.trouble === "corrupt";
  }

  get replaced(): Replaced<T>[] {
    return this.#archived.value;
  }

  /** Swaps a replaced value with the present one, unless `merge` joins the two. */
  restore(value: T, merge?: Change<T>): void {
    if (merge) this.update(merge);
    else this.replace(() => value);
    // While it could not be written in its place, this is its only copy.
    if (this.trouble !== "full") this.#archived.update((all) => without(all, value));
  }

  get #archived(): Store<Replaced<T>[]> {
    this.#archive ??= new Store(replacedFormat(this.format), this.slot);
    return this.#archive;
  }

  /** Calls the listener after each change, here or in another tab. Gives a way to stop. */
  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Reads what is stored now. Only another tab's changes are noticed without it. */
  refresh(): void {
    const { value: shown, trouble } = this;
    const { stored, writable } = this.#read();
    const isChanged = this.#unsaved.length > 0;
    this.value = this.#unsaved.reduce((value, change) => change(value), stored);
    if (writable && isChanged) this.#write();
    for (const listener of this.#listeners) listener();
    // Each widget of a page may read it afresh, and must not redraw all the others by that.
    if (isChanged || trouble !== this.trouble || !isSame(shown, this.value)) redrawWidgets();
  }

  #read(): { stored: T; writable: boolean } {
    const nothing = (trouble: Trouble, writable = false) => {
      this.trouble = trouble;
      return { stored: this.format.empty(), writable };
    };
    if (this.slot === null) return { stored: this.format.empty(), writable: false };
    let text: string | null;
    try {
      text = localStorage.getItem(this.#key);
    } catch {
      return nothing("blocked");
    }
    const read = text === null ? { value: this.format.empty() } : unpack(this.format, text);
    if ("value" in read) return { stored: read.value, writable: true };
    if (read.fault === "newer") return nothing("newer");
    return this.#keepAside(text ?? "") ? nothing("corrupt", true) : nothing("full");
  }

  #keepAside(text: string): boolean {
    try {
      for (let copy = 1; ; copy++) {
        const key = this.#key + UNREADABLE + copy;
        if (localStorage.getItem(key) === null) localStorage.setItem(key, text);
        if (localStorage.getItem(key) === text) return true;
      }
    } catch {
      return false;
    }
  }

  #write(): void {
    // A value is never written over before its copy is safe.
    const archive = this.#archive;
    if (archive && archive.#unsaved.length > 0) archive.refresh();
    if (archive && archive.#unsaved.length > 0) {
      this.trouble = archive.trouble;
      return;
    }
    const text = pack(this.format, this.value);
    // It could not be read again.
    if (text.length > LARGEST_BYTES) {
      this.trouble = "full";
      return;
    }
    try {
      localStorage.setItem(this.#key, text);
      this.#unsaved = [];
      if (this.trouble !== "corrupt") this.trouble = undefined;
    } catch (error) {
      this.trouble = (error as Error).name === "QuotaExceededError" ? "full" : "blocked";
    }
  }
}

const shared = new Map<unknown, unknown>();

/** The page's one store of a format. Storage is not touched until a widget asks for it. */
export function storeOf<T>(format: Format<T>): Store<T> {
  if (!shared.has(format)) shared.set(format, new Store(format));
  return shared.get(format) as Store<T>;
}

/** Empties what is stored of a format, in whichever slots. */
export function emptySlots<T>(format: Format<T>): void {
  const prefix = `${labelOf(format)}/`;
  try {
    for (const key of Object.keys(localStorage)) {
      if (!key.startsWith(prefix) || key.includes(UNREADABLE)) continue;
      new Store(format, key.slice(prefix.length)).update(format.empty);
    }
  } catch {
    // Where storage is blocked, nothing was kept.
  }
}
