// The felt: three opponents, four discard piles, the stock, and what lies in the middle.
import { html, nothing, type TemplateResult } from "lit";
import { DIRECTIONS } from "#strings/languages";
import { buttonView } from "../../../../base/views.ts";
import { tileName } from "../../../../board/codes.ts";
import { tileView } from "../../../../board/tiles.ts";
import { lessonView } from "../../../../odds/odds.ts";
import { type Act, OPPONENTS, READER } from "../../protocol.ts";
import { seatBefore } from "../match.ts";
import type { Layout } from "../spreading.ts";
import type { Table } from "../table.ts";
import { icon } from "./parts.ts";
import { seatView } from "./seats.ts";

const PREVIOUS = seatBefore(READER);
const RECENT_DISCARDS = 8;

export function feltView(table: Table): TemplateResult {
  const { preset, table: melds, laid_by } = table.match.position;
  const layout = table.spreading.layOut(
    melds.map((meld, index) => ({ seat: laid_by[index], tiles: meld.length })),
  );
  return html`<div class="felt" role="group" aria-label=${table.host.words.table}>
    ${OPPONENTS.map((seat) => seatView(table, seat))}
    ${pileView(table, 2)} ${pileView(table, 3)}
    <div class="centre">
      ${preset === "101" ? meldsView(table, layout) : discardsView(table)} ${cardView(table)}
    </div>
    ${pileView(table, PREVIOUS)} ${stockView(table, layout?.hidden)} ${pileView(table, READER)}
  </div>`;
}

function hinted({ coach }: Table, matches: (move: Act) => boolean): string {
  const move = coach.hint?.moves.find((other) => other.do !== "show");
  return move && matches(move) ? "hinted" : "";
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
  const top = pile.length > 0 ? tileName(pile[pile.length - 1], host.language) : table.say.empty;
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
      ><span class="unseen">(${table.say.onTop(top)})</span></button>`;
  }
  if (seat !== PREVIOUS) {
    return html`<button type="button" class="pile" data-pile=${seat} .style=${area} @click=${() => table.open("seen")}
      >${stack}<span class="caption">${table.say.pile}</span><span class="unseen">${table.say.discardsOf(name)}: ${top}</span></button>`;
  }
  return html`<button type="button" data-pile=${seat} .style=${area}
    class="pile ${match.can("take") ? "live" : ""} ${hinted(table, (move) => move.do === "take")}"
    @pointerdown=${(event: PointerEvent) => player.dragFrom("take", event)}
    @click=${() => player.fetch("take")}
    >${stack}<span class="caption">${table.say.take}</span><span class="unseen">${top}</span></button>`;
}

function stockView(table: Table, hiddenMelds = 0): TemplateResult {
  const { host, match, player } = table;
  const { stock, indicator, okey } = match.position;
  return html`<div class="middle">
    <button type="button" class="pile stock ${match.can("draw") ? "live" : ""}
      ${hinted(table, (move) => move.do === "draw")}"
      @pointerdown=${(event: PointerEvent) => player.dragFrom("draw", event)}
      @click=${() => player.fetch("draw")}
      >${stackView(table, Array(Math.min(stock, 3)).fill("back"))}
      <span class="caption">${table.say.draw}</span> <b class="left" aria-hidden="true">${stock}</b>
      <span class="unseen">(${table.say.tiles(stock)})</span></button>
    <div class="pile indicator" data-drop=${match.can("win") ? "win" : nothing}>
      ${tileView(indicator, host.language)}<span class="caption">${host.words.indicator}</span>
    </div>
    ${host.isReal ? nothing : wildView(table, okey)}
    ${hiddenMelds > 0 ? moreView(table, hiddenMelds) : nothing}
  </div>`;
}

function wildView({ host, say }: Table, okey: string): TemplateResult {
  return html`<div class="pile wild">
    <span class="equals">${tileView("J", host.language)}<span aria-hidden="true">=</span
      >${tileView(okey, host.language)}</span><span class="caption">${say.okey}</span></div>`;
}

function meldsView(table: Table, layout: Layout | undefined): TemplateResult {
  const { match, player, coach, say } = table;
  const [tile, ...more] = player.board.selected;
  const takers = (coach.isOn && more.length === 0 && player.counted?.playable[tile?.code]) || [];
  const { table: melds, laid_by, seats } = match.position;
  const seen = match.lastSeen.table;
  const look = (number: number) => {
    const index = number - 1;
    const { left, top } = layout?.spots[index] ?? {};
    const isNews = String(melds[index]) !== String(seen[index]);
    return {
      classes: `by-${laid_by[index]} ${takers.includes(number) ? "taker" : ""}
        ${hinted(table, (move) => move.do === "place" && move.to === number)}`,
      note: `${say.laidBy(seats[laid_by[index] - 1].name)} ${isNews ? say.changed : ""}`,
      style: `left:${left}px;top:${top}px`,
    };
  };
  return html`<div class="melds" data-roving data-drop=${match.can("meld") ? "felt" : nothing}
    .style=${layout?.style ?? ""}
    >${layout && player.board.meldsView({ melds, before: match.before, seen, look })}</div>`;
}

function moreView({ say, spreading }: Table, hidden: number): TemplateResult {
  return html`<button type="button" class="more" data-repeats aria-label=${say.more(hidden)}
    @click=${() => spreading.showMore()}>${icon("scroll")}${hidden}</button>`;
}

/** Nothing is laid in the 14-tile game, so the middle shows what lies under each pile's top. */
function discardsView(table: Table): TemplateResult {
  const { say, player } = table;
  const { seats } = table.match.position;
  return html`<div class="discards">${[3, 2, PREVIOUS, READER].map((seat) => {
    const { name, pile } = seats[seat - 1];
    const buried = pile.slice(-1 - RECENT_DISCARDS, -1).reverse();
    return html`<div role="group" aria-label=${say.discardsOf(name)}
      >${buried.length > 0 ? html`<small aria-hidden="true" dir="auto">${say.discardsOf(name)}</small>` : nothing}${buried.map((code) => player.board.tileView(code))}</div>`;
  })}</div>`;
}

/** The card through which the coach speaks: a warning, or a tip of the guided deal. */
function cardView(table: Table): TemplateResult | typeof nothing {
  const { host, coach, match, say } = table;
  const { warning, tip } = coach;
  const dir = DIRECTIONS[host.language];
  const answer = (play: boolean): void => {
    coach.warning = undefined;
    if (play && warning) void match.play(warning.moves, warning.tiles);
  };
  if (warning) {
    return html`<div class="card warning" dir=${dir} role="group" aria-label=${say.wait}>
      <p><b>${say.wait}</b> ${warning.message} ${lessonView(warning.lesson, host.language)}</p>
      <div class="row">${buttonView(say.rethink, () => answer(false), "primary")}
        ${buttonView(say.anyway, () => answer(true))}</div></div>`;
  }
  if (!tip) return nothing;
  const next = (): void => {
    coach.dismissTip();
    host.announce(coach.tip?.message ?? match.position.prompt);
  };
  return html`<div class="card tip" dir=${dir} role="group" aria-label=${host.say.guide}>
    <p id="tip">${tip.message}</p>
    <div class="row">
      <button type="button" class="primary" aria-describedby="tip" @click=${next}>${say.gotIt}</button>
      ${buttonView(say.skipGuide, () => host.adjust({ guide: false }), "quiet")}
    </div></div>`;
}
