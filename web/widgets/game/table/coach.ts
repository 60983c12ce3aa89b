// Hints, warnings, the guided first deal and the review. The engine does all the judging.

import type { GamePosition, HintReply, MoveWarning, WeighedChoice } from "#ops";
import { tracked } from "../../../base/tracked.ts";
import { bare, plainCodes } from "../../../board/codes.ts";
import type { Held } from "../../../board/rack.ts";
import { Latest } from "../../../engine/latest.ts";
import type { GameHost } from "../host.ts";
import type { Act } from "../protocol.ts";
import type { Match } from "./match.ts";
import { Review } from "./review.ts";

export class Coach {
  @tracked hint: HintReply | undefined;
  /** Of the hint's choices, the one whose reason is on show. */
  @tracked chosen: WeighedChoice | undefined;
  /** A move that is held back until the reader has heard the warning. */
  @tracked warning: (MoveWarning & { moves: Act[]; tiles: Held[] }) | undefined;
  @tracked review: Review | undefined;
  readonly #questions = new Latest();

  constructor(
    readonly host: GameHost,
    private readonly match: Match,
  ) {}

  get isOn(): boolean {
    return this.host.settings.coach && this.match.mode !== "watch";
  }

  /** What the guide has to say now, and has not said before. */
  get tip(): NonNullable<GamePosition["guide"]>[number] | undefined {
    const { position, isReadersTurn } = this.match;
    const { guide, explained } = this.host.settings;
    if (!guide || !isReadersTurn || this.match.mode !== "own") return undefined;
    const tip = position.guide?.find(
      ({ topic, id }) => !explained.includes(id) && (topic !== "coach" || this.isOn),
    );
    const isAided = tip?.aid && !this.host.realTiles.isOn;
    return isAided ? { ...tip, message: `${tip.message} ${tip.aid}` } : tip;
  }

  dismissTip(): void {
    const { tip } = this;
    if (tip) this.host.adjust({ explained: [...this.host.settings.explained, tip.id] });
  }

  /** What was said about one position says nothing about the next. */
  forget(): void {
    this.hint = this.chosen = this.warning = undefined;
    this.#questions.renew();
  }

  /** Takes back what it has just said. */
  fallSilent(): void {
    if (this.hint && this.match.said?.text === this.hint.message) this.match.said = undefined;
    this.forget();
  }

  async askHint(): Promise<void> {
    const { match } = this;
    if (!this.isOn) return;
    if (!match.isReadersTurn || match.busy) return match.say(match.position.prompt);
    this.dismissTip();
    const reply = await this.host.ask(
      { op: "hint", record: match.record },
      this.#questions.renew(),
    );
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
    this.host.announce(choice.message);
  }

  /** Stands the rack as a choice means it: the melds that it lays, then what it keeps. */
  arrange({ moves, groups, rest }: WeighedChoice): void {
    const laid = moves.flatMap((move) => (move.do === "meld" ? plainCodes([move.tiles]) : []));
    const rows = [...laid.map((meld) => meld.map(bare)), ...groups, rest];
    this.match.arrange(this.match.rack.arranged(rows));
  }

  /** A choice that begins with a draw or a take is played only so far. */
  follow({ moves }: WeighedChoice): void {
    const fetched = moves.findIndex((move) => move.do === "draw" || move.do === "take");
    void this.match.play(fetched < 0 ? moves : moves.slice(0, fetched + 1));
  }

  /** Whether the moves may go ahead. */
  async allows(moves: Act[], tiles: Held[]): Promise<boolean> {
    this.warning = undefined;
    if (!this.isOn) return true;
    const request = { op: "warning", record: this.match.record, moves } as const;
    const reply = await this.host.ask(request, this.#questions.renew());
    if (!reply) return false;
    if (!reply.ok || !reply.warning) return true;
    this.warning = { ...reply.warning, moves, tiles };
    this.host.announce(reply.warning.message);
    return false;
  }

  /** Reviews the deal on show. One that is under way for an earlier deal goes on, for the history. */
  beginReview(): void {
    const { record } = this.match;
    if (this.review?.record !== record) this.review = new Review(this.host, record);
    void this.review.run();
  }
}
