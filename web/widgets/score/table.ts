// The sheet itself: a row for each deal, which opens to show where every figure comes from.
import { html, nothing, type TemplateResult } from "lit";
import strings from "#strings/score";
import { type Language, signed } from "../../base/language.ts";
import { buttonView } from "../../base/views.ts";
import type { Scores } from "./scores.ts";
import { type Deal, SEATS } from "./sheet.ts";

export interface Table {
  deals: Deal[];
  scores: Scores | undefined;
  names: string[];
  explained: Deal["id"];
  language: Language;
  /** What stands under each name for the deal that is being played. */
  running?(seat: number): unknown;
  toggle(deal: Deal): void;
  edit(deal: Deal): void;
  remove(deal: Deal, at: number): void;
}

export function tableView(table: Table): TemplateResult {
  const { deals, scores, names, language } = table;
  const own = strings[language];
  const leads = (seat: number): boolean =>
    Boolean(scores && scores.leaders.length < SEATS.length && scores.leaders.includes(seat + 1));
  const start = html`<tr class="muted"><th scope="row">${own.start}</th>
    ${SEATS.map(() => figureView(scores?.start))}</tr>`;
  const running = html`<tr class="running"><th scope="row" aria-label=${own.deal(deals.length + 1)}
    >${deals.length + 1}</th>${SEATS.map((seat) => html`<td>${table.running?.(seat)}</td>`)}</tr>`;
  const placeView = (place: number, seat: number): TemplateResult => {
    const behind = scores?.behind[seat];
    return html`<td>${place}${behind ? html`<small>${own.behind(behind)}</small>` : nothing}</td>`;
  };
  const places = html`<tr class="places"><th scope="row">${own.place}</th>
    ${scores?.places.map(placeView)}</tr>`;
  return html`<table aria-label=${own.sheet}>
    <thead><tr><th scope="col">${own.dealColumn}</th>
      ${names.map((name) => html`<th scope="col" dir="auto">${name}</th>`)}</tr></thead>
    <tbody>${scores?.start ? start : nothing}${deals.map((deal, at) => dealView(table, deal, at))}
      ${table.running ? running : nothing}</tbody>
    <tfoot><tr class="totals"><th scope="row">${own.total}</th>
      ${SEATS.map((seat) => figureView(scores?.totals[seat], leads(seat) ? "leads" : ""))}</tr>
      ${scores && deals.length > 0 ? places : nothing}</tfoot>
  </table>
  ${
    scores?.sides
      ? html`<p class="row sides">${scores.sides.map(
          (total, seat) => html`<span class="chip"><span><bdi>${names[seat]}</bdi> +
            <bdi>${names[seat + 2]}</bdi></span><b>${signed(total)}</b></span>`,
        )}</p>`
      : nothing
  }`;
}

function figureView(figure: number | undefined, classes = ""): TemplateResult {
  return html`<td class=${classes}>${figure === undefined ? "…" : signed(figure)}</td>`;
}

function dealView(table: Table, deal: Deal, at: number): TemplateResult {
  const own = strings[table.language];
  const scored = table.scores?.rows.get(deal.id);
  const isOpen = table.explained === deal.id;
  const isLeftOut = table.scores && !scored?.counts;
  const row = html`<tr class="deal ${isLeftOut ? "left-out" : ""}" @click=${() => table.toggle(deal)}>
    <th scope="row"><button type="button" class="quiet" aria-expanded=${isOpen}
      aria-label=${own.deal(at + 1)}>${at + 1}</button></th>
    ${SEATS.map((seat) => figureView(scored?.scores[seat], deal.finisher === seat + 1 ? "won" : ""))}</tr>`;
  if (!isOpen) return row;
  return html`${row}<tr class="why"><td colspan="5">
    ${scored && (!scored.counts || scored.uncounted.length > 0) ? html`<p class="label">${scored.message}</p>` : nothing}<dl>${scored?.players.map(
      ({ score, items }, seat) => html`<div>
        <dt><bdi>${table.names[seat]}</bdi><span>${signed(score)}</span></dt>
        ${items.map(({ message }) => html`<dd>${message}</dd>`)}</div>`,
    )}</dl>
    <div class="row">${buttonView(own.edit, () => table.edit(deal))}
      ${buttonView(own.remove, () => table.remove(deal, at))}</div></td></tr>`;
}
