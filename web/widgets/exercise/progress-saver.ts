import { Part } from "../../element/part.ts";
import { hasRealTiles } from "../../house/real-tiles.ts";
import { keepBest, progressStore, topicTried } from "../../progress/progress.ts";
import { troubleView } from "../../storage/views.ts";

/** Puts an exercise's results into the learner's progress. With an empty `save-as`, no stars. */
export class ProgressSaver extends Part {
  /** An exercise that keeps progress follows the learner's setting too. */
  get wantsRealTiles(): boolean {
    return hasRealTiles(this.host);
  }

  get #key(): string {
    return this.host.getAttribute("save-as") ?? "";
  }

  get best(): number {
    return progressStore().value.stars[this.#key] ?? 0;
  }

  tried(topic: string, right: boolean): void {
    progressStore().update(topicTried(topic, right));
  }

  solved(stars: number): void {
    const last = this.#key;
    if (!last) return;
    keepBest({ stars: { [last]: stars } });
    if (!this.host.hasAttribute("drill")) progressStore().update((old) => ({ ...old, last }));
  }

  view(): unknown {
    return troubleView(progressStore().trouble, this.language);
  }
}
