// The form behind "Edit": it changes its widget's own attributes once the engine accepts them.

import { html, nothing, type TemplateResult } from "lit";
import strings from "#strings/input";
import { buttonView, toggleView } from "../base/views.ts";
import { tableText } from "../board/codes.ts";
import { Part, tracked } from "../element/part.ts";
import type { OkeyWidget } from "../element/widget.ts";
import { openedView } from "../house/choices.ts";
import { RulesPicker } from "../house/rules-picker.ts";
import { type Fields, structured, type Values } from "../links/link.ts";
import type { KeypadForm } from "./keypad.ts";
import { TileInput } from "./tile-input.ts";

const HOLDS = {
  rack: "tiles",
  table: "melds",
  indicator: "tile",
  offer: "tile",
  taken: "tile",
  seen: "tiles",
} as const;
type Name = keyof typeof HOLDS;
const NAMES = Object.keys(HOLDS) as Name[];
const OF_THE_DEAL: readonly Name[] = ["offer", "taken", "seen"];
const ONLY_101: readonly Name[] = ["table", "taken"];

export interface EditorOptions {
  /** The position on screen, where the reader's arranging has moved it on from the attributes. */
  position?(): Fields;
  /** Attributes that make no sense in another position. */
  clears?: readonly string[];
  /** For the lab, which also takes the discards and has the house rules elsewhere: its figures. */
  deal?: { hasError: boolean; clear(): void; view(): unknown };
  done?: KeypadForm["done"];
}

export class Editor extends Part {
  private readonly say = this.host.translated(strings);
  readonly #inputs = {} as Record<Name, TileInput>;
  readonly #rules = new RulesPicker(this.host, (rules) => this.#change({ rules }));
  /** What each box was last told, to notice a change that came from elsewhere. */
  readonly #shown: Partial<Record<Name, string>> = {};
  #rulesSeen: string | null = null;
  @tracked private showsDeal = OF_THE_DEAL.some((name) => this.host.hasAttribute(name));

  constructor(
    host: OkeyWidget,
    private readonly options: EditorOptions,
  ) {
    super(host);
    const isOnShow = (name: Name): boolean => this.showsDeal || !OF_THE_DEAL.includes(name);
    const form = {
      fields: () => this.#names.filter(isOnShow).map((name) => this.#inputs[name]),
      questionView: () => this.#openedView(),
      done: options.done,
    };
    for (const name of NAMES) {
      const label = (): string => ({ ...host.words, ...this.say.fields })[name];
      const change = (): Promise<string | undefined> => this.#apply(name);
      this.#inputs[name] = new TileInput(host, { name, holds: HOLDS[name], label, form, change });
    }
  }

  /** While it has, the widget's attributes are those of an earlier position. */
  get hasError(): boolean {
    const isWrong = (name: Name): boolean => this.#inputs[name].error !== undefined;
    return this.#names.some(isWrong) || this.options.deal?.hasError === true;
  }

  /** Opens the keypad on the rack. */
  pick(): Promise<void> {
    return this.#inputs.rack.pick();
  }

  #change(values: Values): void {
    const cleared = (this.options.clears ?? []).map((name) => [name, undefined]);
    this.host.change({ ...Object.fromEntries(cleared), ...values });
  }

  /** All boxes are tried together, since a third copy in one can be mended in another. */
  async #apply(edited: Name): Promise<string | undefined> {
    const values = Object.fromEntries(
      this.#names.map((name) => [name, tableText(this.#inputs[name].finished) || undefined]),
    );
    const attempt = this.latest.renew();
    const reply = await this.host.askUntilAnswered({ op: "position", ...values });
    if (attempt.aborted) return undefined;
    if (!reply.ok) {
      const other = this.#names.find((name) => name !== edited && name === reply.error.field);
      return other && this.#inputs[other].error ? undefined : reply.error.message;
    }
    for (const name of this.#names) {
      if (!this.#inputs[name].unread) this.#inputs[name].error = undefined;
      this.#shown[name] = this.#stamp(values[name]);
    }
    // With no box for it, a discard that was taken into another rack could not be taken out.
    const isTakenStale = edited === "rack" && !this.options.deal;
    this.#change(isTakenStale ? { ...values, taken: undefined } : values);
    return undefined;
  }

  #clear(): void {
    for (const name of NAMES) void this.#inputs[name].fill([]);
    this.options.deal?.clear();
    // The other game's boxes are not on show, and are cleared too.
    this.#change(Object.fromEntries(ONLY_101.map((name) => [name, undefined])));
    void this.#apply("rack");
  }

  get #names(): Name[] {
    const is101 = this.host.preset === "101";
    return NAMES.filter((name) => is101 || !ONLY_101.includes(name)).filter(
      (name) => this.options.deal || !OF_THE_DEAL.includes(name),
    );
  }

  #stamp(attribute: string | null | undefined): string {
    return `${this.language} ${attribute ?? ""}`;
  }

  #follow(name: Name): void {
    const attribute = this.host.getAttribute(name);
    const stamp = this.#stamp(attribute);
    if (stamp === this.#shown[name]) return;
    this.#shown[name] = stamp;
    void this.#inputs[name].fillFrom(structured(this.options.position?.()[name] ?? attribute));
  }

  /** Tiles that one set of rules refused may suit another. */
  #followRules(): void {
    const rules = this.host.getAttribute("rules");
    if (rules === this.#rulesSeen) return;
    this.#rulesSeen = rules;
    for (const name of this.#names) if (this.#inputs[name].error) void this.#inputs[name].read();
  }

  #boxesView(ofTheDeal: boolean): unknown {
    const names = this.#names.filter((name) => OF_THE_DEAL.includes(name) === ofTheDeal);
    return names.map((name) => this.#inputs[name].view());
  }

  #openedView(): unknown {
    const { host } = this;
    if (host.preset !== "101") return nothing;
    const now = host.getAttribute("opened") || "melds";
    return openedView(host, now, (opened) => this.#change({ opened }));
  }

  #dealView(): unknown {
    const { deal } = this.options;
    if (!deal) return nothing;
    return html`${toggleView(this.say.deal, this.showsDeal, () => (this.showsDeal = !this.showsDeal))}
      ${this.showsDeal ? [this.#boxesView(true), deal.view()] : nothing}`;
  }

  view(): TemplateResult {
    for (const name of this.#names) this.#follow(name);
    this.#followRules();
    return html`<div class="stack panel editor">
      ${this.#boxesView(false)}
      ${this.#openedView()}
      ${this.#dealView()}
      ${buttonView(this.say.clearAll, () => this.#clear(), "quiet push")}
      ${this.options.deal ? nothing : this.#rules.view(this.host.rules, [])}
    </div>`;
  }
}
