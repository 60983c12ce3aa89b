// One row of the lay-off table: a meld, the tiles that fit it, and the reason for any tile.

import { html, nothing, type TemplateResult } from "lit";
import type { Fit, FitsReply } from "#ops";
import strings from "#strings/layoff";
import type { Language } from "../../base/language.ts";
import { verdictView } from "../../base/views.ts";
import { inlineView, meldView, tileNames, tileView } from "../../board/tiles.ts";
import { Latest } from "../../engine/latest.ts";
import type { Reply } from "../../engine/protocol.ts";

export class Row {
  readonly latest = new Latest();
  fits: Reply<FitsReply> | undefined;

  constructor(public tiles: string[]) {}

  get verdicts(): Fit[] {
    return this.fits?.ok ? this.fits.verdicts : [];
  }
}

/** The class that marks a tile, and the same in words. */
export function markOf(
  fit: Fit | undefined,
  language: Language,
): { classes?: string; note?: string } {
  const say = strings[language];
  if (!fit) return {};
  if (!fit.legal) return { classes: "faded", note: say.refused };
  return fit.action === "exchange"
    ? { classes: "swap", note: say.exchange }
    : { classes: "good", note: say.layOff };
}

/** What a closed row shows. `none` is the phrase for a meld that takes nothing. */
export function summaryView(row: Row, language: Language, none: string): TemplateResult {
  const fitting = row.verdicts.filter((fit) => fit.legal);
  const meld = row.fits?.ok ? row.fits.meld : row.tiles;
  let outcome: unknown = fitting.map((fit) => {
    const { classes, note } = markOf(fit, language);
    return html`<span class="tile ${classes}">${tileView(fit.tile, language)}<span class="unseen">${note}</span></span>`;
  });
  if (!row.fits) outcome = "…";
  else if (!row.fits.ok) outcome = html`<span class="error">${row.fits.error.message}</span>`;
  else if (fitting.length === 0) outcome = html`<span class="muted">${none}</span>`;
  return html`<span class="on-felt" role="img" aria-label="${tileNames(meld, language)}:">${meldView(meld, language)}</span>
    <span class="row takes">${outcome}</span>`;
}

export function reasonView(fit: Fit | undefined, language: Language): TemplateResult {
  if (!fit) return verdictView(strings[language].why);
  const after = fit.legal && fit.meld ? inlineView(fit.meld, language) : nothing;
  return verdictView(html`${fit.message} ${after}`, fit.legal ? "good" : "bad");
}
