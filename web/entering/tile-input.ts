// A field for tiles: typed in any of the ways the engine reads, or entered on the keypad.
// It holds them as printed. Which of them is wild is worked out from the indicator by whoever asks.

import { html, nothing, type TemplateResult, unsafeCSS } from "lit";
import { live } from "lit/directives/live.js";
import type { Reading, WriteRequest } from "#ops";
import strings from "#strings/input";
import { buttonView } from "../base/views.ts";
import { FACES, plainCodes } from "../board/codes.ts";
import { tileButton } from "../board/tiles.ts";
import { Part, tracked } from "../element/part.ts";
import type { OkeyWidget } from "../element/widget.ts";
import type { KeypadField, KeypadForm } from "./keypad.ts";
import { readingsView } from "./readings.ts";
import inputCss from "./tile-input.css";

const STYLES = [unsafeCSS(inputCss)];
/** A pause this long means that a word is finished. */
const TYPING_PAUSE_MS = 450;
const NEXT_MELD = "|";

export interface TileInputOptions {
  /** Unique in its widget. It is the `name` of the text box. */
  name: string;
  /** One face, a row of tiles (the default), or several melds. */
  holds?: "tile" | "tiles" | "melds";
  label(): string;
  /** The fields that share its keypad. By default it has one to itself. */
  form?: KeypadForm;
  /** Called as the keypad opens on it. */
  picking?(): void;
  /** Gets the tiles as read. A message that it returns is shown at the field. */
  change(groups: string[][]): string | undefined | Promise<string | undefined>;
}

export class TileInput extends Part implements KeypadField {
  private readonly say = this.host.translated(strings);
  readonly name = this.options.name;
  readonly holds = this.options.holds ?? "tiles";
  @tracked groups: string[][] = [];
  @tracked error: string | undefined;
  @tracked private text = "";
  /** The text has not been read as tiles, so it is the only copy of what the reader meant. */
  @tracked unread = false;
  /** What a doubtful text could mean. */
  @tracked private readings: Reading[] = [];
  /** The tiles come from the text, and not the text from the tiles. */
  #isTyped = false;
  /** The melds as they stood when the reader last changed them by other means than keys. */
  #unkeyed: string[][] = [];
  /** The keys since then. A later key or the indicator can change how the engine parts them. */
  @tracked private keys: string[] = [];
  /** By how many tiles a tap moves each boundary between melds. */
  @tracked private shifts: number[] = [];
  /** The last meld is still being entered, and so is not yet offered. */
  #unfinished = false;
  /** Keys wait for the engine to part the melds of those before them. */
  #pressed: Promise<unknown> = Promise.resolve();
  #offered: Promise<void> | undefined;
  #endPause: (() => void) | undefined;

  constructor(
    host: OkeyWidget,
    private readonly options: TileInputOptions,
  ) {
    super(host);
  }

  get label(): string {
    return this.options.label();
  }

  get finished(): string[][] {
    return this.#unfinished ? this.groups.slice(0, -1) : this.groups;
  }

