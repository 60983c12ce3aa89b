// The melds of a table that is being keyed. The keys are kept as they were pressed, because a later
// key or the indicator can change how the engine parts them.
import type { EnterRequest } from "#ops";

const NEXT_MELD = "|";

export class KeyedMelds {
  /** The melds as they stood when the reader last changed them in another way. */
  #table: string[][] = [];
  #keys: string[] = [];

  get request(): Pick<EnterRequest, "table" | "keys"> {
    return { table: this.#table, keys: this.#keys.join(" ") };
  }

  /** Whether the next key begins a meld. */
  get isClosed(): boolean {
    return this.#keys.at(-1) === NEXT_MELD;
  }

  startFrom(table: string[][]): void {
    this.#table = table;
    this.#keys = [];
  }

  press(codes: string[]): void {
    this.#keys.push(...codes);
  }

  close(): void {
    if (!this.isClosed) this.#keys.push(NEXT_MELD);
  }

  /** Takes back the last tile's key. Gives whether there was one. */
  takeBack(): boolean {
    if (this.isClosed) this.#keys.pop();
    return this.#keys.pop() !== undefined;
  }
}
