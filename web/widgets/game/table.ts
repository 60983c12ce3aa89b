// The table at which a game is played or replayed. This module is fetched after the lobby is drawn.
import { html, nothing, type ReactiveController, type TemplateResult, unsafeCSS } from "lit";
import { Coach } from "./coach.ts";
import { actionsView, barView, messageView, replayView, talliesView } from "./controls-view.ts";
import { feltView } from "./felt-view.ts";
import { Hands } from "./hands.ts";
import type { OkeyGame } from "./index.ts";
import { Motion } from "./motion.ts";
import { type Act, type GameReply, type Position, READER } from "./protocol.ts";
import { rackView } from "./rack-view.ts";
import { Replay } from "./replay.ts";
import { PACE_MS } from "./settings.ts";
import { type Sheet, sheetView } from "./sheets.ts";
import { type Seating, Sitting } from "./sitting.ts";
import tableCss from "./table.css";

export const tableStyles = unsafeCSS(tableCss);

export class Table implements ReactiveController {
  sitting!: Sitting;
  replay: Replay | undefined;
  sheet: Sheet | undefined;
  /** The game that a trial or a replay was opened from, and what was on show there. */
  origin: { sitting: Sitting; replay?: Replay; sheet?: Sheet } | undefined;
  readonly host: OkeyGame;
  readonly hands: Hands;
  readonly coach: Coach;
  readonly #motion: Motion;
  /** What takes the focus at the next redraw. */
  #focus: string | undefined;
  #hadFocus = false;

  constructor(host: OkeyGame, first: GameReply, seating: Seating, record?: string) {
    this.host = host;
    this.hands = new Hands(host, this);
    this.coach = new Coach(host, this);
    this.#motion = new Motion(host);
    host.addController(this);
    this.sit(first, seating, record);
  }

  /** `record` is the whole game, where `first` is only the start of its replay. */
  sit(first: GameReply, seating: Seating, record = first.record): void {
    this.leave();
    const sitting = new Sitting(this.host, this, first, seating);
    const watching = seating.mode === "watch";
    this.#seat(sitting, watching ? new Replay(this.host, sitting, record, first.lengths) : undefined);
    this.open(first.position.result && !watching ? "result" : undefined);
    this.host.announce(first.position.prompt);
    if (!seating.layout) void this.hands.sort("runs");
    sitting.save();
  }

  leave(): void {
    this.sitting?.stop();
    this.replay?.pause();
    this.origin = undefined;
  }

  /** Opens a position of the game on show, to watch or to play on from, leaving that game be. */
  async branch(mode: "trial" | "watch", place: { deal: number; at: number }): Promise<void> {
    const { sitting, replay, sheet } = this;
    const origin = this.origin ?? { sitting, replay, sheet };
    const { record } = replay ?? sitting;
    const reply = await this.host.ask<GameReply>({ op: "game", record, ...place });
    if (!reply?.ok) return;
    this.sit(reply, { mode, level: sitting.level }, record);
    this.origin = origin;
  }

  returnToOrigin(): void {
    const { origin } = this;
    if (!origin) return this.host.toLobby();
    this.leave();
    this.#seat(origin.sitting, origin.replay);
    // It may have been left in the middle of a bot's turn, behind its own record.
    void origin.sitting.jump({}).then(() => this.open(origin.sheet === "menu" ? undefined : origin.sheet));
  }

