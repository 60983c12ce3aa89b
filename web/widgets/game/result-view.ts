// The score of a deal, item by item, with every rack turned face up.
import { html, nothing, type TemplateResult } from "lit";
import { signed } from "../../kit/language.ts";
import { meldView } from "../../kit/views.ts";
import { button } from "./controls-view.ts";
import type { Result } from "./protocol.ts";
import type { Content } from "./sheets.ts";
import type { Table } from "./table.ts";

export function onwardButton(table: Table, classes = ""): TemplateResult {
  const { host, sitting } = table;
  if (sitting.mode !== "own") {
    return button(host.text.leave[sitting.mode], () => table.returnToOrigin(), classes);
  }
  return sitting.can("next-deal")
    ? button(host.text.nextDeal, () => table.nextDeal(), classes)
    : button(host.text.newGame, () => host.toLobby(), classes);
}

export function resultSheet(table: Table): Content {
  const { text } = table.host;
  const { result } = table.sitting.position;
  if (!result) return { title: "", body: nothing };
  return {
    title: result.message,
    body: html`${result.match_message ? html`<p class="standing">${result.match_message}</p>` : nothing}
      ${result.sides.length > 0 ? html`<ul class="items sides">${result.sides.map(({ name, total }) => html`<li><span>${name}</span><b>${signed(total)}</b></li>`)}</ul>` : nothing}
      <div class="scores">${result.seats.map((_, index) => seatView(table, result, index))}</div>`,
    buttons: html`${button(text.review, () => table.open("review"), "primary")} ${onwardButton(table)}`,
  };
}

function seatView({ host, sitting }: Table, result: Result, index: number): TemplateResult {
  const { name, total } = sitting.position.seats[index];
  const { items, points, rack } = result.seats[index];
  return html`<div class="player-row ${result.finisher === index + 1 ? "finisher" : ""}">
    <h3>${name}
      ${sitting.position.round ? html`<small>${host.text.total} ${signed(total)}</small>` : nothing}
      <span class="points">${signed(points)}</span></h3>
    ${rack.length > 0 ? html`<div class="shown">${rack.map((group) => meldView(group, host.language))}</div>` : nothing}
    <ul class="items">${items.map(
      (item) => html`<li><span>${item.message}</span><span>${signed(item.points)}</span></li>`,
    )}</ul></div>`;
}
