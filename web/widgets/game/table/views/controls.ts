// Around the felt: the top bar, the message, the live count, and the buttons for the next move.

import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { GameRackReply } from "#ops";
import { buttonView } from "../../../../base/views.ts";
import { presetName } from "../../../../house/choices.ts";
import { lessonView } from "../../../../odds/odds.ts";
import { READER } from "../../protocol.ts";
import type { Replay } from "../replay.ts";
import type { Table } from "../table.ts";
import { iconButton } from "./parts.ts";
import { scoreButton } from "./result.ts";
import { standingOf } from "./seats.ts";

type Count = GameRackReply["counts"][number];

export function barView(table: Table): TemplateResult {
  const { host, match, coach, say, replay } = table;
  const { preset, round, turn, own_turn, turn_limit, seats } = match.position;
  const { name, total } = seats[READER - 1];
  const game = [match.mode === "own" ? presetName(host, preset) : say.modes[match.mode], round];
  const sound = host.isAudible ? "mute" : "unmute";
  const own = Math.max(1, own_turn);
  const details = [
    turn_limit ? say.turnOf({ turn: own, all: turn, limit: turn_limit }) : say.turn(own),
    ...standingOf(table, READER),
    round && `${name}: ${say.score(total)}`,
  ];
  return html`<div class="bar">
    ${iconButton("menu", say.menu, () => table.open("menu"))}
    <p class="where"><b>${game.filter(Boolean).join(" · ")}</b>
      <small>${details.filter(Boolean).join(" · ")}</small></p>
    ${
      coach.isOn && !replay
        ? html`${iconButton("back", say.takeBack, () => table.takeBack(), match.can("back"))}
          ${iconButton("hint", say.hint, () => coach.askHint(), match.isReadersTurn)}`
        : nothing
    }
    ${replay ? [racksButton(table, replay), sizeButton(table)] : nothing}
    <span class="sound">${iconButton(sound, say[sound], () => host.toggleSound())}</span>
    ${
      match.mode !== "own"
        ? iconButton("close", say.leave[match.mode], () => table.returnToOrigin())
        : sizeButton(table)
    }
  </div>`;
}

function racksButton({ say }: Table, replay: Replay): unknown {
  const way = replay.wantsRacks ? "hideRacks" : "openRacks";
  return iconButton(way, say[way], () => replay.showRacks(!replay.wantsRacks));
}

function sizeButton({ say, host: { screen } }: Table): unknown {
  const way = screen.isFull ? "shrink" : "grow";
  const resize = (): boolean => (screen.isFull = !screen.isFull);
  return screen.canFill ? iconButton(way, say[way], resize) : nothing;
}

function promptOf(table: Table): string {
  const { player, match } = table;
  const { prompt, result } = match.position;
  if (match.mode === "watch" && !result) return table.say.watching;
  return match.can("win") && player.counted?.wins ? player.counted.message : prompt;
}

export function messageView(table: Table): TemplateResult {
  const { match, coach, host } = table;
  const { said, position } = match;
  const isHint = coach.hint !== undefined && said?.text === coach.hint.message;
  const narrated = said === undefined || said.text === position.event?.message;
  const brief = position.event?.seat !== READER || ["draw", "meld"].includes(position.event.do);
  const asking = narrated && match.isReadersTurn && (said === undefined || brief);
  const prompt = asking || said === undefined ? promptOf(table) : undefined;
  // The engine would name the okey as such.
  const isOwnDraw =
    host.isReal &&
    narrated &&
    said &&
    position.event?.do === "draw" &&
    position.event.seat === READER;
  const earlier = match.history.slice(0, said && narrated ? -1 : undefined);
  return html`<div class="message ${isHint ? "hint" : (said?.tone ?? "plain")}" tabindex="0"
    role="group" aria-label=${table.say.messages}>
    <div class="history">${earlier.reverse().map((line) => html`<p>${line}</p>`)}</div><p class="now">
    ${isOwnDraw ? table.say.drewOne : said?.text} ${prompt ? html`<b>${prompt}</b>` : nothing}
    ${isHint ? lessonView(coach.hint?.lesson, host.language) : nothing}
    ${!host.saves.isSound && match.mode === "own" ? html`<small class="error">${table.say.unsaved}</small>` : nothing}
  </p>${isHint ? coach.deepening.view() : nothing}</div>`;
}

