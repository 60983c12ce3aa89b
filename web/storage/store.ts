// One value kept in the browser. Whatever goes wrong, it still works for as long as the page lives.
import { type Format, labelOf, pack, unpack } from "./format.ts";

export type Trouble = "blocked" | "full" | "corrupt" | "newer";

/** It may be applied more than once, so it must not alter its argument. */
export type Change<T> = (value: T) => T;

export class Store<T> {
  value: T;
  /** What the reader should be told, if anything. */
  trouble: Trouble | undefined;
  readonly format: Format<T>;
  readonly #key: string;
  readonly #listeners = new Set<() => void>();
  /** Changes that could not be written yet. They are applied on top of what is stored. */
  #unsaved: Change<T>[] = [];

  /** `slot` keeps several values of one format apart. */
  constructor(format: Format<T>, slot = "") {
    this.format = format;
    this.#key = slot ? `${labelOf(format)}/${slot}` : labelOf(format);
    this.value = format.empty();
    this.#sync();
    addEventListener("storage", ({ key }) => {
      if (key === null || key === this.#key) this.#sync();
    });
    // A page restored by the Back button has missed the events of its time away.
    addEventListener("pageshow", ({ persisted }) => persisted && this.#sync());
  }

  /** The change is made to what is stored now, so another tab's work is never lost. */
  update(change: Change<T>): void {
    this.#unsaved.push(change);
    this.#sync();
  }

  /** Calls the listener after each change, here or in another tab. Gives a way to stop. */
  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  #sync(): void {
    const { stored, writable } = this.#read();
    this.value = this.#unsaved.reduce((value, change) => change(value), stored);
    if (writable && this.#unsaved.length > 0) this.#write();
    for (const listener of this.#listeners) listener();
  }

  #read(): { stored: T; writable: boolean } {
    const nothing = (trouble: Trouble, writable = false) => {
      this.trouble = trouble;
      return { stored: this.format.empty(), writable };
    };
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
        const key = `${this.#key}/unreadable-${copy}`;
        if (localStorage.getItem(key) === null) localStorage.setItem(key, text);
        if (localStorage.getItem(key) === text) return true;
      }
    } catch {
      return false;
    }
  }

  #write(): void {
    try {
      localStorage.setItem(this.#key, pack(this.format, this.value));
      this.#unsaved = [];
      if (this.trouble !== "corrupt") this.trouble = undefined;
    } catch (error) {
      this.trouble = (error as Error).name === "QuotaExceededError" ? "full" : "blocked";
    }
  }
}
