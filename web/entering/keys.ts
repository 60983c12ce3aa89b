// The keys: each colour's 1 to 7, and below or beside those its 8 to 13. So a set is a column.

import { html, type TemplateResult } from "lit";
import { FACES } from "../board/codes.ts";
import { tileButton } from "../board/tiles.ts";
import { Part, tracked } from "../element/part.ts";
import type { OkeyWidget } from "../element/widget.ts";

const IN_FIRST_BLOCK = 7;

/** The keys of one row or column from one to another, in that order. Else none. */
function keysBetween(from: string, to: string): string[] {
  const columns = FACES[0].map((_, at) => FACES.map((row) => row[at]));
  const line = [...FACES, ...columns].find((keys) => keys.includes(from) && keys.includes(to));
  if (!line || from === to) return [];
  const [start, end] = [line.indexOf(from), line.indexOf(to)];
  return start < end ? line.slice(start, end + 1) : line.slice(end, start + 1).reverse();
}

export class Keys extends Part {
  #from: string | undefined;
  @tracked private swiped: string[] = [];

  /** `press` gets the one key that was tapped, or all that a swipe spanned. */
  constructor(
    host: OkeyWidget,
    private readonly press: (codes: string[]) => void,
  ) {
    super(host);
  }

  #keyAt({ clientX, clientY }: PointerEvent): string | undefined {
    const hit = this.host.root.elementFromPoint(clientX, clientY);
    return hit?.closest<HTMLElement>(".keys [data-code]")?.dataset.code;
  }

  readonly #down = (event: PointerEvent): void => {
    this.#from = this.#keyAt(event);
  };

  readonly #move = (event: PointerEvent): void => {
    const to = this.#keyAt(event);
    if (this.#from && to) this.swiped = keysBetween(this.#from, to);
  };

  /** Left to itself, Chrome takes a swipe for a fling, and spends the next tap on stopping it. */
  readonly #hold = {
    passive: false,
    handleEvent: (event: Event): unknown => this.swiped.length > 0 && event.preventDefault(),
  };

  readonly #end = (event: PointerEvent): void => {
    if (event.type === "pointerup") this.#move(event);
    if (event.type === "pointerup" && this.swiped.length > 0) this.press(this.swiped);
    this.#from = undefined;
    this.swiped = [];
  };

  /** `tools` are two more keys, which follow the two jokers at the ends of the short rows. */
  view(label: string, held: readonly string[], tools: readonly unknown[]): TemplateResult {
    const key = (code: string): unknown => {
      const copies = Math.min(2, held.filter((other) => other === code).length);
      return tileButton(code, this.language, {
        classes: `held-${copies} ${this.swiped.includes(code) ? "swiped" : ""}`,
        click: () => this.press([code]),
      });
    };
    const ends = [key("J"), key("F"), ...tools];
    return html`<div class="keys" role="group" aria-label=${label} data-roving
      @pointerdown=${this.#down} @pointermove=${this.#move} @pointerup=${this.#end}
      @touchmove=${this.#hold} @pointercancel=${this.#end} @pointerleave=${this.#end}>
      <div>${FACES.map((row) => row.slice(0, IN_FIRST_BLOCK).map(key))}</div>
      <div>${FACES.map((row, at) => [row.slice(IN_FIRST_BLOCK).map(key), ends[at]])}</div></div>`;
  }
}
