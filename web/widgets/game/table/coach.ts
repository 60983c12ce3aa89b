// Hints, warnings, the guided first deal and the review. The engine does all the judging.

import type { GamePosition, HintReply, MoveWarning, WeighedChoice } from "#ops";
import { bare, plainCodes } from "../../../board/codes.ts";
import type { Held, Rack } from "../../../board/rack.ts";
import type { GameHost } from "../host.ts";
import type { Act } from "../protocol.ts";
import type { Match } from "./match.ts";
import { Review } from "./review.ts";

interface CoachedTable {
  readonly match: Match;
  readonly player: { rack: Rack; read(): Promise<void> };
}

export class Coach {
  hint: HintReply | undefined;
  /** Of the hint's choices, the one whose reason is on show. */
  chosen: WeighedChoice | undefined;
  /** A move that is held back until the reader has heard the warning. */
  warning: (MoveWarning & { moves: Act[]; tiles: Held[] }) | undefined;
  review: Review | undefined;
  readonly #host: GameHost;
  readonly #table: CoachedTable;

  constructor(host: GameHost, table: CoachedTable) {
    this.#host = host;
    this.#table = table;
  }

  get isOn(): boolean {
    return this.#host.settings.coach && this.#table.match.mode !== "watch";
  }

  /** What the guide has to say now, and has not said before. */
  get tip(): NonNullable<GamePosition["guide"]>[number] | undefined {
    const { position, isReadersTurn } = this.#table.match;
    const { guide, explained } = this.#host.settings;
    if (!guide || !isReadersTurn || this.#table.match.mode !== "own") return undefined;
    const tip = position.guide?.find(
      ({ topic, id }) => !explained.includes(id) && (topic !== "coach" || this.isOn),
    );
    const isAided = tip?.aid && !this.#host.realTiles.isOn;
    return isAided ? { ...tip, message: `${tip.message} ${tip.aid}` } : tip;
  }

  dismissTip(): void {
    const { tip } = this;
    if (tip) this.#host.adjust({ explained: [...this.#host.settings.explained, tip.id] });
  }

  /** What was said about one position says nothing about the next. */
  forget(): void {
    this.hint = this.chosen = this.warning = undefined;
    this.#host.forget("hint");
  }

  /** Takes back what it has just said. */
  fallSilent(): void {
    const { match } = this.#table;
    if (this.hint && match.said?.text === this.hint.message) match.said = undefined;
    this.forget();
  }

  async askHint(): Promise<void> {
    const { match } = this.#table;
    if (!this.isOn) return;
    if (!match.isReadersTurn || match.busy) return match.say(match.position.prompt);
    this.dismissTip();
    const reply = await this.#host.ask({ op: "hint", record: match.record });
    if (!reply) return;
    if (!reply.ok) return match.say(reply.error.message, "bad");
    this.hint = reply;
    this.warning = undefined;
    this.chosen = reply.choices[0];
    // Those tiles are about to leave, so the reader's own order loses nothing.
    if (reply.moves.some((move) => move.do === "win" || move.do === "meld"))
      this.arrange(this.chosen);
    match.say(reply.message);
  }

  choose(choice: WeighedChoice): void {
    this.chosen = choice;
    this.#host.announce(choice.message);
  }

  /** Stands the rack as a choice means it: the melds that it lays, then what it keeps. */
  arrange({ moves, groups, rest }: WeighedChoice): void {
    const { player } = this.#table;
    const laid = moves.flatMap((move) => (move.do === "meld" ? plainCodes([move.tiles]) : []));
    player.rack = player.rack.arranged([...laid.map((meld) => meld.map(bare)), ...groups, rest]);
    void player.read();
  }

  /** A choice that begins with a draw or a take is played only so far. */
  follow({ moves }: WeighedChoice): void {
    const fetched = moves.findIndex((move) => move.do === "draw" || move.do === "take");
    void this.#table.match.play(fetched < 0 ? moves : moves.slice(0, fetched + 1));
  }

  /** Whether the moves may go ahead. */
  async allows(moves: Act[], tiles: Held[]): Promise<boolean> {
    this.warning = undefined;
    if (!this.isOn) return true;
    const { record } = this.#table.match;
    const request = { op: "warning", record, moves } as const;
    const reply = await this.#host.ask(request);
    if (!reply || record !== this.#table.match.record) return false;
    if (!reply.ok || !reply.warning) return true;
    this.warning = { ...reply.warning, moves, tiles };
    this.#host.announce(reply.warning.message);
    return false;
  }

  /** Reviews the deal on show. One that is under way for an earlier deal goes on, for the history. */
  beginReview(): void {
    const { record } = this.#table.match;
    if (this.review?.record !== record) this.review = new Review(this.#host, record);
    void this.review.run();
  }
}