  get #neighbours(): KeypadField[] {
    return this.options.form?.fields() ?? [];
  }

  /** The form's own, which its widget does not have until the whole position is legal. */
  get #indicator(): string | undefined {
    const field = this.#neighbours.find(({ name }) => name === "indicator");
    return field
      ? field.groups.flat().find((code) => FACES.flat().includes(code))
      : this.host.indicator;
  }

  /** Shows these tiles, written out in the reader's language. */
  fill(groups: string[][]): Promise<void> {
    const shown = this.#show(groups.filter((group) => group.length > 0));
    this.#keyFrom(this.groups);
    return shown;
  }

  async #show(groups: string[][]): Promise<void> {
    const edit = this.#edit();
    this.groups = groups;
    this.error = undefined;
    this.unread = this.#unfinished = this.#isTyped = false;
    this.shifts = [];
    this.readings = [];
    const text = await this.#write(this.groups);
    if (!edit.aborted && text !== undefined) this.text = text;
  }

  /** Shows the tiles of an attribute, however they are written there. */
  async fillFrom(field: WriteRequest["table"]): Promise<void> {
    let groups = plainCodes(field);
    if (field && groups.length === 0) {
      const edit = this.#edit();
      const reply = await this.host.askUntilAnswered({ op: "write", table: field });
      if (edit.aborted) return;
      if (reply.ok) groups = reply.groups;
    }
    await this.fill(this.holds === "melds" ? groups : [groups.flat()]);
  }

  /** Reads the text now, without waiting for a pause. */
  async read(): Promise<void> {
    const edit = this.#edit();
    const text = this.text;
    const request =
      this.holds === "melds"
        ? ({ op: "enter", text, indicator: this.#indicator } as const)
        : ({ op: "parse", text, indicator: undefined } as const);
    const reply = text.trim()
      ? await this.host.askUntilAnswered<"enter" | "parse">(request)
      : { ok: true as const, groups: [] };
    if (edit.aborted) return;
    this.readings = (!reply.ok && reply.error.readings) || [];
    if (!reply.ok) return this.#report(reply.error.message);
    const tiles = reply.groups.flat();
    if (this.holds === "tile" && tiles.length > 1) return this.#report(this.say.oneTile);
    this.unread = this.#unfinished = false;
    this.groups = this.holds === "melds" || tiles.length === 0 ? reply.groups : [tiles];
    this.shifts = "shifts" in reply ? reply.shifts : [];
    this.#keyFrom(this.groups);
    await this.#offer(edit);
  }

  /** Changes the tiles as the keypad does. */
  choose(groups: string[][]): Promise<void> {
    return this.#offerWith(this.fill(groups));
  }

  async partAgain(): Promise<void> {
    if (this.holds !== "melds") return;
    await this.#pressed;
    if (this.#isTyped) await this.read();
    else if (this.groups.length > 0) await this.#part(this.#unfinished);
    await this.#offered;
  }

  async #offerWith(shown: Promise<void>): Promise<void> {
    this.#offered = this.#offer(this.latest.signal);
    await Promise.all([shown, this.#offered]);
  }

  #keyFrom(groups: string[][]): void {
    this.#unkeyed = groups;
    this.keys = [];
  }

  /** Whether the next key begins a meld. */
  get #isClosed(): boolean {
    return this.keys.at(-1) === NEXT_MELD;
  }

  #closeMeld(): void {
    if (!this.#isClosed) this.keys = [...this.keys, NEXT_MELD];
  }

  #edit(): AbortSignal {
    this.#endPause?.();
    return this.latest.renew();
  }

  async #write(groups: string[][]): Promise<string | undefined> {
    if (groups.length === 0) return "";
    const reply = await this.host.askUntilAnswered({ op: "write", table: groups });
    return reply.ok ? reply.text : undefined;
  }

  async #offer(edit: AbortSignal): Promise<void> {
    if (this.name === "indicator")
      await Promise.all(this.#neighbours.map((field) => field.partAgain()));
    const error = await this.options.change(this.finished);
    if (!edit.aborted) this.#report(error);
  }

  #report(error: string | undefined): void {
    if (error && error !== this.error) this.host.announce(error);
    this.error = error;
  }

  async #type(event: Event): Promise<void> {
    const edit = this.#edit();
    this.text = (event.target as HTMLInputElement).value;
    this.unread = this.#isTyped = true;
    this.readings = [];
    const pause = new Promise<void>((resolve) => {
      this.#endPause = resolve;
      setTimeout(resolve, TYPING_PAUSE_MS);
    });
    await this.host.busyWith(pause);
    if (!edit.aborted) await this.read();
  }

  /** A one-line box would drop the line breaks that part one meld from the next. */
  #paste(event: ClipboardEvent): void {
    const lines =
      event.clipboardData
        ?.getData("text")
        .trim()
        .split(/\s*[\r\n]\s*/) ?? [];
    if (lines.length < 2) return;
    event.preventDefault();
    const box = event.target as HTMLInputElement;
    box.setRangeText(lines.join(" | "), box.selectionStart ?? 0, box.selectionEnd ?? 0, "end");
    void this.#type(event);
  }

  async pick(): Promise<void> {
    const host = this.host;
    const keypad = await host.busyWith(import("./keypad.ts").catch(() => undefined));
    if (!keypad) return this.#report(host.words.notLoaded);
    this.options.picking?.();
    keypad.openKeypad(host, this.options.form ?? { fields: () => [this] }, this);
  }

  /** One key, or the keys of a swipe. */
  add(codes: string[]): void {
    if (this.holds === "tile") void this.choose([codes.slice(-1)]);
    else if (this.unread) void this.#addToText(codes);
    else if (this.holds === "tiles") void this.choose([[...this.groups.flat(), ...codes]]);
    else this.#inTurn(() => this.#addToMelds(codes));
  }

  removeLast(): void {
    this.#inTurn(() => {
      const last = this.keys.findLastIndex((key) => key !== NEXT_MELD);
      this.keys = this.keys.slice(0, Math.max(last, 0));
      if (last >= 0) return this.#part(true);
      return this.#remove(this.groups.length - 1, (this.groups.at(-1)?.length ?? 0) - 1);
    });
  }

  nextMeld(): void {
    this.#inTurn(() => {
      this.#closeMeld();
      return this.#part(false);
    });
  }

  async finish(): Promise<void> {
    await this.#pressed;
    if (this.#unfinished) {
      this.#unfinished = false;
      this.#offered = this.#offer(this.latest.signal);
    }
    await this.#offered;
  }

  #inTurn(work: () => Promise<unknown>): void {
    this.#pressed = this.host.busyWith(this.#pressed.then(work));
  }

  async #addToText(codes: string[]): Promise<void> {
    this.text = `${this.text}, ${(await this.#write([codes])) ?? ""}`;
    await this.read();
  }

  /** A swipe begins a meld, unless one is unfinished. */
  #addToMelds(codes: string[]): Promise<void> {
    if (codes.length > 1 && !this.#unfinished) this.#closeMeld();
    this.keys = [...this.keys, ...codes];
    return this.#part(true);
  }

  /** While the reader `isKeying`, a last meld that is unfinished is no mistake. */
  async #part(isKeying: boolean): Promise<void> {
    const edit = this.#edit();
    const request = {
      op: "enter",
      table: this.#unkeyed,
      keys: this.keys.join(" "),
      indicator: this.#indicator,
    } as const;
    const reply = await this.host.askUntilAnswered(request);
    if (edit.aborted) return;
    if (!reply.ok) return this.#report(reply.error.message);
    const shown = this.#show(reply.groups);
    this.#unfinished = isKeying && reply.unfinished;
    this.shifts = reply.shifts;
    void this.#offerWith(shown);
  }

  async #remove(group: number, index: number): Promise<void> {
    const kept = this.groups
      .map((tiles, at) => tiles.filter((_, i) => at !== group || i !== index))
      .filter((tiles) => tiles.length > 0);
    if (this.holds !== "melds") return void this.choose(kept);
    this.#keyFrom(kept);
    await this.#part(this.host.overlay !== undefined && group >= kept.length - 1);
  }

  async #shift(group: number): Promise<void> {
    if (!this.shifts[group]) return;
    const groups = [...this.groups];
    const both = [...groups[group], ...groups[group + 1]];
    const cut = groups[group].length + this.shifts[group];
    groups.splice(group, 2, both.slice(0, cut), both.slice(cut));
    this.#keyFrom(groups);
    await this.#part(this.#unfinished);
  }

  view(): TemplateResult {
    return html`<div class="stack field" data-field=${this.name}>
      ${this.textView(true)} ${this.host.overlay ? nothing : this.tilesView()}</div>`;
  }

  /** The labelled box and its message. */
  textView(withKeypad = false): TemplateResult {
    this.host.addStyles(STYLES);
    const { say, name, holds, label } = this;
    const example = { tile: say.exampleTile, tiles: say.example, melds: say.exampleMelds };
    return html`<div>
      <label class="label" for="field-${name}">${label}</label>
      <div class="row typing">
        <input id="field-${name}" name=${name} .value=${live(this.text)} placeholder=${example[holds]}
          autocomplete="off" autocapitalize="off" spellcheck="false" enterkeyhint="done"
          aria-invalid=${this.error !== undefined} aria-describedby="error-${name}"
          @focus=${() => this.host.overlay?.close()}
          @input=${(event: Event) => this.#type(event)}
          @paste=${(event: ClipboardEvent) => this.#paste(event)}
          @keydown=${({ key }: KeyboardEvent) => key === "Enter" && this.read()}>
        ${withKeypad ? buttonView(say.pickTiles, () => this.pick(), "pick") : nothing}
      </div>
      <p id="error-${name}" class="error">${this.error}</p>
      ${this.#readingsView()}
    </div>`;
  }

  #readingsView(): unknown {
    const mean = (text: string): void => {
      this.text = text;
      this.host.root.getElementById(`field-${this.name}`)?.focus();
      void this.read();
    };
    return readingsView(this.say.readings, this.readings, this.language, mean);
  }

  /** The tiles as they were read. Tapping one takes it out. */
  tilesView(): unknown {
    const { say, words, language } = this;
    if (this.groups.length === 0 || (this.unread && this.error)) return nothing;
    return html`<div class="read" role="group" aria-label=${say.readAs} data-roving>${this.groups.map(
      (tiles, group) =>
        html`<span class="okey-meld">${tiles.map((code, index) =>
          tileButton(code, language, {
            note: words.remove,
            click: () => this.#inTurn(() => this.#remove(group, index)),
          }),
        )}</span>${this.#shiftView(group)}`,
    )}${this.#isClosed ? html`<span class="next" aria-hidden="true">+</span>` : nothing}</div>`;
  }

  /** It stands where the tiles on either side make melds in another way too. */
  #shiftView(group: number): unknown {
    if (!this.shifts[group]) return nothing;
    return html`<button type="button" class="shift" aria-label=${this.say.shift(group + 1)}
      @click=${() => this.#inTurn(() => this.#shift(group))}>⇄</button>`;
  }
}
