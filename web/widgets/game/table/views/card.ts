// The card on the felt through which the coach speaks: a warning, or a tip of the guided deal.

import { html, nothing, type TemplateResult } from "lit";
import { DIRECTIONS } from "#strings/languages";
import { buttonView } from "../../../../base/views.ts";
import { lessonView } from "../../../../odds/odds.ts";
import type { Table } from "../table.ts";

export function cardView(table: Table): TemplateResult | typeof nothing {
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
