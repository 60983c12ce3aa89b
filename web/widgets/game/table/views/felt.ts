// The felt: three opponents, four discard piles, the stock, and what lies in the middle.
import { html, nothing, type TemplateResult } from "lit";
import { DIRECTIONS } from "#strings/languages";
import { buttonView } from "../../../../base/views.ts";
import { tileName } from "../../../../board/codes.ts";
import { tileView } from "../../../../board/tiles.ts";
import { lessonView } from "../../../../odds/odds.ts";
import { type Act, READER } from "../../protocol.ts";
import { seatBefore } from "../match.ts";
import type { Table } from "../table.ts";
import { icon } from "./parts.ts";

const OPPONENTS = [2, 3, 4];
const PREVIOUS = seatBefore(READER);
const RECENT_DISCARDS = 8;

export function feltView(table: Table): TemplateResult {
  const { position } = table.match;
  return html`<div class="felt" role="group" aria-label=${table.host.words.table}>
    ${OPPONENTS.map((seat) => seatView(table, seat))}
    ${pileView(table, 2)} ${pileView(table, 3)}
    <div class="centre">
      ${position.preset === "101" ? meldsView(table) : discardsView(table)} ${cardView(table)}
    </div>
    ${pileView(table, PREVIOUS)} ${stockView(table)} ${pileView(table, READER)}
  </div>`;
}

function hinted({ coach }: Table, matches: (move: Act) => boolean): string {
  const move = coach.hint?.moves.find((other) => other.do !== "show");
  return move && matches(move) ? "hinted" : "";
}

/** What a seat has opened with, and its fines. */
export function standingOf({ text, match }: Table, seat: number): string[] {
  const { opening, fines } = match.position.seats[seat - 1];
  const { melds, pairs } = text.opened;
  const opened = opening && (opening.pairs ? pairs(opening.pairs) : melds(opening.points));
  return [opened || "", fines ? text.fined(fines) : ""].filter(Boolean);
}

function seatView(table: Table, number: number): TemplateResult {
  const { text } = table;
  const { board } = table.player;
  const { seats, mover, phase, round, event } = table.match.position;
  const { name, partner, count, picked, total } = seats[number - 1];
  const latest = picked.at(-1);
  const fetched = event?.seat === number && ["draw", "take"].includes(event.do);
  return html`<button type="button" data-seat=${number} .style=${`grid-area:seat${number}`}
    @click=${() => table.open("seen")}
    class="seat ${mover === number && phase !== "over" ? "moving" : ""}">
    <span class="avatar">${icon("bot")}${fetched ? board.tileView(event.tile ?? "back", "landed") : nothing}</span>
    <span class="name">${name}${partner ? html` <small>${text.partner}</small>` : nothing}${round ? html` <small>${text.score(total)}</small>` : nothing}</span>
    <span class="backs" .style=${`--count:${count}`}
      ><b aria-hidden="true">${count}</b><span class="unseen">${text.tiles(count)}</span></span>
    ${standingOf(table, number).map((words) => html`<span class="badge">${words}</span>`)}
    ${
      latest
        ? html`<span class="picked"><small>${text.took}</small> ${board.tileView(latest)}</span>`
        : nothing
    }
  </button>`;
}

function stackView({ player }: Table, codes: readonly string[], top = "top"): TemplateResult {
  return html`<span class="stack-of" aria-hidden="true">${codes
    .slice(-3)
    .map((code, at, shown) =>
      player.board.tileView(code, at === shown.length - 1 ? top : "under"),
    )}</span>`;
}

function pileView(table: Table, seat: number): TemplateResult {
  const { host, match, player } = table;
  const { name, pile } = match.position.seats[seat - 1];
  const top = pile.length > 0 ? tileName(pile[pile.length - 1], host.language) : table.text.empty;
  const area = `grid-area:pile${seat}`;
  const { event } = match.position;
  const landed =
    event?.do === "put-back"
      ? seat === seatBefore(event.seat)
      : event?.do === "discard" && seat === event.seat;
  const stack = stackView(table, pile, landed ? "top landed" : "top");
  if (seat === READER) {
    return html`<button type="button" data-pile=${seat} .style=${area} data-drop="discard" data-key="d"
      class="pile ${match.can("discard") ? "live" : ""}"
      >${stack}<span class="caption">${host.words.discard}</span
      ><span class="unseen">(${table.text.onTop(top)})</span></button>`;
  }
  if (seat !== PREVIOUS) {
    return html`<button type="button" class="pile" data-pile=${seat} .style=${area} @click=${() => table.open("seen")}
      >${stack}<span class="caption">${table.text.pile}</span><span class="unseen">${table.text.discardsOf(name)}: ${top}</span></button>`;
  }
  return html`<button type="button" data-pile=${seat} .style=${area}
    class="pile ${match.can("take") ? "live" : ""} ${hinted(table, (move) => move.do === "take")}"
    @pointerdown=${(event: PointerEvent) => player.dragFrom("take", event)}
    @click=${() => player.fetch("take")}
    >${stack}<span class="caption">${table.text.take}</span><span class="unseen">${top}</span></button>`;
}

