import type { OkeyWidget } from "../../element/widget.ts";
import { RealTiles } from "../../house/real-tiles.ts";
import {
  exerciseSolved,
  lessonReached,
  progressStore,
  topicTried,
} from "../../progress/progress.ts";
import { Watcher } from "../../progress/watcher.ts";
import { troubleView } from "../../storage/views.ts";

/** Puts an exercise's results into the learner's progress. With an empty `save-as`, no stars. */
export class ProgressSaver {
  /** An exercise that keeps progress follows the learner's setting too. */
  readonly realTiles: RealTiles;
  readonly #host: OkeyWidget;
  readonly #progress: Watcher;

  constructor(host: OkeyWidget) {
    this.#host = host;
    this.realTiles = new RealTiles(host);
    this.#progress = new Watcher(host);
  }

  get #key(): string {
    return this.#host.getAttribute("save-as") ?? "";
  }

  get best(): number {
    return this.#progress.value.stars[this.#key] ?? 0;
  }

  tried(topic: string, right: boolean): void {
    progressStore().update(topicTried(topic, right));
  }

  solved(stars: number): void {
    if (!this.#key) return;
    progressStore().update(exerciseSolved(this.#key, stars));
    if (!this.#host.hasAttribute("drill")) progressStore().update(lessonReached(this.#key));
  }

  view(): unknown {
    return troubleView(progressStore().trouble, this.#host.language);
  }
}
