// The choice of a game. It is drawn before the engine has started, and needs nothing from it.

import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { alertView, buttonView, checkboxView, choiceView, typed } from "../../base/views.ts";
import { meldView } from "../../board/tiles.ts";
import { presetOf } from "../../element/widget.ts";
import { realTilesView } from "../../house/real-tiles.ts";
import { changesIn, switched } from "../../house/rules.ts";
import { fileButton, replacedView, troubleView } from "../../storage/views.ts";
import { emblemView } from "./emblems.ts";
import type { GameHost } from "./host.ts";
import { LEVELS, type Lineup, levelAt, levelsOf, OPPONENTS, readLineup } from "./protocol.ts";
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
  const { say, settings } = host;
  const speeds = SPEEDS.map((speed) => [speed, say.speeds[speed]] as const);
  return html`${checkboxView(say.coach, settings.coach, () => host.adjust({ coach: !settings.coach }))}
    ${checkboxView(say.guide, settings.guide, () => host.adjust({ guide: !settings.guide, explained: [] }))}
    ${checkboxView(say.sound, host.isAudible, () => host.toggleSound())}
    ${realTilesView(host)}
    ${optionView(say.speed, speeds, settings.speed, (speed) => host.adjust({ speed }))}`;
}

export function lineupText({ say, words }: GameHost, lineup: Lineup): string {
  return levelsOf(lineup)
    .map((level) => say.levels[level])
    .join(words.comma);
}

/** The switches that a table settles before any other. */
function waysView(host: GameHost): TemplateResult {
  const { rules } = host.setup;
  const keys =
    presetOf(rules) === "101" ? (["partners", "escalating"] as const) : (["partners"] as const);
  return html`<div class="ways">${keys.map((key) => {
    const [name, about] = host.say.ways[key];
    const isOn = changesIn(rules)[key] === true;
    const toggle = (): void =>
      host.choose({ rules: switched(rules, key, isOn ? undefined : true) });
    const label = html`<span><b>${name}</b> <small>${about}</small></span>`;
    return checkboxView(label, isOn, toggle, key);
  })}</div>`;
}

function opponentView(host: GameHost, seat: number): TemplateResult {
  const { say, setup } = host;
  const choose = (level: string): void => {
    const levels = OPPONENTS.map((each) => (each === seat ? level : levelAt(setup.level, each)));
    host.choose({ level: readLineup(levels) });
  };
  const name = say.opponents[OPPONENTS.indexOf(seat)];
  return html`<label>${emblemView(seat)}<span>${name}</span>
    <select aria-label=${name} @change=${typed(choose)}>${LEVELS.map(
      (level) => html`<option value=${level} .selected=${live(level === levelAt(setup.level, seat))}
        >${say.levels[level]}</option>`,
    )}</select></label>`;
}

function earlierView(host: GameHost): unknown {
  const { say, saves, language } = host;
  const describe = (game: SavedGame | null): unknown => {
    const preset = GAMES.find(([name]) => name === game?.record.split(/[.~]/)[1])?.[0];
    return game && `${preset ? say.games[preset][0] : say.game} · ${lineupText(host, game.level)}`;
  };
  return replacedView(say.earlier, saves.replaced, language, describe, (game) => {
    saves.restore(game);
    host.resume();
  });
}

export function lobbyView(host: GameHost): TemplateResult {
  const { say, setup, language } = host;
  const preset = presetOf(setup.rules);
  const levels = LEVELS.map((level) => [level, say.levels[level]] as const);
  const lengths = [...new Set(["1", "3", "5", setup.deals, "full"])].map(
    (deals) => [deals, deals === "full" ? say.fullMatch : deals] as const,
  );
  const saved = host.saves.value;
  const hasSaved = saved !== null && !saved.over;
  const isResuming = host.opening?.claim === "saved";
  return html`<div class="lobby stack">
    ${host.notice ? alertView(host.notice) : nothing}
    ${troubleView(host.saves.trouble, language)}
    ${hasSaved ? buttonView(isResuming ? say.dealing : say.resume, () => host.resume(), "primary large") : nothing}
    <div class="games" role="group" aria-label=${say.game}>${GAMES.map(([rules, emblem]) => {
      const [name, summary] = say.games[rules];
      return html`<button type="button" aria-pressed=${rules === preset}
          @click=${() => rules !== preset && host.chooseGame(rules)}
          ><span aria-hidden="true">${meldView(emblem, language)}</span
          ><span><b>${name}</b> <small>${summary}</small></span></button>`;
    })}</div>
    ${waysView(host)}
    <div class="row options">
      ${optionView(say.deals, lengths, setup.deals, (deals) => host.choose({ deals }))}
      ${optionView<Lineup>(say.bots, levels, setup.level, (level) => host.choose({ level }))}
    </div>
    <div class="opponents">${[...OPPONENTS].reverse().map((seat) => opponentView(host, seat))}</div>
    <button type="button" class="large ${hasSaved ? "" : "primary"}" @click=${() => host.begin()}
      >${host.opening && !isResuming ? say.dealing : hasSaved ? say.newGame : say.start}</button>
    ${hasSaved ? html`<p class="muted centred">${say.replaces}</p>` : nothing}
    ${saved?.over ? buttonView(say.lastGame, () => host.resume(), "quiet centred") : nothing}
    ${host.history.value.length > 0 ? host.historyPanel.button(say.history, "quiet centred") : nothing}
    ${host.historyPanel.view((panel) => panel.view())}
    ${earlierView(host)}
    <div class="row">${host.rulesPicker.button(say.more)}
      <span class="push file">${fileButton(say.openFile, (file) => host.openFile(file))}</span></div>
    ${host.rulesPicker.open ? html`<div class="panel stack">${preferencesView(host)}${host.rulesPicker.view((picker) => picker.view(setup.rules, []))}</div>` : nothing}
    ${host.house.view(setup.rules, (rules) => host.choose({ rules }))}
  </div>`;
}
