// One routine for tap-then-tap, drag and keyboard.
//
// Inside `around`, mark buttons that can be picked up with `data-pick="key"`, and places where they
// can be put down with `data-drop="key"` (and `data-key="d"` for a shortcut). Whichever way the
// reader moves, `drop` is called with the keys.
import { html, type TemplateResult } from "lit";
import kitStrings from "#strings/kit";
import { tileName } from "./codes.ts";
import { followDrag } from "./drag.ts";
import { elementsIn, type Host } from "./host.ts";

export interface SelectionOptions {
  /** Where a tile has only one place to go, a tap sends it there at once. */
  tap?(pick: string): void;
  /**
   * `picks` are in the order picked, and none if a place was tapped with nothing in hand. A drag
   * ended so far `across` its target, from 0 at the left to 1. Return false to keep them in hand.
   */
  drop(target: string, picks: string[], across?: number): unknown;
  /** Shift with the left or right arrow, on a tile. */
  nudge?(pick: string, step: -1 | 1): void;
}

/** The key of a shortcut. On a keyboard with no Latin letters, a key goes by its place. */
export function shortcutOf(event: KeyboardEvent): string {
  const { key, code, ctrlKey, metaKey, altKey } = event;
  if (ctrlKey || metaKey || altKey) return "";
  return (/^[ -~]+$/.test(key) ? key : code.replace(/^(Key|Digit)/, "")).toLowerCase();
}

function partAt(event: Event): HTMLElement | null {
  return (event.target as Element).closest("[data-pick], [data-drop]");
}

export class Selection {
  #picks: string[] = [];
  #draggedAt = -Infinity;
  /** Which tile was last picked up, so that the keyboard's focus can return to its neighbour. */
  #origin = 0;
  #hadFocus = false;

  constructor(
    readonly host: Host,
    private readonly options: SelectionOptions,
  ) {
    host.addController(this);
  }

  get picks(): string[] {
    return this.#picks;
  }

  set picks(picks: string[]) {
    this.#picks = picks;
    this.host.requestUpdate();
  }

  /** Only focus that fell off a vanished tile is put back; the reader's own is never taken. */
  hostUpdated(): void {
    if (this.#hadFocus && !this.host.root.activeElement) this.#returnFocus();
    this.#hadFocus = false;
  }

  around(content: unknown): TemplateResult {
    // Noted here, since a widget may hold other selections that it no longer draws.
    this.#hadFocus = this.host.root.activeElement?.matches("[data-pick]") ?? false;
    return html`<div class="selecting ${this.picks.length > 0 ? "holding" : ""}"
      @click=${this.#click} @keydown=${this.#key} @pointerdown=${this.#press}>${content}</div>`;
  }

  /** Puts down whatever is in hand, which may be nothing. */
  drop(target: string, picks = this.picks, across?: number): void {
    this.picks = this.options.drop(target, picks, across) === false ? picks : [];
  }

  get #tiles(): HTMLElement[] {
    return elementsIn(this.host, "[data-pick]");
  }

  #returnFocus(): void {
    const tiles = this.#tiles;
    const next = tiles[this.#origin] ?? tiles.at(-1) ?? elementsIn(this.host, "button")[0];
    next?.focus({ preventScroll: true });
  }

  #dropByKeyboard(target: string): void {
    if (this.picks.length > 0) this.#returnFocus();
    this.drop(target);
  }

  #toggle(tile: HTMLElement, pick: string): void {
    const { language } = this.host;
    const words = kitStrings[language];
    const others = this.picks.filter((other) => other !== pick);
    const adding = others.length === this.picks.length;
    this.picks = adding ? [...others, pick] : others;
    if (adding) this.host.announce(words.selected(tileName(tile.dataset.code ?? "", language)));
    else if (others.length === 0) this.host.announce(words.released);
    this.#origin = this.#tiles.indexOf(tile);
  }

  readonly #click = (event: MouseEvent): void => {
    const byKeyboard = event.detail === 0;
    const part = partAt(event);
    // The browser follows a drag with a click, which is no tap.
    if (!part || (!byKeyboard && event.timeStamp - this.#draggedAt < 30)) return;
    const { pick, drop = "" } = part.dataset;
    if (pick && this.options.tap) this.options.tap(pick);
    else if (pick) this.#toggle(part, pick);
    else if (byKeyboard) this.#dropByKeyboard(drop);
    else this.drop(drop);
  };

  readonly #key = (event: KeyboardEvent): void => {
    const [part, key] = [partAt(event), shortcutOf(event)];
    if (!part) return;
    const { pick } = part.dataset;
    const [place] = elementsIn(this.host, `[data-key="${CSS.escape(key)}"]`);
    if (key === "escape" && this.picks.length > 0) {
      this.picks = [];
      this.host.announce(kitStrings[this.host.language].released);
    } else if (pick && event.shiftKey && /^arrow(left|right)$/.test(key)) {
      this.#origin = this.#tiles.indexOf(part);
      this.options.nudge?.(pick, key === "arrowleft" ? -1 : 1);
      void this.host.updateComplete.then(() => this.#elements([pick])[0]?.focus());
    } else if (place?.dataset.drop) {
      if (pick && this.picks.length === 0) this.#toggle(part, pick);
      this.#dropByKeyboard(place.dataset.drop);
    } else return;
    event.preventDefault();
  };

  #elements(picks: readonly string[]): HTMLElement[] {
    return this.#tiles.filter((tile) => picks.includes(tile.dataset.pick ?? ""));
  }

  readonly #press = (event: PointerEvent): void => {
    const pick = partAt(event)?.dataset.pick;
    if (!pick || event.button !== 0 || !event.isPrimary) return;
    const picks = this.picks.includes(pick) ? this.picks : [pick];
    followDrag(event, this.host.root, this.#elements(picks), (end, place) => {
      this.#draggedAt = end.timeStamp;
      const target = place?.dataset.drop;
      if (!place || !target || picks.includes(target)) return;
      const box = place.getBoundingClientRect();
      this.drop(target, picks, (end.clientX - box.left) / box.width);
    });
  };
}
