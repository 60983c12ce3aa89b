// What a tool or a lesson knows of the reader's table, and how it says where the rules differ.
import { html, nothing, type TemplateResult } from "lit";
import type { HouseRule } from "#ops";
import strings from "#strings/house";
import { buttonView } from "../base/views.ts";
import { type OkeyWidget, presetOf, type Rules } from "../element/widget.ts";
import { pageLink } from "../links/link.ts";
import { type Store, storeOf } from "../storage/store.ts";
import { type OurTable, rulesOf, tableFormat } from "./our-table.ts";
import { RuleBook } from "./rules.ts";

export function listView(switches: HouseRule[]): TemplateResult[] {
  return switches.map(
    ({ label, value_label }) =>
      html`<span class="chip"><span>${label}: <b>${value_label}</b></span></span>`,
  );
}

/** The switches of `these` that have another value in `those`. */
export function differing(these: HouseRule[], those: HouseRule[]): HouseRule[] {
  return these.filter(({ key, value }) => those.some((it) => it.key === key && it.value !== value));
}

export class TableRules {
  readonly book: RuleBook;
  #stop: (() => void) | undefined;

  constructor(
    readonly host: OkeyWidget,
    private readonly changed = (): unknown => undefined,
  ) {
    this.book = new RuleBook(host);
    host.addController(this);
  }

  hostConnected(): void {
    if (!this.host.flag("our-table")) return;
    this.#stop = this.store.subscribe(this.changed);
    this.store.refresh();
  }

  hostDisconnected(): void {
    this.#stop?.();
  }

  get store(): Store<OurTable | null> {
    return storeOf(tableFormat);
  }

  /** Only a widget marked `our-table` has one, so that an embed keeps its author's rules. */
  get table(): OurTable | null {
    return this.host.flag("our-table") ? this.store.value : null;
  }

  /** Those of the table's own game. */
  get rules(): Rules | undefined {
    return this.table ? this.rulesOf(this.table.game) : undefined;
  }

  /** It changes when the rules do, so that a tool can take them once and then be left alone. */
  get stamp(): string | undefined {
    return this.table ? JSON.stringify([this.table.game, this.table.rules]) : undefined;
  }

  rulesOf(preset: string): Rules {
    return rulesOf(this.table, preset);
  }

  nameView(): TemplateResult {
    const { language } = this.host;
    return html`<a href=${pageLink("tools/house-rules/", language)}
      ><bdi>${this.table?.name.trim() || strings[language].ourTable}</bdi></a>`;
  }

  /** Where these rules differ from their preset, and from the table's, which `adopt` takes on. */
  view(rules: Rules, adopt?: (rules: Rules) => void): unknown {
    const { language, words } = this.host;
    const own = strings[language];
    const usual = this.rulesOf(presetOf(rules));
    const isPlain = typeof rules === "string" && typeof usual === "string";
    if (!this.host.flag("our-table") || isPlain) return nothing;
    const [here, ours] = [rules, usual].map((each) => this.book.describe(each)?.switches);
    if (!here || !ours) return nothing;
    const changes = here.filter((item) => item.value !== item.default);
    const otherwise = this.table ? differing(ours, here) : [];
    const title = this.table && otherwise.length === 0 ? this.nameView() : words.houseRules;
    const button = buttonView(own.adopt, () => adopt?.(usual), "quiet");
    return html`${changes.length > 0 ? html`<p class="row house"><span class="label">${title}</span>${listView(changes)}</p>` : nothing}
      ${
        otherwise.length > 0
          ? html`<p class="row house otherwise"><span>${own.playsOtherwise(this.nameView())}</span>
            ${listView(otherwise)}${adopt ? button : nothing}</p>`
          : nothing
      }`;
  }
}
