// The three opponents: who each is, how strong, and where they stand in the deal.
import { html, nothing, type TemplateResult } from "lit";
import { emblemView } from "../../emblems.ts";
import { LEVELS, levelAt } from "../../protocol.ts";
import type { Table } from "../table.ts";

/** What a seat has opened with, and its fines. */
export function standingOf({ say, match }: Table, seat: number): string[] {
  const { opening, fines } = match.position.seats[seat - 1];
  const { melds, pairs } = say.opened;
  const opened = opening && (opening.pairs ? pairs(opening.pairs) : melds(opening.points));
  return [opened || "", fines ? say.fined(fines) : ""].filter(Boolean);
}

export function levelView({ host, match }: Table, seat: number): TemplateResult {
  const level = levelAt(match.level, seat);
  return html`<span class="level" .style=${`--level:${LEVELS.indexOf(level) + 1}`}
    >${host.say.levels[level]}</span>`;
}

export function seatView(table: Table, number: number): TemplateResult {
  const { say, match } = table;
  const { board } = table.player;
  const { seats, mover, phase, round, event } = match.position;
  const { name, partner, count, picked, total } = seats[number - 1];
  const latest = picked.at(-1);
  const isNews = picked.length > match.lastSeen.seats[number - 1].picked.length;
  const fetched = event?.seat === number && ["draw", "take"].includes(event.do);
  return html`<button type="button" data-seat=${number} .style=${`grid-area:seat${number}`}
    @click=${() => table.open("seen")}
    class="seat by-${number} ${mover === number && phase !== "over" ? "moving" : ""}">
    <span class="avatar">${emblemView(number)}${fetched ? board.tileView(event.tile ?? "back", "landed") : nothing}</span>
    <span class="name">${name}${partner ? html` <small>${say.partner}</small>` : nothing}${round ? html` <small>${say.score(total)}</small>` : nothing}</span>
    ${levelView(table, number)}
    <span class="backs" .style=${`--count:${count}`}
      ><b aria-hidden="true">${count}</b><span class="unseen">${say.tiles(count)}</span></span>
    ${standingOf(table, number).map((words) => html`<span class="badge">${words}</span>`)}
    ${
      latest
        ? html`<span class="picked"><small>${say.took}</small> ${board.tileView(latest, isNews ? "news" : "")}</span>`
        : nothing
    }
  </button>`;
}
