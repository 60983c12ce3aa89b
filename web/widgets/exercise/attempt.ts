import { MOST_STARS } from "../../progress/stars.ts";

/** One go at an exercise, and what it has cost so far. */
export class Attempt {
  phase: "trying" | "watching" | "solved" = "trying";
  mistakes = 0;
  hints = 0;
  sawSolution = false;
  readonly missedTopics = new Set<string>();

  get stars(): number {
    const slips = this.mistakes + this.hints;
    if (this.sawSolution || slips > 2) return 1;
    return slips > 0 ? 2 : MOST_STARS;
  }
}
