// A rack to look at, standing in its groups.
import { html, type TemplateResult } from "lit";
import kitStrings from "#strings/kit";
import type { Language } from "../base/language.ts";
import { fitting, type Place, Rack } from "./rack.ts";
import { snug } from "./snug.ts";
import { tileView } from "./tiles.ts";

export function groupedRackView(groups: string[][], language: Language): TemplateResult {
  const { shelves } = Rack.of(snug, groups);
  const placeView = (place: Place): unknown =>
    place ? tileView(place.code, language) : html`<span class="okey-gap"></span>`;
  return html`<div class="okey-rack" role="group" aria-label=${kitStrings[language].rack}
    .style=${fitting(shelves)}
    >${shelves.map((shelf) => html`<div class="okey-shelf">${shelf.map(placeView)}</div>`)}</div>`;
}
