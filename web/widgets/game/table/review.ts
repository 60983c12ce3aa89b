// One deal's review. It is asked for a turn at a time, so that it can be watched and stopped.

import type { ReviewReply } from "#ops";
import { Part, tracked } from "../../../element/part.ts";
import { Deepening } from "../../../odds/deepening.ts";
import type { GameHost } from "../host.ts";

export class Review extends Part<GameHost> {
  /** As far as it has come. */
  @tracked reply: ReviewReply | undefined;
  @tracked error: string | undefined;
  @tracked isRunning = false;
  readonly deepening = new Deepening(this.host);
  #isRead = false;

  constructor(
    host: GameHost,
    readonly record: string,
  ) {
    super(host);
  }

  get graded(): number {
    return (this.reply?.progress.length ?? 1) - 1;
  }

  get isDone(): boolean {
    return this.reply?.turns === this.graded;
  }

  async run(): Promise<void> {
    if (this.isRunning || this.isDone) return;
    const { signal } = this.latest;
    this.isRunning = true;
    while (!this.isDone) {
      const request = { op: "review", record: this.record, turns: this.graded + 1 } as const;
      const reply = await this.host.ask(request, signal);
      if (signal.aborted) return;
      this.error = reply?.ok ? undefined : reply?.error.message;
      if (!reply?.ok) return this.stop();
      this.reply = reply;
    }
    this.stop();
    if (this.reply) this.host.history.grade(this.record, this.reply);
  }

  /** It looks further only while it is being read, so that the next deal is not slowed. */
  async deepenWhile(isOpen: boolean): Promise<void> {
    const isRead = isOpen && this.isDone;
    if (isRead === this.#isRead || !this.reply) return;
    this.#isRead = isRead;
    if (!isRead) return this.deepening.reset();
    const request = { op: "review", record: this.record } as const;
    const deeper = await this.deepening.run<"review">(request, this.reply);
    if (!deeper) return;
    this.reply = deeper;
    this.host.history.grade(this.record, deeper);
  }

  stop(): void {
    this.latest.renew();
    this.isRunning = false;
  }
}
