// The reader's finished deals, with what the review found in each.
import type { ReviewMoment, ReviewReply } from "#ops";
import { type Format, isObject } from "../../storage/format.ts";
import { Store } from "../../storage/store.ts";
import { isLevel, type Level } from "./protocol.ts";

export type Mistake = Pick<ReviewMoment, "at" | "played">;

export interface PastDeal {
  /** In milliseconds since 1970. */
  ended: number;
  /** The game as far as the end of this deal. */
  record: string;
  deal: number;
  preset: string;
  level: Level;
  /** Once it has been reviewed. `mistakes` are those still to be solved as puzzles. */
  graded?: { result: number; givenAway: number; mistakes: Mistake[] };
}

const MOST_DEALS = 100;
/** Slips that are no choice between moves, and so make no puzzle. */
const NO_PUZZLE = ["failed-opening", "missed-show"];

function isGraded(given: unknown): boolean {
  if (!isObject(given) || !Array.isArray(given.mistakes)) return false;
  const areSound = given.mistakes.every(
    (one) => Number.isInteger(one?.at) && Array.isArray(one.played),
  );
  return areSound && Number.isFinite(given.result) && Number.isFinite(given.givenAway);
}

function isPastDeal(given: unknown): given is PastDeal {
  if (!isObject(given)) return false;
  const { ended, record, deal, preset, level, graded } = given;
  const isDated = typeof ended === "number" && new Date(ended).getTime() > 0;
  const isNamed = typeof record === "string" && typeof preset === "string" && isLevel(level);
  return isDated && isNamed && Number.isInteger(deal) && (graded === undefined || isGraded(graded));
}

/** Newest first. */
export const historyFormat: Format<PastDeal[]> = {
  name: "game-history",
  version: 1,
  empty: () => [],
  read: (data) => (Array.isArray(data) && data.every(isPastDeal) ? data : undefined),
};

/** The same for two endings of one deal: a record begins with its version, rules and seed. */
function tilesOf({ record, deal }: PastDeal): string {
  return `${record.split(".", 3).join(".")}/${deal}`;
}

export class History extends Store<PastDeal[]> {
  add(past: PastDeal): void {
    const isOther = (other: PastDeal): boolean => tilesOf(other) !== tilesOf(past);
    this.update((all) => [past, ...all.filter(isOther)].slice(0, MOST_DEALS));
  }

  /** Only a deeper review corrects the first, and it adds no puzzle: solved ones stay solved. */
  grade(record: string, { result, given_away, moments, guesses }: ReviewReply): void {
    if (result === null || !this.value.some((past) => past.record === record)) return;
    const mistakes = moments
      .filter(({ reason }) => !NO_PUZZLE.includes(reason))
      .map(({ at, played }) => ({ at, played }));
    this.#change(record, (graded) => {
      if (graded && !guesses) return graded;
      const left = graded?.mistakes.filter((one) => mistakes.some(({ at }) => at === one.at));
      return { result, givenAway: given_away, mistakes: left ?? mistakes };
    });
  }

  solve(record: string, at: number): void {
    this.#change(
      record,
      (graded) => graded && { ...graded, mistakes: graded.mistakes.filter((one) => one.at !== at) },
    );
  }

  #change(record: string, change: (graded: PastDeal["graded"]) => PastDeal["graded"]): void {
    this.update((all) =>
      all.map((past) => (past.record === record ? { ...past, graded: change(past.graded) } : past)),
    );
  }
}
