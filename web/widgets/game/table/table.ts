// The table at which a game is played or replayed: which match is on show, and what lies over it.

import type { ReactiveController } from "lit";
import type { GamePosition, GameReply } from "#ops";
import strings, { type GameStrings } from "#strings/game";
import { stored } from "../../../board/slots.ts";
import type { GameHost } from "../host.ts";
import { READER } from "../protocol.ts";
import { PACE_MS } from "../settings.ts";
import { Coach } from "./coach.ts";
import { Match, type MatchSetup, seatBefore } from "./match.ts";
import { Player } from "./player.ts";
import { Replay } from "./replay.ts";
import { Sizes } from "./sizes.ts";

export type Sheet = "menu" | "seen" | "elsewhere" | "odds" | "result" | "review";

const LONGEST_FLIGHT_MS = 480;
const FOCUS_FALLS_TO = ".sheet h2, .card .primary, .rack .arrived, .rack [data-pick], .bar button";

export class Table implements ReactiveController {
  match!: Match;
  replay: Replay | undefined;
  sheet: Sheet | undefined;
  /** The game that a trial or a replay was opened from, and what was on show there. */
  origin: { match: Match; replay?: Replay; sheet?: Sheet } | undefined;
  /** What came of the last "Copy a link". */
  shared: { message: string; link: string } | undefined;
  readonly host: GameHost;
  readonly player: Player;
  readonly coach: Coach;
  readonly sizes: Sizes;
  /** What takes the focus at the next redraw. */
  #focus: string | undefined;
  #hadFocus = false;
  #warned: unknown;
  #deal = 0;
  #waitingForSight: (() => void)[] = [];

  constructor(host: GameHost) {
    this.host = host;
    this.player = new Player(host, this);
    this.coach = new Coach(host, this);
    this.sizes = new Sizes(host);
    host.addController(this);
  }

  get text(): GameStrings {
    return strings[this.host.language];
  }

  /** The whole game on show. */
  get record(): string {
    return (this.replay ?? this.match).record;
  }

  /** `record` is the whole game, where `first` is only the start of its replay. */
  start(first: GameReply, setup: MatchSetup, record = first.record): void {
    this.halt();
    this.origin = undefined;
    const match = new Match(this.host, this, first, setup);
    const watching = setup.mode === "watch";
    this.#seat(match, watching ? new Replay(this.host, match, record, first.lengths) : undefined);
    this.open(first.position.result && !watching ? "result" : undefined);
    this.host.announce(first.position.prompt);
    if (!setup.layout) void this.player.setOut();
    match.save();
    // A reload may have cut short the review that grades a deal in the history.
    const past = this.host.history.value.find((each) => each.record === match.record);
    if (past && !past.graded) this.coach.beginReview();
    void match.resume();
  }

  halt(): void {
    this.match?.stop();
    this.replay?.pause();
  }

  /** Asks for the position again, and plays on: after a halt, or in another language. */
  async refresh(): Promise<void> {
    if (this.sheet === "elsewhere") return;
    this.coach.review = undefined;
    await this.match.jump({});
    if (this.sheet === "review") this.coach.beginReview();
  }

  noticeOtherTabs(): void {
    if (this.match.mode !== "own" || !this.host.saves.isOvertaken) return;
    this.halt();
    this.open("elsewhere");
  }

  /** Makes the game on show the reader's own, and so the saved one. */
  async adopt(): Promise<void> {
    const { record, host, match, replay } = this;
    const reply = await host.askToOpen({ record });
    if (!reply?.ok) return;
    host.claim();
    const layout = replay ? undefined : stored(match.rack);
    this.start(reply, { mode: "own", level: match.level, layout });
  }

  /** Opens a position of the game on show, to watch or to play on from, leaving that game be. */
  async branch(mode: "trial" | "watch", place: { deal: number; at: number }): Promise<void> {
    const { match, replay, sheet } = this;
    const origin = this.origin ?? { match, replay, sheet };
    const { record } = this;
    const reply = await this.host.askToOpen({ record, ...place });
    if (!reply?.ok) return;
    this.start(reply, { mode, level: match.level }, record);
    this.origin = origin;
  }

