// The position of an exercise that is looked at, not played on.
import { html, nothing, type TemplateResult } from "lit";
import type { HelpfulDraws } from "#ops";
import { bare } from "../../board/codes.ts";
import { inlineView, meldView, rackView, tableView, tileView } from "../../board/tiles.ts";
import { isPickedFromRack } from "./posing.ts";
import type { ExerciseHost, Posed } from "./protocol.ts";

export function isPickedBesideRack(posed: Posed): boolean {
  return !!posed.position.rack?.length && !isPickedFromRack(posed);
}

/** Where there is nothing else on the table, the indicator lies there. */
export function indicatorOnFelt({ posed }: ExerciseHost): boolean {
  const { indicator, tiles, table } = posed.position;
  const isBare = !tiles?.length && !table?.length && !isPickedBesideRack(posed);
  return posed.kind === "pick" && !!indicator && isBare;
}

/** What an okey stands for is the learner's to work out, unless one real tile is all the clue. */
export function needsLabels(meld: string[]): boolean {
  return meld.length > 2 && meld.filter((code) => code === bare(code)).length < 2;
}

export function feltView(host: ExerciseHost): unknown {
  const { words, say } = host;
  const { indicator = "", tiles = [], table = [], tile, seen, picked } = host.posed.position;
  const unlabelled = table.map((meld) => (needsLabels(meld) ? meld : meld.map(bare)));
  const melds = [...tiles, ...unlabelled];
  const pile = (label: string, codes: readonly string[] = []): unknown =>
    codes.length > 0
      ? html`<span class="pile"><bdi>${label}</bdi>${meldView(codes, host)}</span>`
      : nothing;
  if (tile) {
    return html`<div class="okey-felt offer">${melds.map((meld) => meldView(meld, host))}
      <span class="arrow" aria-hidden="true">←</span>${meldView([tile], host)}</div>`;
  }
  const piles = [
    pile(words.indicator, indicatorOnFelt(host) ? [indicator] : []),
    pile(say.seen, seen),
    pile(say.picked, picked),
  ].filter((each) => each !== nothing);
  if (piles.length > 0) return html`<div class="okey-felt">${piles}</div>`;
  return melds.length > 0 ? tableView(melds, host) : nothing;
}

export function heldView(host: ExerciseHost): unknown {
  const { rack = [] } = host.posed.position;
  if (rack.length === 0) return nothing;
  if (host.held && host.phase === "trying") return host.held.view();
  return rackView(rack, host.language, (code) =>
    tileView(code, host, host.pointed.tiles?.includes(code) ? "hinted" : ""),
  );
}

/** The whole position and, once it is answered, the arrangement that shows why. */
export function positionView(host: ExerciseHost): TemplateResult {
  const { moves, melds = [] } = host.posed;
  const proof = host.phase === "trying" ? [] : melds;
  return html`${feltView(host)} ${heldView(host)}
    ${moves ? html`<ol class="proposed">${moves.map((move) => html`<li>${move}</li>`)}</ol>` : nothing}
    ${
      proof.length > 0
        ? html`<div class="row proof">${proof.map((meld) => inlineView(meld, host.language))}</div>`
        : nothing
    }`;
}

/** The tiles that a verdict on a discard has counted. */
export function drawsView({ say, language }: ExerciseHost, draws: HelpfulDraws[] = []): unknown {
  return draws.map(
    ({ discard, unseen }) => html`<div class="draws">
      <p class="muted">${say.helpAfter(inlineView([discard], language))}</p>
      <ul class="row">${Object.entries(unseen).map(
        ([code, count]) => html`<li>${inlineView([code], language)}×${count}</li>`,
      )}</ul></div>`,
  );
}
