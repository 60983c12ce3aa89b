// The sheet itself: a row for each deal, which opens to show where every figure comes from.
import { html, nothing, type TemplateResult } from "lit";
import { signed } from "../../base/language.ts";
import { buttonView } from "../../base/views.ts";
import type { SheetHost } from "./entry.ts";
import { type Deal, SEATS } from "./sheet.ts";

/** `running` gives what stands under each name for the deal that is being played. */
export function tableView(host: SheetHost, running?: (seat: number) => unknown): TemplateResult {
  const { say, scores, names } = host;
  const { deals } = host.sheet;
  const leads = (seat: number): boolean =>
    Boolean(scores && scores.leaders.length < SEATS.length && scores.leaders.includes(seat + 1));
  const start = html`<tr class="muted"><th scope="row">${say.start}</th>
    ${SEATS.map(() => figureView(scores?.start))}</tr>`;
  const runningRow = html`<tr class="running"><th scope="row" aria-label=${say.deal(deals.length + 1)}
    >${deals.length + 1}</th>${SEATS.map((seat) => html`<td>${running?.(seat)}</td>`)}</tr>`;
  const placeView = (place: number, seat: number): TemplateResult => {
    const behind = scores?.behind[seat];
    return html`<td>${place}${behind ? html`<small>${say.behind(behind)}</small>` : nothing}</td>`;
  };
  const places = html`<tr class="places"><th scope="row">${say.place}</th>
    ${scores?.places.map(placeView)}</tr>`;
  return html`<table aria-label=${say.sheet}>
    <thead><tr><th scope="col">${say.dealColumn}</th>
      ${names.map((name) => html`<th scope="col" dir="auto">${name}</th>`)}</tr></thead>
    <tbody>${scores?.start ? start : nothing}${deals.map((deal, at) => dealView(host, deal, at))}
      ${running ? runningRow : nothing}</tbody>
    <tfoot><tr class="totals"><th scope="row">${say.total}</th>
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

function dealView(host: SheetHost, deal: Deal, at: number): TemplateResult {
  const { say, scores, names } = host;
  const scored = scores?.rows.get(deal.id);
  const isOpen = host.explained === deal.id;
  const isLeftOut = scores && !scored?.counts;
  const row = html`<tr class="deal ${isLeftOut ? "left-out" : ""}" @click=${() => (host.explained = isOpen ? undefined : deal.id)}>
    <th scope="row"><button type="button" class="quiet" aria-expanded=${isOpen}
      aria-label=${say.deal(at + 1)}>${at + 1}</button></th>
    ${SEATS.map((seat) => figureView(scored?.scores[seat], deal.finisher === seat + 1 ? "won" : ""))}</tr>`;
  if (!isOpen) return row;
  return html`${row}<tr class="why"><td colspan="5">
    ${scored && (!scored.counts || scored.uncounted.length > 0) ? html`<p class="label">${scored.message}</p>` : nothing}<dl>${scored?.players.map(
      ({ score, items }, seat) => html`<div>
        <dt><bdi>${names[seat]}</bdi><span>${signed(score)}</span></dt>
        ${items.map(({ message }) => html`<dd>${message}</dd>`)}</div>`,
    )}</dl>
    <div class="row">${buttonView(say.edit, () => host.enter(deal))}
      ${buttonView(say.remove, () => host.removeDeal(deal, at))}</div></td></tr>`;
}