function countView({ label, value, needed, reached }: Count): TemplateResult {
  const share = needed ? Math.min(1, value / needed) : 0;
  return html`<span class="count ${reached ? "reached" : ""}" .style=${`--share:${share}`}
    ><small>${label}</small> <b dir="ltr">${value}${needed === null ? "" : `/${needed}`}</b></span>`;
}

export function talliesView(table: Table): TemplateResult {
  const { host, player, match, say } = table;
  if (host.isReal) return html`<div class="tallies"></div>`;
  return html`<div class="tallies">
    <div class="counts">${player.reading?.counts.map(countView)}</div>
    <div class="sorting">
      ${buttonView(say.sortRuns, () => player.sort("runs"))}
      ${match.position.counts_pairs ? buttonView(say.sortPairs, () => player.sort("pairs")) : nothing}
    </div>
  </div>`;
}

export function actionsView(table: Table): TemplateResult {
  const { host, match, player, coach, say } = table;
  const { words } = host;
  const { counted: reading, otherEnd } = player;
  const { selection } = player.board;
  const { hint } = coach;
  const plain = (move: "show" | "put-back" | "take-up", label: string, classes = ""): unknown =>
    match.can(move) ? buttonView(label, () => player.attempt([{ do: move }]), classes) : nothing;
  const place = (drop: string, label: string, ready: unknown): TemplateResult =>
    html`<button type="button" data-drop=${drop} class=${ready ? "primary" : ""}
      >${label}</button>`;
  const layable = selection.picks.length > 1 || reading?.moves.length;
  const isClosed = match.position.seats[READER - 1].opened === "none";
  const opening = isClosed && !match.can("take-up") && selection.picks.length < 2;
  const layLabel = opening ? say.open : say.lay;
  if (match.position.result) {
    return html`<div class="actions">${scoreButton(table, "primary")}</div>`;
  }
  return html`<div class="actions">
    ${hint ? buttonView(say.playHint, () => match.play(hint.moves, player.hinted), "advised") : nothing}
    ${coach.chosen ? buttonView(say.why, () => table.open("odds")) : nothing}
    ${plain("show", say.show, "primary")}
    ${match.can("take") ? buttonView(say.takeDiscard, () => player.fetch("take")) : nothing}
    ${match.can("draw") ? buttonView(say.drawTile, () => player.fetch("draw"), "primary") : nothing}
    ${otherEnd ? buttonView(say.otherEnd, () => player.useOtherEnd()) : nothing}
    ${plain("put-back", say.putBack)} ${otherEnd ? nothing : plain("take-up", say.takeUp)}
    ${match.can("meld") ? place("new", layLabel, layable) : nothing}
    ${match.can("win") ? place("win", say.finish, reading?.wins) : nothing}
    ${match.can("discard") ? place("discard", words.discard, selection.picks.length === 1 && !reading?.wins) : nothing}
  </div>`;
}

export function replayView(table: Table, replay: Replay): TemplateResult {
  const { say } = table;
  const { at, result } = table.match.position;
  const way = replay.playing ? "pause" : "play";
  return html`<div class="actions replay">
    <div class="player" dir="ltr" data-repeats>
      ${iconButton("previous", say.previous, () => replay.stepTo(replay.index - 1), replay.index > 0)}
      ${iconButton(way, say[way], () => replay[way]())}
      ${iconButton("next", say.next, () => replay.stepTo(replay.index + 1), replay.index < replay.last)}
      <input type="range" min="0" max=${replay.last} .value=${live(String(replay.index))}
        aria-label=${say.progress}
        @input=${(event: Event) => replay.stepTo((event.target as HTMLInputElement).valueAsNumber)}>
    </div>
    ${result ? scoreButton(table, "primary") : buttonView(say.playFromHere, () => table.branch("trial", at))}
  </div>`;
}
