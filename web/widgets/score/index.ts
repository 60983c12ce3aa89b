// <okey-score>: the score sheet of a real evening's play, with every figure explained.

import { html, nothing } from "lit";
import { state } from "lit/decorators/state.js";
import { live } from "lit/directives/live.js";
import strings from "#strings/score";
import { FIELDS } from "#widgets/score";
import { buttonView, typed, verdictView } from "../../base/views.ts";
import { define, OkeyWidget, Problem, presetOf, type Rules } from "../../element/widget.ts";
import { RulesPicker } from "../../house/rules-picker.ts";
import { TableRules } from "../../house/table-rules.ts";
import { asFields, type Fields } from "../../links/link.ts";
import { readFile, saveFile } from "../../storage/files.ts";
import { isSame } from "../../storage/format.ts";
import { type Change, Store } from "../../storage/store.ts";
import { faultMessage, fileButton, replacedView, troubleView } from "../../storage/views.ts";
import { fined, runningDraft } from "./draft.ts";
import entryCss from "./entry.css";
import { Entry, type SheetHost } from "./entry.ts";
import { Evenings } from "./evenings.ts";
import { fineButton } from "./fines.ts";
import { formView, whoView } from "./form.ts";
import scoreCss from "./score.css";
import { type Scores, scoredPart, scoreSheet } from "./scores.ts";
import {
  type Deal,
  isBlank,
  readSheet,
  SEATS,
  type Sheet,
  sheetFormat,
  withDraft,
  withoutDeal,
} from "./sheet.ts";
import { tableView } from "./table.ts";

