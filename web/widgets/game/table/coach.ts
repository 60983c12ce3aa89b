// Hints, warnings, the guided first deal and the review. The engine does all the judging.

import type { GamePosition, HintReply, MoveWarning, WeighedChoice } from "#ops";
import { bare } from "../../../board/codes.ts";
import type { Held } from "../../../board/rack.ts";
import { Part, tracked } from "../../../element/part.ts";
import { among, laidBy } from "../../../odds/arrangement.ts";
import { Deepening } from "../../../odds/deepening.ts";
import { isGood } from "../../../odds/odds.ts";
import { essence } from "../../../turn/line.ts";
import type { GameHost } from "../host.ts";
import type { Act } from "../protocol.ts";
import type { Match } from "./match.ts";
import { Review } from "./review.ts";

export class Coach extends Part<GameHost> {
  @tracked hint: HintReply | undefined;
  @tracked private picked: WeighedChoice | undefined;
  /** A move that is held back until the reader has heard the warning. */
  @tracked warning: (MoveWarning & { moves: Act[]; tiles: Held[] }) | undefined;
  @tracked review: Review | undefined;
  readonly deepening = new Deepening(this.host);
  /** What a deeper hint called good in this turn. Warnings come from the first look. */
  #approved: WeighedChoice[] = [];

  constructor(private readonly match: Match) {
    super(match.host);
  }

  /** Of the hint's choices, the one whose reason is on show. */
  get chosen(): WeighedChoice | undefined {
    return this.hint && (among(this.hint.choices, this.picked) ?? this.hint.choices[0]);
  }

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
    const isAided = tip?.aid && !this.host.isReal;
    return isAided ? { ...tip, message: `${tip.message} ${tip.aid}` } : tip;
  }

  dismissTip(): void {
    const { tip } = this;
    if (tip) this.host.adjust({ explained: [...this.host.settings.explained, tip.id] });
  }

  /** What was said about one position says nothing about the next. */
  forget(): void {
    this.hint = this.picked = this.warning = undefined;
    if (!this.match.isReadersTurn) this.#approved = [];
    this.deepening.reset();
    this.latest.renew();
  }

  /** Takes back what it has just said. */
  fallSilent(): void {
    if (this.hint && this.match.said?.text === this.hint.message) this.match.said = undefined;
    this.forget();
  }

  async askHint(): Promise<void> {
    const { match } = this;
    if (!this.isOn) return;
    if (!match.isReadersTurn || match.busy) return match.tell(match.position.prompt);
    this.dismissTip();
    const request = { op: "hint", record: match.record } as const;
    const known = this.hint && ({ ...this.hint, ok: true } as const);
    const reply = known ?? (await this.host.ask(request, this.latest.renew()));
    if (!reply) return;
    if (!reply.ok) return match.tell(reply.error.message, "bad");
    this.hint = reply;
    this.warning = undefined;
    // Those tiles are about to leave, so the reader's own order loses nothing.
    if (reply.moves.some((move) => move.do === "win")) this.arrange(reply.choices[0]);
    match.tell(reply.message);
    const deeper = await this.deepening.run<"hint">(request, reply);
    if (!deeper) return;
    this.hint = deeper;
    this.#approved = deeper.choices.filter(isGood);
    match.tell(deeper.message);
    this.host.announce(`${this.deepening.text} ${deeper.message}`);
  }

  choose(choice: WeighedChoice): void {
    this.picked = choice;
    this.host.announce(choice.message);
  }

  /** Stands the rack as a choice means it: the melds that it lays, then what it keeps. */
  arrange(choice: WeighedChoice): void {
    const rows = [...laidBy(choice).map((meld) => meld.map(bare)), ...choice.groups, choice.rest];
    this.match.arrange(this.match.rack.arranged(rows));
  }

  /** A choice that begins with a draw or a take is played only so far. */
  follow({ moves }: WeighedChoice): void {
    const fetched = moves.findIndex((move) => move.do === "draw" || move.do === "take");
    void this.match.play(fetched < 0 ? moves : moves.slice(0, fetched + 1));
  }

  /** Its discard belongs to a choice only once the rest of it has been played. */
  #isApproved(move: Act): boolean {
    const left = this.match.position.rack.length - 1;
    return this.#approved.some(
      ({ moves, groups, rest }) =>
        moves.map(essence).includes(essence(move)) &&
        (move.do !== "discard" || left === groups.flat().length + rest.length),
    );
  }

  /** Whether the moves may go ahead. */
  async allows(moves: Act[], tiles: Held[]): Promise<boolean> {
    this.warning = undefined;
    if (!this.isOn || moves.every((move) => this.#isApproved(move))) return true;
    const request = { op: "warning", record: this.match.record, moves } as const;
    const reply = await this.host.ask(request, this.latest.renew());
    if (!reply) return false;
    if (!reply.ok || !reply.warning) return true;
    this.warning = { ...reply.warning, moves, tiles };
    this.host.announce(reply.warning.message);
    void this.host.focusOnFront();
    return false;
  }

  /** Reviews the deal on show. One that is under way for an earlier deal goes on, for the history. */
  beginReview(): void {
    const { record } = this.match;
    if (this.review?.record !== record) this.review = new Review(this.host, record);
    void this.review.run();
  }
}
