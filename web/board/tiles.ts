// Tiles as templates. Their looks are in tile.css and tile-buttons.css.
import { html, nothing, type TemplateResult } from "lit";
import kitStrings from "#strings/kit";
import type { Language } from "../base/language.ts";
import { asShown, sketch, tileName } from "./codes.ts";

type Codes = readonly string[];

/** Every tile is drawn here. */
export function tileView(code: string, language: Language, classes = ""): TemplateResult {
  return html`<span class="okey-tile ${classes}" data-tile=${code} role="img"
    aria-label=${tileName(code, language)}>${code.replace(/\D/g, "")}</span>`;
}

export interface TileButton {
  /** Its key as something that a `Selection` can pick up. */
  pick?: string;
  /** Its key as a place where a `Selection` can put tiles down. */
  drop?: string;
  pressed?: boolean;
  /** `good`, `bad`, `swap`, `hinted`, `fresh`, `faded`, or classes of your own. */
  classes?: string;
  /** Said after the tile's name. */
  note?: string;
  click?: () => void;
}

export function tileButton(code: string, language: Language, button: TileButton): TemplateResult {
  const label = [tileName(code, language), button.note].filter(Boolean).join(": ");
  return html`<button type="button" class="tile ${button.classes ?? ""}" data-code=${code}
    data-pick=${button.pick ?? nothing} data-drop=${button.drop ?? nothing}
    aria-pressed=${button.pressed ?? nothing} aria-label=${label} @click=${button.click}
    >${tileView(code, language)}</button>`;
}

export function meldView(codes: Codes, language: Language): TemplateResult {
  return html`<span class="okey-meld">${asShown(codes).map((code) => tileView(code, language))}</span>`;
}

/** Small tiles, for a sentence or a list. */
export function inlineView(codes: Codes, language: Language): TemplateResult {
  return html`<span class="okey-inline">${codes.map((code) => tileView(code, language))}</span>`;
}

export function tableView(melds: readonly Codes[], language: Language): TemplateResult {
  return html`<div class="okey-felt">${melds.map(
    (meld, index) => html`<span class="okey-meld"
    role="group" aria-label=${kitStrings[language].meld(index + 1)}
    >${asShown(meld).map((code) => tileView(code, language))}</span>`,
  )}</div>`;
}

/** One shelf for a few tiles, two for more. */
export function shelve<T>(tiles: readonly T[]): T[][] {
  const half = Math.ceil(tiles.length / 2);
  return tiles.length <= 8 ? [[...tiles]] : [tiles.slice(0, half), tiles.slice(half)];
}

/** A rack to look at, or of whatever `draw` makes of each tile. A `Board` has one to rearrange. */
export function rackView(
  codes: Codes,
  language: Language,
  draw: (code: string, index: number) => unknown = (code) => tileView(code, language),
): TemplateResult {
  return html`<div class="okey-rack" role="group" aria-label=${kitStrings[language].rack}
    data-roving>${shelve(codes.map(draw)).map((shelf) => html`<div class="okey-shelf">${shelf}</div>`)}</div>`;
}

export function indicatorView(indicator: string | undefined, language: Language): unknown {
  const codes = sketch(indicator).flat();
  if (codes.length === 0) return nothing;
  return html`<span class="chip">${kitStrings[language].indicator} ${inlineView(codes, language)}</span>`;
}
