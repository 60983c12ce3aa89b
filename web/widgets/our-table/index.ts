// <okey-our-table>: the reader's own house rules, set once, named, shared and printed.

import { html, nothing } from "lit";
import { state } from "lit/decorators/state.js";
import { live } from "lit/directives/live.js";
import strings from "#strings/our-table";
import { FIELDS } from "#widgets/our-table";
import { alertView, buttonView, typed, verdictView } from "../../base/views.ts";
import { LinkCopier } from "../../element/link-copier.ts";
import { define, OkeyWidget, presetOf } from "../../element/widget.ts";
import { presetName, presetView } from "../../house/choices.ts";
import {
  LONGEST_NAME,
  linkedTable,
  type OurTable,
  rulesOf,
  tableFields,
  withRules,
} from "../../house/our-table.ts";
import { described, PRESETS } from "../../house/rules.ts";
import { RulesPicker } from "../../house/rules-picker.ts";
import { TableRules } from "../../house/table-rules.ts";
import { Address } from "../../links/address.ts";
import { writeLink } from "../../links/link.ts";
import { isSame } from "../../storage/format.ts";
import { replacedView, troubleView } from "../../storage/views.ts";
import tableCss from "./our-table.css";
import { differencesView, ruleSheetView } from "./rule-sheet.ts";

export class OkeyOurTable extends OkeyWidget {
  private readonly say = this.translated(strings);
  readonly #house = new TableRules(this);
  readonly #picker = new RulesPicker(this, (rules) => this.#edit((old) => withRules(old, rules)));
  readonly #address = new Address(this, () => void this.load(), "always");
  /** The table of a link. Nothing stored changes until the reader takes it. */
  @state() private linked: OurTable | undefined;
  @state() private fault: string | undefined;
  readonly #copier = new LinkCopier(this);

  get #table(): OurTable {
    return this.#house.store.value ?? { name: "", game: presetOf(this.rules), rules: {} };
  }

  /** On a rule sheet it only lists the differences in that sheet's game. */
  get #sheetPresets(): string[] | undefined {
    if (this.field("view") !== "differences") return undefined;
    const isSameGame = (preset: string): boolean => (preset === "101") === (this.preset === "101");
    return Object.keys(this.#table.rules).filter(isSameGame);
  }

  protected async load(): Promise<void> {
    this.#house.store.refresh();
    this.interactive = !this.#sheetPresets;
    const wanted = this.latest.renew();
    const { link } = this.#address;
    const table = link?.fields && linkedTable(link.fields);
    this.linked = this.fault = undefined;
    if (!link) return;
    const { damagedLink, unchanged } = this.say;
    if (!table) {
      this.fault = `${link.fault === "newerLink" ? this.words.newerLink : damagedLink} ${unchanged}`;
      return;
    }
    for (const rules of Object.values(table.rules)) {
      const reply = await this.ask({ op: "rules", rules }, wanted);
      if (!reply) return;
      if (!reply.ok) this.fault = `${reply.error.message} ${unchanged}`;
    }
    if (this.fault) return;
    if (isSame(table, this.#house.store.value)) this.#leaveLink();
    else this.linked = table;
  }

  #leaveLink(): void {
    this.linked = this.fault = undefined;
    if (this.#address.link) this.#address.show(undefined);
  }

  #edit(change: (table: OurTable) => OurTable, how: "update" | "replace" = "update"): void {
    const blank = this.#table;
    this.#house.store[how]((old) => change(old ?? blank));
    this.#leaveLink();
  }

  /** The page's style sheet leaves out all else beside a block marked `printed`. */
  async #print(): Promise<void> {
    // The engine answers in order, so the rule sheet is complete after this.
    await this.askUntilAnswered({ op: "rules" });
    await this.updateComplete;
    const block = this.closest(".okey-block") ?? this;
    const mark = (on: boolean): void => {
      block.classList.toggle("printed", on);
      block.parentElement?.classList.toggle("prints-one", on);
    };
    mark(true);
    addEventListener("afterprint", () => mark(false), { once: true });
    print();
  }

  #sheetView(table: OurTable, preset = table.game): unknown {
    return ruleSheetView(table.name, described(this, rulesOf(table, preset)), this.language);
  }

  #offerView(table: OurTable): unknown {
    const take = (): void => {
      this.#edit(() => table, "replace");
      this.announce(this.say.kept);
    };
    const games = new Set([table.game, ...Object.keys(table.rules)]);
    return html`<div class="stack on-screen"><p>${this.say.offered} ${this.#house.store.value ? this.say.replaces : nothing}</p>
      <div class="row">${buttonView(this.say.take, take, "primary")}
        ${buttonView(this.say.print, () => this.#print())}
        ${buttonView(this.words.cancel, () => this.#leaveLink(), "quiet")}</div></div>
      ${[...games].map((preset) => this.#sheetView(table, preset))}`;
  }

  #sharingView(table: OurTable): unknown {
    const link = new URL(`#${writeLink(tableFields(table))}`, location.href).href;
    const print = buttonView(this.say.print, () => this.#print());
    return html`<div class="row sharing">${this.#copier.view(link, this.say, "", print)}</div>`;
  }

  #formView(table: OurTable): unknown {
    const { say, language } = this;
    const rules = rulesOf(table, table.game);
    const rename = typed((name) => this.#edit((old) => ({ ...old, name })));
    const reset = (): void => this.#edit((old) => withRules(old, table.game), "replace");
    const describe = (old: OurTable | null): unknown =>
      old &&
      html`<bdi>${old.name.trim() || say.unnamed}</bdi> · <bdi>${presetName(this, old.game)}</bdi>`;
    return html`<div class="stack on-screen">
      <div class="heading">
        <label><span class="label">${say.name}</span>
          <input name="name" maxlength=${LONGEST_NAME} autocomplete="off" placeholder=${say.unnamed}
            dir=${table.name ? "auto" : nothing} .value=${live(table.name)} @input=${rename}></label>
        <div><p class="label">${say.game}</p>
          ${presetView(this, PRESETS, table.game, (game) => this.#edit((old) => ({ ...old, game })))}</div>
      </div>
      ${this.#sharingView(table)} ${this.#picker.view(rules, [])}
      ${verdictView(`${described(this, rules)?.message ?? ""} ${this.#house.store.value ? say.kept : ""}`)}
      ${typeof rules === "string" ? nothing : buttonView(say.reset, reset, "quiet push")}
      ${replacedView(say.earlier, this.#house.store.replaced, language, describe, (old) => this.#house.store.restore(old))}
      </div><div class="on-paper">${this.#sheetView(table)}</div>`;
  }

  /** What to ask a new table. The answers are its house rules. */
  #questionsView(questions: Record<string, string>): unknown {
    const { value } = this.#house.store;
    return html`${this.#picker.switchesView(rulesOf(value, this.preset), questions)}
      ${verdictView(value ? html`${this.#house.nameView()}: ${this.say.kept}` : this.say.answersKept)}`;
  }

  protected view(): unknown {
    const questions = this.field<Record<string, string>>("questions");
    const presets = this.#sheetPresets;
    if (presets) {
      this.hidden = presets.length === 0;
      return presets.map((preset) => differencesView(this.#house, preset));
    }
    return html`${troubleView(this.#house.store.trouble, this.language)}
      ${this.fault ? alertView(this.fault) : nothing}
      ${questions ? this.#questionsView(questions) : this.linked ? this.#offerView(this.linked) : this.#formView(this.#table)}`;
  }
}

define(OkeyOurTable, "our-table", FIELDS, [tableCss]);
