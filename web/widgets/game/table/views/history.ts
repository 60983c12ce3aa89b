// In the lobby: the reader's past deals, the trend of what they gave away, and their mistakes again.

import { html, nothing } from "lit";
import { keyed } from "lit/directives/keyed.js";
import strings from "#strings/game";
import { buttonView } from "../../../../base/views.ts";
import { pointsText } from "../../../../odds/odds.ts";
import { dateText, troubleView } from "../../../../storage/views.ts";
import "../../../odds/index.ts";
import { sum } from "../../../../base/numbers.ts";
import { Part, tracked } from "../../../../element/part.ts";
import { presetName } from "../../../../house/choices.ts";
import type { Mistake, PastDeal } from "../../history.ts";
import type { GameHost } from "../../host.ts";
import { lineupText } from "../../lobby.ts";
import { chartView } from "./chart.ts";

const LONGEST_SPAN = 10;

type Puzzle = Mistake & Pick<PastDeal, "record">;

export class HistoryPanel extends Part<GameHost> {
  readonly say = this.host.translated(strings);
  /** It stays on show once solved, so that its reasons can be read. */
  @tracked private puzzle: Puzzle | undefined;
  #skipped = 0;

  get #waiting(): Puzzle[] {
    return this.host.history.value.flatMap(({ record, graded }) =>
      (graded?.mistakes ?? []).map((mistake) => ({ record, ...mistake })),
    );
  }

  #next(): void {
    const { record, at } = this.puzzle ?? {};
    if (this.#waiting.some((other) => other.record === record && other.at === at)) this.#skipped++;
    this.puzzle = undefined;
  }

  #puzzlesView(): unknown {
    const { host } = this;
    const say = this.say.history;
    const waiting = this.#waiting;
    this.puzzle ??= waiting[this.#skipped % waiting.length];
    const heading = html`<h3>${say.puzzles(waiting.length)}</h3>`;
    if (!this.puzzle) return html`${heading}<p class="muted">${say.done}</p>`;
    const { record, at, played } = this.puzzle;
    const answered = (event: CustomEvent): void => {
      if (event.detail.good) host.history.solve(record, at);
    };
    const quiz = html`<okey-odds quiz no-embed top="2" record=${record} at=${at}
      played=${JSON.stringify(played)} @okey-choice=${answered}></okey-odds>`;
    return html`${heading}${keyed(this.puzzle, quiz)}${buttonView(say.next, () => this.#next())}`;
  }

  /** Points of one game say nothing about another's, so each has its own line. */
  #trendView(preset: string, name: string): unknown {
    const say = this.say.history;
    const newestFirst = this.host.history.value.flatMap((past) =>
      past.preset === preset && past.graded ? [past.graded.givenAway] : [],
    );
    const deals = Math.min(LONGEST_SPAN, Math.floor(newestFirst.length / 2));
    if (deals === 0) return nothing;
    const text = (points: number): string => pointsText(points, preset === "101", this.language);
    const mean = (from: number): string => text(sum(newestFirst.slice(from, from + deals)) / deals);
    const chart = {
      title: `${say.trend}: ${name}`,
      note: `${say.lower} ${deals > 1 ? say.recent({ deals, now: mean(0), before: mean(deals) }) : ""}`,
      values: [...newestFirst].reverse(),
      most: Math.ceil(Math.max(1, ...newestFirst)),
      first: 1,
      text,
    };
    return chartView(chart, this.words.comma);
  }

  #dealView({ record, ended, preset, level, graded }: PastDeal): unknown {
    const { host } = this;
    const say = this.say.history;
    const review = (): unknown =>
      host.open({ request: { record }, mode: "watch", level, sheet: "review" }, true);
    const line =
      graded &&
      say.line({
        result: pointsText(graded.result, preset === "101", host.language, "+"),
        givenAway: pointsText(graded.givenAway, preset === "101", host.language),
      });
    return html`<div class="row"><p>${line ?? say.ungraded}
      <small class="muted">${presetName(host, preset)} · ${lineupText(host, level)} · ${dateText(ended, host.language)}</small></p>
      ${buttonView(this.say.review, review, "quiet")}</div>`;
  }

  view(): unknown {
    const { history, words, language } = this.host;
    return html`<div class="panel stack past">${troubleView(history.trouble, language)}
      ${Object.entries(words.presets).map(([preset, name]) => this.#trendView(preset, name))}
      ${this.#puzzlesView()}
      <div class="replaced">${history.value.map((past) => this.#dealView(past))}</div></div>`;
  }
}