function stockView(table: Table): TemplateResult {
  const { host, match, player } = table;
  const { stock, indicator, okey } = match.position;
  return html`<div class="middle">
    <button type="button" class="pile stock ${match.can("draw") ? "live" : ""}
      ${hinted(table, (move) => move.do === "draw")}"
      @pointerdown=${(event: PointerEvent) => player.dragFrom("draw", event)}
      @click=${() => player.fetch("draw")}
      >${stackView(table, Array(Math.min(stock, 3)).fill("back"))}
      <span class="caption">${table.text.draw}</span> <b class="left" aria-hidden="true">${stock}</b>
      <span class="unseen">(${table.text.tiles(stock)})</span></button>
    <div class="pile indicator" data-drop=${match.can("win") ? "win" : nothing}>
      ${tileView(indicator, host.language)}<span class="caption">${host.words.indicator}</span>
    </div>
    ${host.realTiles.isOn ? nothing : wildView(table, okey)}
  </div>`;
}

function wildView({ host, text }: Table, okey: string): TemplateResult {
  return html`<div class="pile wild">
    <span class="equals">${tileView("J", host.language)}<span aria-hidden="true">=</span
      >${tileView(okey, host.language)}</span><span class="caption">${text.okey}</span></div>`;
}

function meldsView(table: Table): TemplateResult {
  const { match, player, coach, text } = table;
  const [tile, ...more] = player.board.selected;
  const takers = (coach.isOn && more.length === 0 && player.counted?.playable[tile?.code]) || [];
  const { laid_by, seats } = match.position;
  const look = (number: number) => ({
    classes: `by-${laid_by[number - 1]} ${takers.includes(number) ? "taker" : ""}
      ${hinted(table, (move) => move.do === "place" && move.to === number)}`,
    note: text.laidBy(seats[laid_by[number - 1] - 1].name),
  });
  const below = table.sizes.meldsBelow;
  return html`<div class="melds" data-roving data-drop=${match.can("meld") ? "felt" : nothing}
    >${player.board.meldsView({ melds: match.position.table, before: match.before, look })}</div>
    ${below ? buttonView(text.more(below), () => table.sizes.showRest(), "more") : nothing}`;
}

/** Nothing is laid in the 14-tile game, so the middle shows what lies under each pile's top. */
function discardsView(table: Table): TemplateResult {
  const { text, player } = table;
  const { seats } = table.match.position;
  return html`<div class="discards">${[3, 2, PREVIOUS, READER].map((seat) => {
    const { name, pile } = seats[seat - 1];
    const buried = pile.slice(-1 - RECENT_DISCARDS, -1).reverse();
    return html`<div role="group" aria-label=${text.discardsOf(name)}
      >${buried.length > 0 ? html`<small aria-hidden="true" dir="auto">${text.discardsOf(name)}</small>` : nothing}${buried.map((code) => player.board.tileView(code))}</div>`;
  })}</div>`;
}

/** The card through which the coach speaks: a warning, or a tip of the guided deal. */
function cardView(table: Table): TemplateResult | typeof nothing {
  const { host, coach, match, text } = table;
  const { warning, tip } = coach;
  const dir = DIRECTIONS[host.language];
  const answer = (play: boolean): void => {
    coach.warning = undefined;
    if (play && warning) void match.play(warning.moves, warning.tiles);
  };
  if (warning) {
    return html`<div class="card warning" dir=${dir} role="group" aria-label=${text.wait}>
      <p><b>${text.wait}</b> ${warning.message} ${lessonView(warning.lesson, host.language)}</p>
      <div class="row">${buttonView(text.rethink, () => answer(false), "primary")}
        ${buttonView(text.anyway, () => answer(true))}</div></div>`;
  }
  if (!tip) return nothing;
  const next = (): void => {
    coach.dismissTip();
    host.announce(coach.tip?.message ?? match.position.prompt);
  };
  return html`<div class="card tip" dir=${dir} role="group" aria-label=${host.text.guide}>
    <p id="tip">${tip.message}</p>
    <div class="row">
      <button type="button" class="primary" aria-describedby="tip" @click=${next}>${text.gotIt}</button>
      ${buttonView(text.skipGuide, () => host.adjust({ guide: false }), "quiet")}
    </div></div>`;
}