export class OkeyScore extends OkeyWidget implements SheetHost {
  readonly say = this.translated(strings);
  @state() scores: Scores | undefined;
  @state() explained: Deal["id"];
  /** Why the engine can score nothing of the sheet. */
  @state() private fault: string | undefined;
  /** What has just happened, or with no `undo` what could not be done. */
  @state() private notice: { text: string; undo?: () => void } | undefined;
  @state() private settingUp = false;
  #store!: Store<Sheet>;
  #evenings!: Evenings;
  readonly #entry = new Entry(this);
  readonly #table = new TableRules(this, () => this.#followTable());
  readonly #picker = new RulesPicker(
    this,
    (rules) => this.#setRules(rules),
    (preset) => this.#table.rulesOf(preset),
  );

  get sheet(): Sheet {
    return this.#store.value;
  }

  get names(): string[] {
    return this.sheet.names.map((name, seat) => name.trim() || this.say.player(seat + 1));
  }

  protected override load(): Promise<void> {
    const given = this.list("names");
    const names = SEATS.map((seat) => String(given[seat] ?? ""));
    const start = readSheet({ rules: this.rules, names, deals: this.list("deals") });
    if (!start) throw new Problem(this.say.badDeals);
    const slot = this.field("save-as") ?? null;
    this.#store = new Store(sheetFormat(start), slot);
    this.#evenings = new Evenings(this, this.#store.format, slot);
    this.latest.renewFor();
    this.#followTable();
    this.#store.subscribe(() => void this.#score());
    this.scores = this.notice = this.#entry.complaint = undefined;
    this.settingUp = isBlank(this.sheet);
    return this.relabel().then(() => this.#entry.resume());
  }

  protected override relabel(): Promise<void> {
    return this.#score();
  }

  async #score(): Promise<void> {
    const wanted = this.latest.renewFor(scoredPart(this.sheet), this.language);
    this.#entry.latest.renew();
    if (wanted) {
      const reply = await scoreSheet(this, this.sheet, wanted);
      if (!reply) return;
      this.scores = reply.ok ? reply : undefined;
      this.fault = reply.ok ? undefined : reply.error.message;
    }
    await this.#entry.read();
  }

  /** An evening that has begun keeps its rules. */
  #followTable(): void {
    const { stamp, rules } = this.#table;
    if (!rules || !this.#store || !isBlank(this.sheet) || this.sheet.table === stamp) return;
    this.#store.update((old) => (isBlank(old) ? { ...old, rules, table: stamp } : old));
  }

  protected override position(): Fields {
    const { rules, names, deals } = this.sheet;
    const title = this.getAttribute("title");
    return asFields({ title, rules, names, deals: deals.map(({ id, ...deal }) => deal) });
  }

  edit(change: Change<Sheet>): void {
    this.#act(() => this.#store.update(change));
  }

  #act(work: () => void, text?: string, undo?: () => void): void {
    const before = this.position();
    work();
    this.notice = text ? { text, undo } : undefined;
    if (text) this.announce(text);
    if (!isSame(before, this.position())) this.emit("change", this.position());
  }

  #setRules(rules: Rules): void {
    this.edit((old) => ({ ...old, rules }));
  }

  /** For a change that puts this sheet out of sight, from where "Undo" brings it back. */
  #swap(text: string, work: () => void, back = (old: Sheet) => this.#bringBack(old)): void {
    const before = this.sheet;
    this.#act(work, text, () => back(before));
    this.settingUp = isBlank(this.sheet);
    void this.focusOn(".undo");
  }

  #bringBack(sheet: Sheet): void {
    this.#store.restore(sheet);
    if (this.#store.trouble !== "full") this.#evenings.drop(sheet);
  }

  /** Files this sheet among the past evenings. If they cannot take it, it is only set aside. */
  #moveOnTo(next: Sheet): void {
    const isFiled = !isBlank(this.sheet) && this.#evenings.add(this.sheet);
    this.#store[isFiled ? "update" : "replace"](() => next);
  }

  #startAfresh(): void {
    const { names, rules: old } = this.sheet;
    const { stamp, rules: usual } = this.#table;
    const rules = usual ? this.#table.rulesOf(presetOf(old)) : old;
    this.#swap(this.say.cleared, () => this.#moveOnTo({ rules, names, deals: [], table: stamp }));
  }

  #reopen(evening: Sheet): void {
    const goTo = (sheet: Sheet): void => {
      this.#moveOnTo(sheet);
      if (this.#store.trouble !== "full") this.#evenings.drop(sheet);
    };
    this.#swap(this.say.broughtBack, () => goTo(evening), goTo);
  }

  #removeEvening(evening: Sheet): void {
    const remove = (): void => {
      if (this.#store.setAside(evening)) this.#evenings.drop(evening);
    };
    this.#swap(this.say.eveningRemoved, remove, () => this.#evenings.add(evening));
  }

  removeDeal({ id }: Deal, at: number): void {
    this.#swap(this.say.removed(at + 1), () => this.#store.replace((old) => withoutDeal(old, id)));
  }

  #fine(seat: number): void {
    const { id } = runningDraft(this.sheet).deal;
    const step = (by: number) => (): void =>
      this.#store.update((old) => withDraft(old, fined(runningDraft(old, id), seat, by)));
    const text = this.say.fined({ name: this.names[seat], points: this.scores?.fine ?? 0 });
    this.#act(step(1), text, step(-1));
  }

  override async focusOn(selector: string): Promise<void> {
    await super.focusOn(selector, { preventScroll: true });
    this.root.querySelector(selector)?.scrollIntoView({ block: "nearest", behavior: "instant" });
  }

  enter(deal?: Deal): void {
    this.explained = undefined;
    this.settingUp = false;
    void this.#entry.open(deal);
  }

  /** A deal that only these rules refuse is no damage: a sheet that was saved must open. */
  async #openFile(file: File): Promise<void> {
    const read = await readFile(this.#store.format, file);
    const refuse = (text: string): void => this.#act(() => undefined, text);
    if ("fault" in read) return refuse(faultMessage(read.fault, this.language));
    const reply = await scoreSheet(this, read.value, this.loaded);
    if (!reply) return;
    const unread = reply.ok && reply.refused.find(({ code }) => code !== "bad-request");
    const cause = reply.ok ? unread && this.#located(unread) : reply.error.message;
    if (cause) refuse(`${faultMessage("damaged", this.language)} ${cause}`);
    else this.#swap(this.say.openedFile, () => this.#store.replace(() => read.value));
  }

  #located({ at, message }: Scores["refused"][number]): string {
    return `${this.say.deal(at + 1)}: ${message}`;
  }

  get #isFull(): boolean {
    return this.sheet.deals.length >= (this.scores?.most_deals ?? Infinity);
  }

  protected view(): unknown {
    const { say, sheet, scores, language } = this;
    const { draft } = this.#entry;
    const isPlaying = scores?.fine && !draft && !this.#isFull;
    const fineView = (seat: number): unknown =>
      fineButton(this, runningDraft(sheet).deal, seat, () => this.#fine(seat));
    const isTouched = !isSame(sheet, this.#store.format.empty());
    return html`${troubleView(this.#store.trouble ?? this.#evenings.store.trouble, language)}
      ${this.#setUpView()} ${this.#table.view(sheet.rules, (rules) => this.#setRules(rules))}
      ${tableView(this, isPlaying ? fineView : undefined)} ${this.#standingView()}
      ${draft ? html`${this.#noticeView()}${formView(this.#entry, draft)}` : this.#toolsView()}
      ${isTouched && !this.field("save-as") ? html`<p class="muted unsaved">${say.unsaved}</p>` : nothing}`;
  }

  #standingView(): unknown {
    const { say } = this;
    if (this.fault) return verdictView(this.fault, "bad");
    const { refused = [], message = "…", dealer, starter } = this.scores ?? {};
    const [name, next] = [dealer, starter].map((at) => `\u2068${this.names[(at ?? 1) - 1]}\u2069`);
    const standing = html`<p class="standing">${this.sheet.deals.length > 0 ? message : say.noDeals}</p>`;
    const faults = refused.map((deal) =>
      verdictView(`${this.#located(deal)} ${say.leftOut}`, "bad"),
    );
    return html`${faults.length > 0 ? faults : standing}
      ${dealer ? html`<p class="dealer label">${say.dealer({ name, next })}</p>` : nothing}`;
  }

  #setUpView(): unknown {
    const { say, sheet } = this;
    const rename = (seat: number, value: string): void =>
      this.edit((old) => ({ ...old, names: old.names.map((n, at) => (at === seat ? value : n)) }));
    const dealsFirst = (player?: number): void =>
      this.edit((old) => ({ ...old, first_dealer: player }));
    // Deals of one game mean nothing in another, so the game is chosen while the sheet is empty.
    const presets = sheet.deals.length > 0 ? [presetOf(sheet.rules)] : undefined;
    // The `toggle` event comes late, and a redraw before it would undo the tap.
    const toggle = (event: Event): void => {
      event.preventDefault();
      this.settingUp = !this.settingUp;
    };
    return html`<details class="set-up" ?open=${this.settingUp}>
      <summary @click=${toggle}>${say.setUp}</summary><div class="stack">
      <div class="names">${sheet.names.map(
        (name, seat) => html`<input name="name-${seat + 1}" .value=${live(name)} maxlength="40"
          dir=${name ? "auto" : nothing} autocomplete="off" placeholder=${say.player(seat + 1)}
          aria-label=${say.player(seat + 1)} @input=${typed((text) => rename(seat, text))}>`,
      )}</div>
      <p class="muted">${say.seating}</p>
      <div><p class="label">${say.whoDeals}</p>
        ${whoView(say.whoDeals, this.names, sheet.first_dealer ?? 1, dealsFirst)}</div>
      ${this.#picker.view(sheet.rules, presets)}</div></details>`;
  }

  #noticeView(): unknown {
    if (!this.notice) return nothing;
    const { text, undo } = this.notice;
    if (!undo) return verdictView(text, "bad");
    return verdictView(html`<div class="row"><span>${text}</span>
      ${buttonView(this.words.undo, () => this.#act(undo), "undo push")}</div>`);
  }

  #toolsView(): unknown {
    const { say } = this;
    const { value: sheet, format, replaced } = this.#store;
    const describe = ({ names, deals }: Sheet): unknown =>
      html`${names.filter(Boolean).map((name) => html`<bdi>${name}</bdi> · `)}${say.written(deals.length)}`;
    const restore = (old: Sheet): void => this.#swap(say.broughtBack, () => this.#bringBack(old));
    const isOver = this.scores?.over;
    const add = isOver ? nothing : buttonView(say.add, () => this.enter(), "primary add");
    const endings = html`${buttonView(say.newSheet, () => this.#startAfresh(), isOver ? "primary" : "")}
      ${buttonView(say.saveFile, () => saveFile(format, sheet))}`;
    return html`${this.#isFull && !isOver ? verdictView(say.full(this.scores?.most_deals ?? 0)) : add}
      ${this.#noticeView()}
      <div class="row tools">${isBlank(sheet) ? nothing : endings}
        ${fileButton(say.openFile, (file) => this.#openFile(file))}</div>
      ${this.#evenings.view(
        (evening) => this.#reopen(evening),
        (evening) => this.#removeEvening(evening),
      )}
      ${replacedView(say.earlier, replaced, this.language, describe, restore)}`;
  }
}

define(OkeyScore, "score", FIELDS, [scoreCss, entryCss]);
