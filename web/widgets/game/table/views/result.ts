// The score of a deal, item by item, with every rack turned face up.

import { html, nothing, type TemplateResult } from "lit";
import type { DealResult } from "#ops";
import { signed } from "../../../../base/language.ts";
import { buttonView } from "../../../../base/views.ts";
import { meldView, shelve, tileView } from "../../../../board/tiles.ts";
import { READER } from "../../protocol.ts";
import type { Table } from "../table.ts";
import type { Content } from "./parts.ts";

/** As many tiles as a phone shows side by side. */
const LONGEST_ROW = 12;

export function onwardButton(table: Table, classes = ""): TemplateResult {
  const { host, match } = table;
  if (match.mode !== "own") {
    return buttonView(table.text.leave[match.mode], () => table.returnToOrigin(), classes);
  }
  return match.can("next-deal")
    ? buttonView(table.text.nextDeal, () => table.nextDeal(), classes)
    : buttonView(host.text.newGame, () => host.toLobby(), classes);
}

export function resultSheet(table: Table): Content {
  const { text } = table;
  const { result } = table.match.position;
  if (!result) return { title: "", body: nothing };
  const star = html`<span class="prize" aria-hidden="true">${tileView("J", table.host.language)}</span>`;
  return {
    title: html`${result.finisher === READER ? star : nothing}${result.message}`,
    body: html`${scoreboardView(table, result)}
      <div class="scores">${result.seats.map((_, index) => seatView(table, result, index))}</div>`,
    buttons: html`${buttonView(text.review, () => table.open("review"), "primary")} ${onwardButton(table)}`,
  };
}

/** All four scores at a glance. */
function scoreboardView(table: Table, result: DealResult): TemplateResult {
  const { match } = table;
  const { seats, round } = match.position;
  const { match_message, sides } = result;
  return html`<div class="scoreboard">
    <ul>${seats.map(
      ({ name, total }, index) => html`<li class=${result.finisher === index + 1 ? "finisher" : ""}>
        ${name} <b>${signed(result.seats[index].points)}</b>
        ${round ? html`<small>${table.text.total} ${signed(total)}</small>` : nothing}</li>`,
    )}</ul>
    ${sides.map(({ name, total }) => html`<p>${name}: <b>${signed(total)}</b></p>`)}
    ${match_message ? html`<p><b>${match_message}</b></p>` : nothing}
  </div>`;
}

/** A rack turned face up: its melds, or else its two shelves. */
export function shownView({ player }: Table, groups: string[][]): unknown {
  if (groups.length === 0) return nothing;
  const rows = groups.length === 1 && groups[0].length > LONGEST_ROW ? shelve(groups[0]) : groups;
  return html`<div class="row shown">${rows.map((row) => meldView(row, player))}</div>`;
}

function seatView(table: Table, result: DealResult, index: number): TemplateResult {
  const { name } = table.match.position.seats[index];
  const { items, points, rack } = result.seats[index];
  return html`<div class="player-row">
    <h3>${name} <span class="push">${signed(points)}</span></h3>
    ${shownView(table, rack)}
    <ul class="items">${items.map(
      (item) => html`<li><span>${item.message}</span>
        ${items.length > 1 ? html`<span>${signed(item.points)}</span>` : nothing}</li>`,
    )}</ul></div>`;
}
