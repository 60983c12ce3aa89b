// The choice of a game. It is drawn before the engine has started, and needs nothing from it.

import { html, nothing, type TemplateResult } from "lit";
import { checkboxView } from "../../base/checkbox.ts";
import { alertView, buttonView, choiceView } from "../../base/views.ts";
import { meldView } from "../../board/tiles.ts";
import { presetOf } from "../../element/widget.ts";
import { fileButton, replacedView, troubleView } from "../../storage/views.ts";
import type { GameHost } from "./host.ts";
import { LEVELS } from "./protocol.ts";
import type { SavedGame } from "./saves.ts";
import { SPEEDS } from "./settings.ts";

export const GAMES = [
  ["classic", ["R4", "R5", "R6"]],
  ["traditional", ["B12", "B13", "B1"]],
  ["101", ["Y10", "J", "K10"]],
] as const;

const optionView: typeof choiceView = (label, ...choice) =>
  html`<div class="option"><span class="label" aria-hidden="true">${label}</span>${choiceView(label, ...choice)}</div>`;

export function preferencesView(host: GameHost): TemplateResult {
  const { text, settings } = host;
  const speeds = SPEEDS.map((speed) => [speed, text.speeds[speed]] as const);
  return html`${checkboxView(text.coach, settings.coach, () => host.adjust({ coach: !settings.coach }))}
    ${checkboxView(text.guide, settings.guide, () => host.adjust({ guide: !settings.guide, explained: [] }))}
    ${host.realTiles.view()}
    ${optionView(text.speed, speeds, settings.speed, (speed) => host.adjust({ speed }))}`;
}

function earlierView(host: GameHost): unknown {
  const { text, saves, language } = host;
  const describe = (game: SavedGame | null): unknown => {
    const preset = GAMES.find(([name]) => name === game?.record.split(/[.~]/)[1])?.[0];
    return game && `${preset ? text.games[preset][0] : text.game} · ${text.levels[game.level]}`;
  };
  return replacedView(text.earlier, saves.replaced, language, describe, (game) => {
    saves.restore(game);
    host.resume();
  });
}

export function lobbyView(host: GameHost): TemplateResult {
  const { text, setup, language } = host;
  const preset = presetOf(setup.rules);
  const levels = LEVELS.map((level) => [level, text.levels[level]] as const);
  const lengths = [...new Set(["1", "3", "5", setup.deals, "full"])].map(
    (deals) => [deals, deals === "full" ? text.fullMatch : deals] as const,
  );
  const saved = host.saves.value;
  const hasSaved = saved !== null && !saved.over;
  const isResuming = host.opening?.claim === "saved";
  return html`<div class="lobby stack">
    ${host.notice ? alertView(host.notice) : nothing}
    ${troubleView(host.saves.trouble, language)}
    ${hasSaved ? buttonView(isResuming ? text.dealing : text.resume, () => host.resume(), "primary large") : nothing}
    <div class="games" role="group" aria-label=${text.game}>${GAMES.map(([rules, emblem]) => {
      const [name, summary] = text.games[rules];
      return html`<button type="button" aria-pressed=${rules === preset}
          @click=${() => rules !== preset && host.chooseGame(rules)}
          ><span aria-hidden="true">${meldView(emblem, language)}</span
          ><span><b>${name}</b> <small>${summary}</small></span></button>`;
    })}</div>
    <div class="row options">
      ${optionView(text.bots, levels, setup.level, (level) => host.choose({ level }))}
      ${optionView(text.deals, lengths, setup.deals, (deals) => host.choose({ deals }))}
    </div>
    <button type="button" class="large ${hasSaved ? "" : "primary"}" @click=${() => host.begin()}
      >${host.opening && !isResuming ? text.dealing : hasSaved ? text.newGame : text.start}</button>
    ${hasSaved ? html`<p class="muted centred">${text.replaces}</p>` : nothing}
    ${saved?.over ? buttonView(text.lastGame, () => host.resume(), "quiet centred") : nothing}
    ${host.history.value.length > 0 ? host.historyPanel.button(text.history, "quiet centred") : nothing}
    ${host.historyPanel.view()}
    ${earlierView(host)}
    <div class="row">${host.rulesPicker.button(text.more)}
      <span class="push file">${fileButton(text.openFile, (file) => host.openFile(file))}</span></div>
    ${host.rulesPicker.open ? html`<div class="panel stack">${preferencesView(host)}${host.rulesPicker.view()}</div>` : nothing}
    ${host.house.view(setup.rules, (rules) => host.choose({ rules }))}
  </div>`;
}
