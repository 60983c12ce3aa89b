// After a deal: the costliest habit, the best decision, the chances, and every decision graded.

import { html, nothing, type TemplateResult } from "lit";
import type { GradedDecision, ReviewMoment, ReviewReply } from "#ops";
import { alertView, buttonView } from "../../../../base/views.ts";
import { inlineView } from "../../../../board/tiles.ts";
import { lessonView, percent, pointsText } from "../../../../odds/odds.ts";
import type { Review } from "../review.ts";
import type { Table } from "../table.ts";
import { chartView } from "./chart.ts";
import type { Content } from "./parts.ts";
import { onwardButton, scoreButton, shownView } from "./result.ts";
import { sharingView } from "./sharing.ts";

export function reviewSheet(table: Table): Content {
  const { say } = table;
  const { review } = table.coach;
  const { reply } = review ?? {};
  return {
    title: say.review,
    body: html`${review && !review.isDone ? progressView(table, review) : nothing}
      ${reply && review?.isDone ? [summaryView(table, reply), review.deepening.view(), ledgerView(table, reply)] : nothing}
      ${reply ? findingsView(table, reply) : nothing}
      <div class="row">${buttonView(say.watch, () => table.branch("watch", 0))}
        ${buttonView(say.watchOpen, () => table.branch("watch", 0, true))}</div>
      ${sharingView(table)}`,
    buttons: html`${onwardButton(table, "primary")} ${scoreButton(table)}`,
  };
}

function progressView({ say, host }: Table, review: Review): unknown {
  if (review.error) return alertView(review.error);
  if (!review.isRunning) return buttonView(say.goOn, () => review.run());
  return html`<div class="row searching">
    <progress aria-label=${say.reviewing} max=${review.reply?.turns ?? 1} value=${review.graded}></progress>
    <span class="muted">${say.reviewing}</span>
    ${buttonView(host.words.cancel, () => review.stop(), "push")}</div>`;
}

function summaryView({ say, host: { language } }: Table, review: ReviewReply): TemplateResult {
  const { message, habit, praise } = review;
  return html`<p class="habit"><b>${message}</b> ${lessonView(habit?.lesson, language)}</p>
    ${praise ? html`<p class="praise"><b>${say.turn(ownTurn(review, praise.at))}</b> · ${praise.message}</p>` : nothing}`;
}

function points({ host, match }: Table, value: number): string {
  return pointsText(value, match.position.preset === "101", host.language, "+");
}

function ledgerView(table: Table, { luck, given_away, result }: ReviewReply): unknown {
  const { say } = table;
  if (luck === null || result === null) return nothing;
  const parts = [
    [say.ledger.faultless, luck],
    [say.ledger.givenAway, -given_away],
    [say.ledger.result, result],
  ] as const;
  return html`<div class="ledger">${parts.map(
    ([name, value]) => html`<p><small>${name}</small> <b>${points(table, value)}</b></p>`,
  )}</div><p class="muted">${say.aboutLedger}</p>`;
}

/** Which of the reader's own turns a move was made in. */
function ownTurn({ progress }: ReviewReply, at: number): number {
  return progress.findIndex((point) => point.at > at);
}

function findingsView(table: Table, review: ReviewReply): unknown {
  const { say, host } = table;
  const { chances, moments, decisions } = review;
  const values = chances.map(({ finish }) => finish);
  const dashed = chances.flatMap(({ open }) => open ?? []);
  const chart = {
    title: say.chance,
    note: dashed.length > 0 ? say.openChance : undefined,
    values,
    dashed,
    most: Math.max(...values, ...dashed) > 0.5 ? 1 : 0.5,
    first: 0,
    text: (chance: number) => percent(chance, host.language),
    marks: moments.map(({ at }) => ownTurn(review, at)),
  };
  return html`${chartView(chart, host.words.comma)}
    ${moments.map((moment, index) => momentView(table, moment, index + 1, ownTurn(review, moment.at)))}
    <details><summary>${say.decisions(decisions.length)}</summary>
      ${decisions.map((decision) => decisionView(table, decision, ownTurn(review, decision.at)))}</details>`;
}

function decisionView(table: Table, decision: GradedDecision, turn: number): TemplateResult {
  const { label, grade, grade_label, loss, fault } = decision;
  return html`<div class="decision" data-grade=${grade}>
    <p class="row"><span class="muted">${table.say.turn(turn)}</span> ${label}
      <span class="push grade">${grade_label} ${loss ? points(table, -loss) : nothing}</span></p>
    ${fault ? html`<p class="muted">${fault.message}</p>` : nothing}</div>`;
}

function momentView(
  table: Table,
  moment: ReviewMoment,
  rank: number,
  turn: number,
): TemplateResult {
  const { say } = table;
  const { words, language } = table.host;
  return html`<div class="moment ${moment.proved ? "proved" : "estimated"}">
    <h3><span class="rank" aria-hidden="true">${rank}</span> ${say.turn(turn)}
      <small>${points(table, -moment.loss)}</small>
      <span class="push certainty">${moment.label}</span></h3>
    <p>${moment.message}</p>
    <div role="group" aria-label=${words.rack}>${shownView(table, [moment.rack])}</div>
    <dl><dt>${say.played}</dt><dd>${movesView(table, moment.played)}</dd>
      <dt>${say.better}</dt><dd>${movesView(table, moment.better)}</dd></dl>
    <div class="row">${buttonView(say.tryAgain, () => table.branch("trial", moment.at))}
      ${lessonView(moment.lesson, language)}</div>
  </div>`;
}

function movesView(table: Table, moves: ReviewMoment["played"]): unknown {
  const { player } = table;
  return moves.map((move) => {
    const named = "tiles" in move ? [move.tiles] : "tile" in move ? [move.tile ?? []] : [];
    const codes = named.flat();
    const tiles = codes.length > 0 ? inlineView(codes, player) : nothing;
    const verb = table.say.moves[move.do];
    return html`<span class="move">${table.say.move({ verb, tiles })}</span> `;
  });
}