  #seat(sitting: Sitting, replay: Replay | undefined): void {
    this.sitting = sitting;
    this.replay = replay;
    this.coach.forget();
    this.hands.reading = undefined;
    void this.hands.read();
    void sitting.resume();
  }

  open(sheet: Sheet | undefined): void {
    if (sheet) this.replay?.pause();
    if (sheet === "review") void this.coach.askReview();
    this.sheet = sheet;
    this.#focus = sheet ? ".sheet h2" : ".rack [data-pick], .bar button";
    this.host.requestUpdate();
  }

  /** The reader's moves, unless the coach has a warning first. */
  async attempt(moves: Act[], picks: string[] = []): Promise<GameReply | undefined> {
    const { sitting, coach } = this;
    if (sitting.busy) return undefined;
    if (!sitting.isReadersTurn) {
      sitting.say(sitting.mode === "watch" ? this.host.text.watching : sitting.position.prompt);
      return undefined;
    }
    coach.dismissTip();
    sitting.busy = true;
    const allowed = await coach.allows(moves, picks);
    sitting.busy = false;
    if (coach.warning) this.#focus = ".card .primary";
    return allowed ? sitting.play(moves, picks) : undefined;
  }

  async takeBack(): Promise<void> {
    if (!this.coach.isOn || !this.sitting.can("back")) return;
    if (await this.sitting.jump({ back: true })) this.sitting.say(this.host.text.takenBack);
  }

  async nextDeal(): Promise<void> {
    if (await this.sitting.jump({ next_deal: true })) this.open(undefined);
  }

  shown(position: Position, moved: boolean): void {
    const { sitting, hands, host } = this;
    const { event, result } = position;
    const byHand = event?.seat === READER && hands.dragged;
    this.#motion.next = moved && event && !byHand ? event : undefined;
    this.coach.forget();
    hands.dragged = false;
    hands.otherEnd = undefined;
    const lost = sitting.mode === "watch" ? !moved : position.at === 0 && position.turn === 1;
    if (lost && !moved) void hands.sort("runs");
    else void hands.read();
    if (!result || !moved) return;
    if (sitting.mode === "own") host.emit("deal-end", { record: sitting.record, ...result });
    // The last move is left on show for a moment.
    setTimeout(() => {
      if (this.sitting.position === position && !this.sheet) this.open("result");
    }, 1.5 * PACE_MS[host.settings.speed]);
  }

  hostUpdate(): void {
    this.#hadFocus = this.host.root.activeElement !== null;
  }

  /** Focus moves only while it is ours: the table never takes it from the page around. */
  hostUpdated(): void {
    const { root } = this.host;
    const focused = root.activeElement;
    const fell = this.#hadFocus && (!focused || focused.closest("[inert]"));
    const wanted = this.#focus ?? (fell ? ".sheet h2, .rack [data-pick], .bar button" : undefined);
    this.#focus = undefined;
    if (!wanted || !(this.#hadFocus || this.host.isFull)) return;
    for (const selector of wanted.split(", ")) {
      const target = root.querySelector<HTMLElement>(selector);
      if (target) return target.focus({ preventScroll: true });
    }
  }

  #key(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const shortcuts: Record<string, () => unknown> = {
      s: () => this.hands.fetch("draw"),
      t: () => this.hands.fetch("take"),
      h: () => this.coach.askHint(),
      u: () => this.takeBack(),
    };
    const closable = this.sheet && this.sheet !== "elsewhere";
    const act = this.sheet ? undefined : shortcuts[event.key.toLowerCase()];
    if (closable && event.key === "Escape") this.open(undefined);
    else if (act) void act();
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  view(): TemplateResult {
    const { sitting, coach, hands } = this;
    const { preset, phase, deal, at } = sitting.position;
    const turn = sitting.isReadersTurn && !sitting.busy ? phase : nothing;
    return html`<div class="stage" data-turn=${turn} data-at="${deal}:${at}"
      data-guide=${coach.tip?.topic ?? nothing} @keydown=${(event: KeyboardEvent) => this.#key(event)}
      ><div class="room ${hands.selection.picks.length > 0 ? "holding" : ""}" data-preset=${preset}
        .style=${`--columns:${sitting.rack.columns}`} ?inert=${this.sheet !== undefined}>
        ${barView(this)} ${feltView(this)} ${messageView(this)} ${rackView(this)}
        ${talliesView(this)} ${this.replay ? replayView(this, this.replay) : actionsView(this)}
        <div class="flights" aria-hidden="true"></div>
      </div>${this.sheet ? sheetView(this, this.sheet) : nothing}</div>`;
  }
}
