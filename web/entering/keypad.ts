// The one keypad for tiles. It is fixed at the foot of the screen and every part of it has a fixed
// size, so that no key moves, whatever is entered or said.

import { html, nothing, unsafeCSS } from "lit";
import strings from "#strings/keypad";
import { buttonView } from "../base/views.ts";
import { Part, tracked } from "../element/part.ts";
import type { OkeyWidget } from "../element/widget.ts";
import keypadCss from "./keypad.css";
import { Keys } from "./keys.ts";

/** What the keypad needs of a field of tiles. */
export interface KeypadField {
  readonly name: string;
  readonly holds: "tile" | "tiles" | "melds";
  readonly label: string;
  readonly groups: string[][];
  readonly error: string | undefined;
  add(codes: string[]): void;
  removeLast(): void;
  nextMeld(): void;
  choose(groups: string[][]): Promise<void>;
  /** The form's indicator has changed, and with it which tile is wild. */
  partAgain(): Promise<void>;
  /** The keypad has left it, so a meld that is unfinished stays so. */
  finish(): Promise<void>;
  tilesView(): unknown;
}

/** The fields that one keypad moves between. */
export interface KeypadForm {
  fields(): KeypadField[];
  /** What else decides the answer, which the keypad asks since it hides the form. */
  questionView?(): unknown;
  /** Names the button that closes the keypad, and does more than that. */
  done?: { label(): string; act(): void };
}

const STYLES = [unsafeCSS(keypadCss)];
let shown: Keypad | undefined;

export function openKeypad(host: OkeyWidget, form: KeypadForm, field: KeypadField): void {
  shown?.close();
  shown = new Keypad(host, form, field);
  host.addStyles(STYLES);
  host.overlay = shown;
  void host.focusOn(".keypad [aria-pressed=true]", { preventScroll: true });
}

class Keypad extends Part {
  private readonly say = this.host.translated(strings);
  readonly #keys = new Keys(this.host, (codes) => this.field.add(codes));
  @tracked private field: KeypadField;
  @tracked private rackSize: number | undefined;

  constructor(
    host: OkeyWidget,
    private readonly form: KeypadForm,
    field: KeypadField,
  ) {
    super(host);
    this.field = field;
    void host.askUntilAnswered({ op: "position", indicator: undefined }).then((reply) => {
      if (reply.ok) this.rackSize = reply.rack_size;
    });
  }

  hostUpdated(): void {
    const entered = this.host.root.querySelector(".keypad .entered");
    if (entered) entered.scrollTop = entered.scrollHeight;
    if (!this.form.fields().includes(this.field)) void this.close();
  }

  close(): Promise<void> {
    const { host } = this;
    if (host.overlay === this) host.overlay = undefined;
    host.removeController(this);
    return this.field.finish();
  }

  async #leave(act?: () => void): Promise<void> {
    await this.close();
    const faulty = this.form.fields().find((field) => field.error);
    if (act && !faulty) return act();
    void this.host.focusOn(`[data-field="${(faulty ?? this.field).name}"] .pick`);
  }

  #turnTo(field: KeypadField): void {
    void this.field.finish();
    this.field = field;
  }

  /** A rack with the tile that was drawn is whole too. */
  #countOf({ name, holds, groups }: KeypadField): string {
    const count = holds === "melds" ? groups.length : groups.flat().length;
    const size = name === "rack" && this.rackSize;
    return size ? `${count}/${count === size + 1 ? count : size}` : String(count || "–");
  }

  #tabView(field: KeypadField): unknown {
    const label = this.say.tabs[field.name as "rack"] ?? field.label;
    return html`<button type="button" aria-pressed=${field === this.field} data-tab=${field.name}
      aria-invalid=${field.error !== undefined} @click=${() => this.#turnTo(field)}
      >${label} <b dir="ltr">${this.#countOf(field)}</b></button>`;
  }

  view(): unknown {
    const { say, words, field } = this;
    const { done } = this.form;
    const fields = this.form.fields();
    const next = (): void => {
      if (field.holds === "melds") field.nextMeld();
      else this.#turnTo(fields[(fields.indexOf(field) + 1) % fields.length]);
    };
    const tool = (label: string, sign: string, click: () => void): unknown =>
      html`<button type="button" class="tile tool" aria-label=${label} @click=${click}>${sign}</button>`;
    const tools = [
      tool(field.holds === "melds" ? say.nextMeld : say.nextField, "↵", next),
      tool(say.removeLast, "⌫", () => field.removeLast()),
    ];
    const escapes = (event: KeyboardEvent): void => {
      if (event.key !== "Escape") return;
      event.preventDefault();
      void this.#leave();
    };
    return html`<div class="keypad" role="group" aria-label=${say.keypad} @keydown=${escapes}>
      <div class="head"><div class="choice tabs">${fields.map((each) => this.#tabView(each))}</div>
        ${buttonView(done?.label() ?? say.done, () => this.#leave(done?.act), "primary done")}</div>
      ${this.form.questionView?.()}
      <div class="entered">${field.groups.length > 0 ? field.tilesView() : nothing}</div>
      <div class="remark"><p class=${field.error ? "error" : "muted"} tabindex="0">${field.error ?? say.how[field.holds]}</p>
        ${buttonView(words.clear, () => field.choose([]), "quiet")}</div>
      ${this.#keys.view(words.allTiles, field.groups.flat(), tools)}
    </div>`;
  }
}