  returnToOrigin(): void {
    const { origin } = this;
    if (!origin) return void this.host.toLobby();
    this.halt();
    this.origin = undefined;
    this.#seat(origin.match, origin.replay);
    this.open(origin.sheet === "menu" ? undefined : origin.sheet);
    this.noticeOtherTabs();
    // It may have been left in the middle of a bot's turn, behind its own record.
    void this.refresh();
  }

  #seat(match: Match, replay: Replay | undefined): void {
    this.match = match;
    this.replay = replay;
    this.#deal = match.position.deal;
    this.coach.forget();
    this.player.reading = this.player.otherEnd = undefined;
    void this.player.read();
  }

  open(sheet: Sheet | undefined): void {
    if (sheet) this.replay?.pause();
    if (sheet === "review") this.coach.beginReview();
    this.sheet = sheet;
    this.shared = undefined;
    this.#focus = FOCUS_FALLS_TO;
    this.host.requestUpdate();
    if (!sheet) for (const resolve of this.#waitingForSight.splice(0)) resolve();
  }

  async inSight(): Promise<void> {
    if (this.sheet) await new Promise<void>((resolve) => this.#waitingForSight.push(resolve));
  }

  async takeBack(): Promise<void> {
    if (!this.coach.isOn || !this.match.can("back")) return;
    if (await this.match.jump({ back: true })) this.match.say(this.text.takenBack);
  }

  async nextDeal(): Promise<void> {
    if (await this.match.jump({ next_deal: true })) this.open(undefined);
  }

  shown(position: GamePosition, moved: boolean): void {
    const { match, player, host } = this;
    const { event, result } = position;
    const { motion } = player.board;
    motion.duration = Math.min(LONGEST_FLIGHT_MS, PACE_MS[host.settings.speed] * 0.7);
    motion.source = moved && event && !player.dragging ? sourceOf(event) : undefined;
    this.coach.forget();
    player.otherEnd = undefined;
    const isNewRack = position.deal !== this.#deal || (match.mode === "watch" && !moved);
    this.#deal = position.deal;
    if (isNewRack) void player.setOut();
    else void player.read();
    if (!result || !moved) return;
    if (match.mode === "own") {
      host.emit("deal-end", { record: match.record, ...result });
      this.coach.beginReview();
    }
    // The last move is left on show for a moment.
    setTimeout(() => {
      if (this.match.position === position && !this.sheet) this.open("result");
    }, 1.5 * PACE_MS[host.settings.speed]);
  }

  hostUpdate(): void {
    if (!this.coach.isOn) this.coach.fallSilent();
    const { selection } = this.player.board;
    const { warning } = this.coach;
    // Only 101 has moves that take several tiles.
    if (this.match.position.preset !== "101") selection.picks = selection.picks.slice(-1);
    if (warning && warning !== this.#warned) this.#focus = ".card .primary";
    this.#warned = warning;
    this.#hadFocus = this.host.root.activeElement !== null;
  }

  /** Focus moves only while it is ours: the table never takes it from the page around. */
  hostUpdated(): void {
    const { root } = this.host;
    const focused = root.activeElement;
    const fell = this.#hadFocus && (!focused || focused.closest("[inert]"));
    const wanted = this.#focus ?? (fell ? FOCUS_FALLS_TO : undefined);
    this.#focus = undefined;
    if (!wanted || !(this.#hadFocus || this.host.screen.isFull)) return;
    const targets = wanted.split(", ").map((selector) => root.querySelector<HTMLElement>(selector));
    targets.find(Boolean)?.focus({ preventScroll: true });
  }
}

/** Selects where the tiles of a move fly from, unless that is the reader's rack. */
function sourceOf({ seat, do: action }: NonNullable<GamePosition["event"]>): string | undefined {
  if (action === "draw") return ".stock .stack-of";
  if (action === "take") return `[data-pile="${seatBefore(seat)}"] .stack-of`;
  return seat === READER ? undefined : `[data-seat="${seat}"]`;
}
