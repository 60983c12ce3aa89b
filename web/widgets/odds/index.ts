// <okey-odds>: a position, and what each choice in it is worth. As a quiz, the reader chooses first.

import { css, html, nothing } from "lit";
import { state } from "lit/decorators/state.js";
import type { OddsPosition, OddsReply, WeighedChoice } from "#ops";
import strings from "#strings/odds";
import { DEFAULT_TOP, FIELDS } from "#widgets/odds";
import { toggleView, verdictView } from "../../base/views.ts";
import compactCss from "../../board/compact.css";
import { groupedRackView } from "../../board/grouped.ts";
import { indicatorView, tableView, tilesChip } from "../../board/tiles.ts";
import { OnDemand } from "../../element/on-demand.ts";
import { define, OkeyWidget } from "../../element/widget.ts";
import { numeric } from "../../links/link.ts";
import {
  choicesView,
  describedBy,
  isGood,
  lessonView,
  oddsStyles,
  reasonView,
} from "../../odds/odds.ts";

/** Loose tiles, which come last, fill up the top shelf so that no meld is cut in two. */
function inTwoHalves(groups: string[][]): string[][] {
  const [melds, loose] = [groups.slice(0, -1), groups[groups.length - 1]];
  const top: string[][] = [];
  let room = Math.ceil(groups.flat().length / 2);
  while (melds.length > 0 && melds[0].length <= room) {
    room -= melds[0].length;
    top.push(...melds.splice(0, 1));
  }
  return melds.length > 0 ? [...top, loose.slice(0, room), ...melds, loose.slice(room)] : groups;
}

const STYLES = css`
  .facts { gap: 3px; font-size: 0.9em; }
  .chip { flex-wrap: wrap; min-height: 0; padding: 1px 7px; }
  .asked, .asked button { min-height: 30px; padding-block: 0; }
  .asked p { flex: 1; }
  .okey-felt { --okey-tile-width: 28px; min-height: 0; }
  .verdict { font-size: 0.95em; line-height: 1.35; }
`;

export class OkeyOdds extends OkeyWidget {
  private readonly say = this.translated(strings);
  readonly #saving = new OnDemand(this, async () => {
    const [{ ProgressSaver }, { MOST_STARS, starStyles, starsView }] = await Promise.all([
      import("../exercise/progress-saver.ts"),
      import("../../progress/stars.ts"),
    ]);
    const saver = new ProgressSaver(this);
    this.addStyles([starStyles]);
    return {
      view: () => saver.view(),
      starsView: () => starsView(saver.best, this.language),
      // A miss shows the answer, and earns what a shown answer does.
      answered: (isRight: boolean) => saver.solved(isRight ? MOST_STARS : 1),
    };
  });

  @state() private odds: OddsReply | undefined;
  /** Places among the choices: the reader's answer, and the one whose reason is on show. */
  @state() private answer: number | undefined;
  @state() private shown: number | undefined;
  /** A quiz gives its verdict alone, to fit a phone, until the reader asks for the figures. */
  @state() private isBrief = false;

  protected async load(): Promise<void> {
    this.odds = this.answer = undefined;
    this.isBrief = this.flag("quiz");
    this.shown = this.isBrief ? undefined : 0;
    await this.#saving.show(this.flag("quiz") && this.hasAttribute("save-as"));
    await this.relabel();
  }

  protected override async relabel(): Promise<void> {
    this.odds = await this.need({
      ...describedBy(this),
      record: this.field("record"),
      deal: numeric(this.field("deal")),
      at: numeric(this.field("at")),
      played: this.field("played"),
      discards: this.field("discards"),
      top: numeric(this.field("top") ?? DEFAULT_TOP),
    });
  }

  get #choices(): WeighedChoice[] {
    const { choices = [], played } = this.odds ?? {};
    const isNew = played && choices.every(({ label }) => label !== played.label);
    return isNew ? [...choices, played] : choices;
  }

  /** `discards` may leave out the coach's own choice, and the best on offer is right all the same. */
  #isRight(choice: WeighedChoice): boolean {
    return isGood(choice) || choice === this.#choices[0];
  }

  #choose(choice: WeighedChoice): void {
    const { label, grade, grade_label, message } = choice;
    this.shown = this.#choices.indexOf(choice);
    this.announce(`${grade_label}. ${message}`);
    if (!this.flag("quiz") || this.answer !== undefined) return;
    this.answer = this.shown;
    if (this.#saving.open) this.#saving.panel?.answered(this.#isRight(choice));
    this.emit("choice", { label, grade, good: this.#isRight(choice) });
  }

  #factsView({ indicator, stock, opened, others, offer, seen, picked }: OddsPosition): unknown {
    const { say, language, words } = this;
    const chip = (content: unknown): unknown => html`<span class="chip">${content}</span>`;
    const rivals = others.filter((other) => other.opened !== "none").map(({ tiles }) => tiles);
    const standing = rivals.length > 0 ? say.rivals(rivals.join(words.comma)) : say.nobodyOpened;
    return html`<div class="row facts">${indicatorView(indicator, language)}
      ${chip(say.stock(stock))}
      ${opened ? html`${chip(say.you(words.opened[opened]))} ${chip(standing)}` : nothing}
      ${tilesChip(say.seen, seen, language)} ${tilesChip(say.picked, picked, language)}
      ${tilesChip(say.offer, offer, language)}</div>`;
  }

  #verdictView(choice: WeighedChoice): unknown {
    // A quiz that earns stars is in its lesson already.
    const lesson = this.#saving.open ? nothing : lessonView(choice.lesson, this.language);
    return verdictView(html`${choice.message} ${lesson}`, this.#isRight(choice) ? "good" : "bad");
  }

  protected view(): unknown {
    const { say, language, isBrief } = this;
    const odds = this.odds;
    if (!odds) return verdictView("…");
    const { scene, unit } = odds;
    const ranked = this.#choices;
    const chosen: WeighedChoice | undefined = ranked[this.shown ?? ranked.length];
    const isQuiz = this.flag("quiz");
    // In a quiz the order must not give the best away.
    const byLabel = (a: WeighedChoice, b: WeighedChoice): number => a.label.localeCompare(b.label);
    const choices = isQuiz ? [...ranked].sort(byLabel) : ranked;
    const comparison = { choices, unit, chosen, isBrief, choose: this.#choose.bind(this) };
    const prompt = this.getAttribute("prompt") ?? (isQuiz ? say.question : undefined);
    const unfold = () => (this.isBrief = !isBrief);
    const figures = chosen && isQuiz ? toggleView(say.figures, !isBrief, unfold, "quiet") : nothing;
    const stars = this.#saving.open ? this.#saving.panel?.starsView() : nothing;
    return html`${this.#factsView(scene)}
      ${scene.table.length > 0 ? tableView(scene.table, language) : nothing}
      ${groupedRackView(inTwoHalves(scene.rack), language)}
      ${prompt ? html`<div class="row asked"><p class="label">${prompt}</p>${figures}${stars}</div>` : nothing}
      ${choices.length > 0 ? choicesView(comparison, language) : verdictView(odds.message)}
      ${chosen && isBrief ? this.#verdictView(chosen) : reasonView(comparison, language)}
      ${chosen && !(isQuiz && odds.unmodelled.length === 0) ? html`<p class="muted">${odds.caveats.join(" ")}</p>` : nothing}
      ${chosen ? this.#saving.view((saving) => saving.view()) : nothing}`;
  }
}

define(OkeyOdds, "odds", FIELDS, [oddsStyles, compactCss, STYLES]);
