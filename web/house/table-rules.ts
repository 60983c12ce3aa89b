// What a tool or a lesson knows of the reader's table, and how it says where the rules differ.
import { html, nothing, type TemplateResult } from "lit";
import type { HouseRule } from "#ops";
import strings from "#strings/house";
import { buttonView } from "../base/views.ts";
import { Part } from "../element/part.ts";
import { type OkeyWidget, presetOf, type Rules } from "../element/widget.ts";
import { pageLink } from "../links/link.ts";
import { type Store, storeOf } from "../storage/store.ts";
import { type OurTable, rulesOf, tableFormat } from "./our-table.ts";
import { described } from "./rules.ts";

function listView(switches: HouseRule[]): TemplateResult[] {
  return switches.map(
    ({ label, value_label }) =>
      html`<span class="chip"><span>${label}: <b>${value_label}</b></span></span>`,
  );
}

/** The switches of `these` that have another value in `those`. */
export function differing(these: HouseRule[], those: HouseRule[]): HouseRule[] {
  return these.filter(({ key, value }) => those.some((it) => it.key === key && it.value !== value));
}

export class TableRules extends Part {
  private readonly say = this.host.translated(strings);
  #stop: (() => void) | undefined;

  constructor(
    host: OkeyWidget,
    private readonly changed = (): unknown => undefined,
  ) {
    super(host);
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
    return html`<a href=${pageLink("tools/house-rules/", this.language)}
      ><bdi>${this.table?.name.trim() || this.say.ourTable}</bdi></a>`;
  }

  /** Where these rules differ from their preset, and from the table's, which `adopt` takes on. */
  view(rules: Rules, adopt?: (rules: Rules) => void): unknown {
    const usual = this.rulesOf(presetOf(rules));
    const isPlain = typeof rules === "string" && typeof usual === "string";
    if (!this.host.flag("our-table") || isPlain) return nothing;
    const [here, ours] = [rules, usual].map((each) => described(this.host, each)?.switches);
    if (!here || !ours) return nothing;
    const changes = here.filter((item) => item.value !== item.default);
    const otherwise = this.table ? differing(ours, here) : [];
    const title = this.table && otherwise.length === 0 ? this.nameView() : this.words.houseRules;
    const button = buttonView(this.say.adopt, () => adopt?.(usual), "quiet");
    return html`${changes.length > 0 ? html`<p class="row house"><span class="label">${title}</span>${listView(changes)}</p>` : nothing}
      ${this.otherwiseView(this.nameView(), otherwise, adopt ? button : nothing)}`;
  }

  /** Says that the table of this `name` sets some switches otherwise, if it does. */
  otherwiseView(name: unknown, switches: HouseRule[], after: unknown = nothing): unknown {
    if (switches.length === 0) return nothing;
    return html`<p class="row house otherwise"><span>${this.say.playsOtherwise(name)}</span>
      ${listView(switches)}${after}</p>`;
  }
}
