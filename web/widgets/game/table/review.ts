// One deal's review. It is asked for a turn at a time, so that it can be watched and stopped.

import type { ReviewReply } from "#ops";
import { tracked } from "../../../base/tracked.ts";
import { Latest } from "../../../engine/latest.ts";
import type { GameHost } from "../host.ts";

export class Review {
  /** As far as it has come. */
  @tracked reply: ReviewReply | undefined;
  @tracked error: string | undefined;
  @tracked isRunning = false;
  readonly #runs = new Latest();

  constructor(
    readonly host: GameHost,
    readonly record: string,
  ) {}

  get graded(): number {
    return (this.reply?.progress.length ?? 1) - 1;
  }

  get isDone(): boolean {
    return this.reply?.turns === this.graded;
  }

  async run(): Promise<void> {
    if (this.isRunning || this.isDone) return;
    const { signal } = this.#runs;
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

  stop(): void {
    this.#runs.renew();
    this.isRunning = false;
  }
}
