// The table at which a game is played or replayed: which game is on show, and what lies over it.

import type { GamePosition, GameReply } from "#ops";
import strings from "#strings/game";
import { randomSeed } from "../../../base/numbers.ts";
import type { Held } from "../../../board/rack.ts";
import { stored } from "../../../board/slots.ts";
import { Part, tracked } from "../../../element/part.ts";
import type { GameHost } from "../host.ts";
import { type Opening, READER, type Sheet } from "../protocol.ts";
import { Coach } from "./coach.ts";
import { Match, seatBefore } from "./match.ts";
import { Player } from "./player.ts";
import { Replay } from "./replay.ts";
import { Speaker } from "./speaker.ts";
import { Spreading } from "./spreading.ts";

const LONGEST_FLIGHT_MS = 480;

export class Table extends Part<GameHost> {
  readonly say = this.host.translated(strings);
  @tracked replay: Replay | undefined;
  @tracked sheet: Sheet | undefined;
  /** The game that a trial or a replay was opened from. */
  @tracked origin: Opening | undefined;
  /** What came of the last "Copy a link". */
  @tracked shared: { message: string; link: string } | undefined;
  readonly match: Match = new Match(this.host, this);
  readonly coach = new Coach(this.match);
  // Before the player's board, whose tiles must fly to where it has scrolled the melds.
  readonly spreading = new Spreading(this.host);
  readonly player = new Player(this.match, this.coach);
  readonly speaker = new Speaker(this.host);
  /** The deal whose rack has been set out. */
  #deal = 0;
  #waitingForSight: (() => void)[] = [];

  /** The whole game on show. */
  get record(): string {
    return (this.replay ?? this.match).record;
  }

  start(first: GameReply, opening: Opening): void {
    const { host, match } = this;
    const { request, mode, layout, sheet } = opening;
    const { deal, result, prompt } = first.position;
    this.halt();
    this.origin = opening.origin;
    this.#deal = layout ? deal : 0;
    this.player.reading = undefined;
    this.player.latest.renew();
    this.replay = undefined;
    match.begin(first, opening);
    // `first` may be only the start of the record that was asked for.
    const whole = mode === "watch" && request.record;
    if (whole) this.replay = new Replay(match, whole, first.lengths);
    if (opening.openRacks) void this.replay?.showRacks(true);
    this.open(sheet ?? (result && !whole ? "result" : undefined));
    host.announce(prompt);
    // A reload may have cut short the review that grades a deal in the history.
    const past = host.history.value.find((each) => each.record === match.record);
    if (past && !past.graded) this.coach.beginReview();
  }

  halt(): void {
    this.match.stop();
    this.coach.deepening.reset();
    this.coach.review?.deepening.reset();
    this.replay?.pause();
  }

  /** Asks for the position again, and plays on: after a halt, or in another language. */
  async refresh(): Promise<void> {
    if (this.sheet === "elsewhere") return;
    this.coach.review?.deepening.reset();
    this.coach.review = undefined;
    await this.match.jump({});
    if (this.sheet === "review") this.coach.beginReview();
  }

  /** What would open the game on show again, as it stands. */
  get #here(): Opening {
    const { record, replay, sheet } = this;
    const { mode, level, rack, position } = this.match;
    const request = replay ? { record, deal: position.deal, at: position.at } : { record };
    const layout = replay ? undefined : stored(rack);
    const openRacks = replay?.wantsRacks;
    return { request, mode, level, layout, openRacks, sheet: sheet === "menu" ? undefined : sheet };
  }

  /** Makes the game on show the reader's own, and so the saved one. */
  adopt(): void {
    const { level, layout } = this.#here;
    const request = { record: this.record };
    void this.host.open({ request, mode: "own", level, layout, claim: "new" });
  }

  /** Opens a position of the game on show, to watch or to play on from, leaving that game be. */
  branch(mode: "trial" | "watch", at: number, openRacks = false): void {
    const { record, match, origin = this.#here } = this;
    const request = { record, deal: match.position.deal, at };
    void this.host.open({ request, mode, level: match.level, origin, openRacks });
  }

  returnToOrigin(): void {
    void (this.origin ? this.host.open(this.origin) : this.host.toLobby());
  }

  open(sheet: Sheet | undefined): void {
    if (sheet) this.replay?.pause();
    if (sheet === "review") this.coach.beginReview();
    this.sheet = sheet;
    this.shared = undefined;
    void this.host.focusOnFront();
    if (!sheet) for (const resolve of this.#waitingForSight.splice(0)) resolve();
  }

  async inSight(): Promise<void> {
    if (this.sheet) await new Promise<void>((resolve) => this.#waitingForSight.push(resolve));
  }

  async takeBack(): Promise<void> {
    if (!this.coach.isOn || !this.match.can("back")) return;
    if (await this.match.jump({ back: true })) this.match.tell(this.say.takenBack);
  }

  async nextDeal(): Promise<void> {
    if (await this.match.jump({ next_deal: true })) this.open(undefined);
  }

  /** The same rules, length and opponents, with new tiles. A record's fourth part is its length. */
  rematch(): void {
    const { record, level, position } = this.match;
    const deals = Number(record.split(".")[3]);
    const request = { rules: position.rules, deals, seed: randomSeed() };
    void this.host.open({ request, mode: "own", level, claim: "new" });
  }

  melded(): Held[] {
    return this.player.reading?.spans.flat() ?? [];
  }

  shown(position: GamePosition, moved: boolean): void {
    const { match, player, host } = this;
    const { event, result } = position;
    const { motion } = player.board;
    motion.duration = Math.min(LONGEST_FLIGHT_MS, host.pace * 0.7);
    motion.source = moved && event && !player.dragging ? sourceOf(event) : undefined;
    if (moved) void this.speaker.sound(position);
    this.coach.forget();
    player.otherEnd = undefined;
    if (position.deal !== this.#deal || (match.mode === "watch" && !moved)) void player.setOut();
    this.#deal = position.deal;
    this.replay?.shown();
    // The score would cover the coach's last word.
    if (!result || !moved || this.replay?.racks) return;
    if (match.mode === "own") {
      host.emit("deal-end", { record: match.record, ...result });
      this.coach.beginReview();
    }
    // The last move is left on show for a moment.
    setTimeout(() => {
      if (this.match.position === position && !this.sheet) this.open("result");
    }, 1.5 * host.pace);
  }

  hostUpdate(): void {
    if (this.match.mode === "own" && this.host.saves.isOvertaken && this.sheet !== "elsewhere") {
      this.halt();
      this.open("elsewhere");
    }
    if (!this.coach.isOn) this.coach.fallSilent();
    if (this.match.busy) this.coach.deepening.stop();
    void this.coach.review?.deepenWhile(this.sheet === "review");
  }
}

/** Selects where the tiles of a move fly from, unless that is the reader's rack. */
function sourceOf({ seat, do: action }: NonNullable<GamePosition["event"]>): string | undefined {
  if (action === "draw") return ".stock .stack-of";
  if (action === "take") return `[data-pile="${seatBefore(seat)}"] .stack-of`;
  return seat === READER ? undefined : `[data-seat="${seat}"]`;
}
