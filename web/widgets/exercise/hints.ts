import { Part, tracked } from "../../element/part.ts";
import { taskOf } from "./posing.ts";
import type { ExerciseHost, Hint } from "./protocol.ts";

/** Hints belong to the position that they were given in, so none speaks of a move already made. */
export class Hints extends Part<ExerciseHost> {
  @tracked free: readonly Hint[] = [];
  @tracked private all: Record<string, readonly Hint[] | undefined> = {};
  @tracked private shown: Record<string, number | undefined> = {};

  get #here(): string {
    return JSON.stringify(this.host.form.soFar?.() ?? []);
  }

  get given(): readonly Hint[] {
    return this.all[this.#here]?.slice(0, this.shown[this.#here] ?? 0) ?? [];
  }

  get areSpent(): boolean {
    return this.given.length === this.all[this.#here]?.length;
  }

  /** The hints for the position with no move made. */
  begin(authors: readonly Hint[], engines: readonly Hint[], free: number): void {
    this.free = engines.slice(0, free);
    // The engine's first hint is its vaguest, and would be a step back after an author's own.
    this.all = { "[]": [...authors, ...engines.slice(authors[0] ? 1 : free)] };
  }

  /** Gives one more, unless the learner has moved on while it was fetched. */
  async next(): Promise<Hint | undefined> {
    const here = this.#here;
    const request = {
      op: "exercise",
      ...taskOf(this.host),
      so_far: this.host.form.soFar?.(),
    } as const;
    const reply = this.all[here] ? undefined : await this.host.ask(request, this.latest.renew());
    const hints = reply?.ok ? reply.hints : this.all[here];
    if (!hints || here !== this.#here) return undefined;
    const count = this.given.length;
    this.all = { ...this.all, [here]: hints };
    this.shown = { ...this.shown, [here]: count + 1 };
    return hints[count];
  }
}
