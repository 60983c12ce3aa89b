// Panels that lie over the table: the menu, what has been seen, the odds, and news of another tab.
import { html, nothing, type TemplateResult } from "lit";
import { buttonView } from "../../../../base/views.ts";
import { inlineView } from "../../../../board/tiles.ts";
import { arrangementView } from "../../../../odds/arrangement.ts";
import { choicesView, reasonView } from "../../../../odds/odds.ts";
import { preferencesView } from "../../lobby.ts";
import type { Sheet } from "../../protocol.ts";
import type { Table } from "../table.ts";
import { type Content, iconButton } from "./parts.ts";
import { resultSheet } from "./result.ts";
import { reviewSheet } from "./review.ts";
import { sharingView } from "./sharing.ts";

const SHEETS = {
  menu: menuSheet,
  seen: seenSheet,
  elsewhere: elsewhereSheet,
  odds: oddsSheet,
  result: resultSheet,
  review: reviewSheet,
};

export function sheetView(table: Table, sheet: Sheet): TemplateResult {
  const { title, body, buttons } = SHEETS[sheet](table);
  const close = (): void => table.open(undefined);
  const closable = sheet !== "elsewhere";
  return html`<div class="veil" @click=${(event: Event) =>
    closable && event.target === event.currentTarget && close()}>
    <section class="sheet" data-sheet=${sheet} role="dialog" aria-labelledby="sheet-title">
      <div class="head"><h2 id="sheet-title" tabindex="-1">${title}</h2>
        ${closable ? iconButton("close", table.say.close, close) : nothing}</div>
      <div class="scroll stack" tabindex="0" role="group" aria-labelledby="sheet-title">${body}</div>
      ${buttons ? html`<div class="row buttons">${buttons}</div>` : nothing}
    </section></div>`;
}

function menuSheet(table: Table): Content {
  const { host, match, say } = table;
  const isOwn = ((table.replay && table.origin) || match).mode === "own";
  return {
    title: say.menu,
    body: html`${preferencesView(host)}
      <div class="twos">
        ${buttonView(say.seen, () => table.open("seen"))}
        ${match.mode === "own" ? buttonView(say.watch, () => table.branch("watch", 0)) : nothing}
        ${isOwn ? nothing : buttonView(say.adopt, () => table.adopt())}
      </div>
      ${!isOwn && host.saves.value ? html`<p class="muted">${host.say.replaces}</p>` : nothing}
      ${sharingView(table)}
      <details><summary>${say.howTo}</summary>
        <ul>${say.help.map((line) => html`<li>${line}</li>`)}</ul></details>`,
    buttons: html`${buttonView(say.backToTable, () => table.open(undefined), "primary")}
      ${buttonView(host.say.newGame, () => host.toLobby())}`,
  };
}

function seenSheet(table: Table): Content {
  const { host, match, player, say } = table;
  const { words } = host;
  const { seats, preset } = match.position;
  const line = (label: string, codes: string[]): TemplateResult =>
    html`<dt>${label}</dt><dd>${codes.length > 0 ? inlineView(codes, player) : say.nothing}</dd>`;
  return {
    title: say.seen,
    body: html`${newsView(table)}${seats.map(
      ({ name, count, opened, fines, pile, picked }) => html`<div class="player-row">
        <h3>${name} <small>${[
          say.tiles(count),
          preset === "101" && words.opened[opened],
          fines && `${words.fine} ${fines}`,
        ]
          .filter(Boolean)
          .join(" · ")}</small></h3>
        <dl>${line(say.discarded, pile)}${line(say.pickedUp, picked)}</dl></div>`,
    )}`,
  };
}

function newsView({ match, say }: Table): unknown {
  if (match.news.length === 0) return nothing;
  return html`<div class="player-row"><h3>${say.news}</h3><p>${match.news.join(" ")}</p></div>`;
}

function elsewhereSheet(table: Table): Content {
  const { host } = table;
  return {
    title: table.say.elsewhere,
    body: html`<p>${table.say.elsewhereWhy}</p>`,
    buttons: html`${buttonView(table.say.loadNewer, () => host.resume(), "primary")}
      ${buttonView(table.say.keepThis, () => table.adopt())}`,
  };
}

/** Behind a hint: the coach's choices side by side, each with the rack that it leaves. */
function oddsSheet(table: Table): Content {
  const { host, coach, say } = table;
  const { hint, chosen } = coach;
  if (!hint || !chosen) return { title: say.odds, body: nothing };
  const comparison = { ...hint, chosen, choose: coach.choose.bind(coach) };
  const arrangement = arrangementView(chosen, table.player);
  const closing = (act: "follow" | "arrange") => (): void => {
    table.open(undefined);
    coach[act](chosen);
  };
  return {
    title: say.odds,
    body: html`${choicesView(comparison, host.language)} ${coach.deepening.view()}
      ${reasonView(comparison, host.language, arrangement)}`,
    buttons: html`${buttonView(say.playHint, closing("follow"), "primary")}
      ${buttonView(say.arrange, closing("arrange"))}`,
  };
}
