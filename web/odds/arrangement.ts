// The melds that a choice's counts refer to, drawn apart from the reader's own rack.
import { html, nothing } from "lit";
import type { WeighedChoice } from "#ops";
import strings from "#strings/advice";
import { plainCodes } from "../board/codes.ts";
import { languageOf, meldView, type Viewer } from "../board/tiles.ts";

export function laidBy({ moves }: WeighedChoice): string[][] {
  return moves.flatMap((move) => (move.do === "meld" ? plainCodes([move.tiles]) : []));
}

/** Finds a choice again in a later reply. */
export function among(choices: WeighedChoice[], choice?: WeighedChoice): WeighedChoice | undefined {
  return choices.find(({ moves }) => JSON.stringify(moves) === JSON.stringify(choice?.moves));
}

export function arrangementView(choice: WeighedChoice, viewer: Viewer): unknown {
  const { laid, kept } = strings[languageOf(viewer)];
  const part = (label: string, groups: string[][]): unknown => {
    const melds = groups.filter((group) => group[0]).map((group) => meldView(group, viewer));
    if (melds.length === 0) return nothing;
    return html`<div><p class="label">${label}</p><div class="row shown">${melds}</div></div>`;
  };
  return [part(laid, laidBy(choice)), part(kept, [...choice.groups, choice.rest])];
}
