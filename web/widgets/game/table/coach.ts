// Hints, warnings, the guided first deal and the review. The engine does all the judging.
import type { OkeyGame } from "../index.ts";
import type { Act, Hint, Position, Review, Warning } from "../protocol.ts";
import type { Table } from "./table.ts";

export class Coach {
  hint: Hint | undefined;
  /** A move that is held back until the reader has heard the warning. */
  warning: (Warning & { moves: Act[]; picks: string[] }) | undefined;
  review: (Review & { record: string }) | undefined;
  readonly #host: OkeyGame;
  readonly #table: Table;

  constructor(host: OkeyGame, table: Table) {
    this.#host = host;
    this.#table = table;
  }

  get isOn(): boolean {
    return this.#host.settings.coach && this.#table.sitting.mode !== "watch";
  }

  /** What the guide has to say now, and has not said before. */
  get tip(): NonNullable<Position["guide"]>[number] | undefined {
    const { position, isReadersTurn } = this.#table.sitting;
    const { guide, explained } = this.#host.settings;
    if (!guide || !isReadersTurn || this.#table.sitting.mode !== "own") return undefined;
    return position.guide?.find(
      ({ topic, id }) => !explained.includes(id) && (topic !== "coach" || this.isOn),
    );
  }

  dismissTip(): void {
    const { tip } = this;
    if (tip) this.#host.adjust({ explained: [...this.#host.settings.explained, tip.id] });
  }

  /** What was said about one position says nothing about the next. */
  forget(): void {
    this.hint = this.warning = undefined;
    this.#host.forget("hint");
  }

  async askHint(): Promise<void> {
    const { sitting } = this.#table;
    if (!this.isOn) return;
    if (!sitting.isReadersTurn || sitting.busy) return sitting.say(sitting.position.prompt);
    this.dismissTip();
    const reply = await this.#host.ask<Hint>({ op: "hint", record: sitting.record });
    if (!reply) return;
    if (!reply.ok) return sitting.say(reply.error.message, "bad");
    this.hint = reply;
    this.warning = undefined;
    sitting.say(reply.message);
  }

  /** Whether the moves may go ahead. */
  async allows(moves: Act[], picks: string[]): Promise<boolean> {
    this.warning = undefined;
    if (!this.isOn) return true;
    const { record } = this.#table.sitting;
    const request = { op: "warning", record, moves };
    const reply = await this.#host.ask<{ warning: Warning | null }>(request);
    if (!reply || record !== this.#table.sitting.record) return false;
    if (!reply.ok || !reply.warning) return true;
    this.warning = { ...reply.warning, moves, picks };
    this.#host.announce(reply.warning.message);
    return false;
  }

  async askReview(): Promise<void> {
    const { sitting } = this.#table;
    const { record } = sitting;
    if (this.review?.record === record) return;
    this.review = undefined;
    const reply = await this.#host.ask<Review>({ op: "review", record });
    if (reply?.ok) this.review = { ...reply, record };
    else if (reply) {
      this.#table.open(undefined);
      sitting.say(reply.error.message, "bad");
    }
  }
}
