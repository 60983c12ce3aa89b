// The score of a deal, item by item, with every rack turned face up.

import { html, nothing, type TemplateResult } from "lit";
import type { DealResult } from "#ops";
import { signed } from "../../../../base/language.ts";
import { buttonView } from "../../../../base/views.ts";
import { meldView, shelve } from "../../../../board/tiles.ts";
import { emblemView } from "../../emblems.ts";
import { READER } from "../../protocol.ts";
import type { Table } from "../table.ts";
import { type Content, icon } from "./parts.ts";
import { levelView } from "./seats.ts";

/** As many tiles as a phone shows side by side. */
const LONGEST_ROW = 12;
const CONFETTI = 24;

export function scoreButton(table: Table, classes = ""): unknown {
  return buttonView(table.say.showScore, () => table.open("result"), classes);
}

export function onwardButton(table: Table, classes = ""): unknown {
  const { host, match, say } = table;
  if (match.mode !== "own") {
    return buttonView(say.leave[match.mode], () => table.returnToOrigin(), classes);
  }
  if (match.can("next-deal")) return buttonView(say.nextDeal, () => table.nextDeal(), classes);
  return [
    buttonView(say.rematch, () => table.rematch(), classes),
    buttonView(host.say.newGame, () => host.toLobby()),
  ];
}

export function resultSheet(table: Table): Content {
  const { say, match } = table;
  const { result } = match.position;
  if (!result) return { title: "", body: nothing };
  const isEnd = result.match_over && match.mode === "own";
  const review = buttonView(say.review, () => table.open("review"), isEnd ? "" : "primary");
  return {
    title: result.message,
    body: html`${scoreboardView(table, result)}
      <div class="scores">${result.seats.map((_, index) => seatView(table, result, index))}</div>`,
    buttons: isEnd ? [onwardButton(table, "primary"), review] : [review, onwardButton(table)],
  };
}

/** The standings. At the end of a match they are crowned, and a win of the reader's is cheered. */
function scoreboardView(table: Table, result: DealResult): TemplateResult {
  const { say } = table;
  const { seats, round } = table.match.position;
  const { match_over, match_message, leaders, sides } = result;
  const rows = (sides.length > 0 ? sides : seats).map(({ name, total }, index) => ({
    name,
    total,
    place: result.seats[index].place,
    members: sides.length > 0 ? [index + 1, index + 3] : [index + 1],
  }));
  const isWon = match_over && rows.some(({ place }) => place > 1);
  const rowView = ({ name, total, place, members }: (typeof rows)[number]): TemplateResult =>
    html`<tr class="standing ${isWon && place === 1 ? "first" : ""}"><td>${place}</td>
      <th scope="row"><span class="row">${members.map(emblemView)} ${name}
        ${members.length > 1 || members[0] === READER ? nothing : levelView(table, members[0])}</span></th>
      ${round ? html`<td>${members.map((seat) => signed(result.seats[seat - 1].points)).join(" / ")}</td>` : nothing}
      <td><b>${signed(total)}</b></td></tr>`;
  return html`<div class="scoreboard ${match_over ? "final" : ""}">
    ${isWon && leaders.includes(READER) ? confettiView() : nothing}
    <p>${isWon ? icon("cup") : nothing}${match_message}</p>
    <table><tr><td colspan="2"></td>${round ? html`<th>${say.thisDeal}</th>` : nothing}<th>${say.total}</th></tr>
      ${rows.sort((a, b) => a.place - b.place).map(rowView)}</table>
  </div>`;
}

function confettiView(): unknown {
  return Array.from(
    { length: CONFETTI },
    (_, at) => html`<i class="confetti by-${(at % 4) + 1}"
      .style=${`left:${(at * 100) / CONFETTI}%;animation-delay:${((at * 7) % 11) / 10}s`}></i>`,
  );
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
