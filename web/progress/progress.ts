// What a learner has done, as it is kept in the browser and in a file.

import type { Format } from "../storage/format.ts";
import * as is from "../storage/shapes.ts";
import { type Change, type Store, storeOf } from "../storage/store.ts";
import { withLessonsMerged } from "./merged-lessons.ts";
import { MOST_STARS } from "./stars.ts";

/** Few enough that a rule stops counting as weak soon after it is learnt. */
const RECENT_TRIES = 6;

const isCount = (n: unknown): n is number => Number.isSafeInteger(n) && Number(n) >= 1;
const areCounts = is.tableOf(isCount);
const areStars = is.tableOf((n): n is number => isCount(n) && n <= MOST_STARS);

const isProgress = is.shape({
  /** The best stars of each solved exercise, by `page#name`. */
  stars: areStars,
  /** Whether each of the latest tries at a topic was right, oldest first. */
  recent: is.tableOf(is.listOf(is.flag)),
  /** How many puzzles were solved, by `theme/level`. */
  puzzles: areCounts,
  /** The stars of each daily puzzle, by its date. */
  daily: areStars,
  /** The exercise solved last in a lesson, or `page#` for the lesson that a placement chose. */
  last: is.text,
  /** The most right answers in each test and drill. */
  bests: areCounts,
  /** How far the learner has climbed in each theme of puzzle, from 1. */
  rungs: areCounts,
  /** The tracks, such as `101`, that a test has shown the learner to know. */
  known: is.listOf(is.text),
  /** The puzzles that `puzzles` has counted, by `theme/level/seed/version`. */
  counted: is.listOf(is.text),
  /** The lessons that were finished before they asked all that they ask. */
  finished: is.listOf(is.text),
});
export type Progress = is.Checked<typeof isProgress>;

/** Up to version 3, these exercises were all that their lessons asked. */
const ENOUGH_IN_3 = {
  "learn/101/quick-start": [
    "add-them-up",
    "first-opening",
    "what-fits",
    "lay-them-off",
    "take-the-okey",
    "from-a-set",
    "costly-discards",
    "last-turns",
  ],
};

const NEW_IN_1 = { stars: {}, recent: {}, puzzles: {}, daily: {}, last: "" };
const NEW_IN_2 = { bests: {}, rungs: {}, known: [] };
const NEW_IN_3 = { counted: [], finished: [] };

function finishedIn3({ stars }: Progress): string[] {
  return Object.entries(ENOUGH_IN_3).flatMap(([page, names]) =>
    names.every((name) => stars[`${page}#${name}`]) ? [page] : [],
  );
}

export const progressFormat: Format<Progress> = {
  name: "progress",
  version: 4,
  empty: () => ({ ...NEW_IN_1, ...NEW_IN_2, ...NEW_IN_3 }),
  read(data, version) {
    if (!is.object(data)) return undefined;
    const progress = { ...data, ...(version < 2 && NEW_IN_2), ...(version < 3 && NEW_IN_3) };
    if (!isProgress(progress)) return undefined;
    if (version > 3) return progress;
    const merged = withLessonsMerged(progress, version);
    return { ...progress, ...merged, finished: joined(merged.finished, finishedIn3(progress)) };
  },
};

export function progressStore(): Store<Progress> {
  return storeOf(progressFormat);
}

/** Every entry of two tables. Where both have one, theirs is taken only if it weighs more. */
function highest<T>(
  ours: Record<string, T>,
  theirs: Record<string, T>,
  weight: (value: T) => number = Number,
): Record<string, T> {
  const kept = new Map(Object.entries(ours));
  for (const [key, value] of Object.entries(theirs)) {
    const own = kept.get(key);
    if (!own || weight(value) > weight(own)) kept.set(key, value);
  }
  return Object.fromEntries(kept);
}

function joined(ours: readonly string[], theirs: readonly string[]): string[] {
  return [...new Set([...ours, ...theirs])];
}

export function topicTried(topic: string, right: boolean): Change<Progress> {
  return (old) => {
    const tries = [...(old.recent[topic] ?? []), right].slice(-RECENT_TRIES);
    return { ...old, recent: { ...old.recent, [topic]: tries } };
  };
}

export function rungReached(theme: string, rung: number): Change<Progress> {
  return (old) => ({ ...old, rungs: { ...old.rungs, [theme]: rung } });
}

export function mistakesIn(tries: readonly boolean[]): number {
  return tries.filter((right) => !right).length;
}

/** Keeps the better of each result, so a file can never take anything away or count twice. */
export function mergedWith(theirs: Progress): Change<Progress> {
  return (ours) => ({
    stars: highest(ours.stars, theirs.stars),
    // Tries have no dates, so two lists cannot be joined: the one with more to practise is kept.
    recent: highest(ours.recent, theirs.recent, mistakesIn),
    puzzles: highest(ours.puzzles, theirs.puzzles),
    daily: highest(ours.daily, theirs.daily),
    last: ours.last || theirs.last,
    bests: highest(ours.bests, theirs.bests),
    rungs: highest(ours.rungs, theirs.rungs),
    known: joined(ours.known, theirs.known),
    counted: joined(ours.counted, theirs.counted),
    finished: joined(ours.finished, theirs.finished),
  });
}

/** Saves results, unless better ones are there. */
export function keepBest(results: Partial<Progress>): void {
  progressStore().update(mergedWith({ ...progressFormat.empty(), ...results }));
}

/** Such as `101`, for a lesson's address. */
export function trackOf(lesson: string): string {
  return lesson.split("/")[1];
}
