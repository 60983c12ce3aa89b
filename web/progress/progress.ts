// What a learner has done, as it is kept in the browser and in a file.
import { type Format, isObject } from "../storage/format.ts";
import { type Change, type Store, storeOf } from "../storage/store.ts";
import { MOST_STARS } from "./stars.ts";

/** Few enough that a rule stops counting as weak soon after it is learnt. */
const RECENT_TRIES = 6;

type Counts = Record<string, number>;

export interface Progress {
  /** The best stars of each solved exercise, by `page#name`. */
  stars: Counts;
  /** Whether each of the latest tries at a topic was right, oldest first. */
  recent: Record<string, boolean[]>;
  /** How many puzzles were solved, by `theme/level`. */
  puzzles: Counts;
  /** The stars of each daily puzzle, by its date. */
  daily: Counts;
  /** The exercise solved last in a lesson. */
  last: string;
  /** The most right answers in each test and drill. */
  bests: Counts;
  /** How far the learner has climbed in each theme of puzzle, from 1. */
  rungs: Counts;
  /** The tracks, such as `101`, that a test has shown the learner to know. */
  known: string[];
  /** The puzzles that `puzzles` has counted, by `theme/level/seed/version`. */
  counted: string[];
  /** The lessons that were finished before they asked all that they ask. */
  finished: string[];
}

function areCounts(table: unknown, most = Number.MAX_SAFE_INTEGER): table is Counts {
  const isCount = (n: unknown): boolean =>
    Number.isInteger(n) && Number(n) >= 1 && Number(n) <= most;
  return isObject(table) && Object.values(table).every(isCount);
}

function areTries(table: unknown): table is Progress["recent"] {
  const isList = (tries: unknown): boolean =>
    Array.isArray(tries) && tries.every((right) => typeof right === "boolean");
  return isObject(table) && Object.values(table).every(isList);
}

function areNames(value: unknown): value is string[] {
  return Array.isArray(value) && value.every((name) => typeof name === "string");
}

/** Up to version 2 a quiz earned no star, so these exercises finished their lessons. */
const ENOUGH_IN_2 = {
  "learn/strategy/counting-tiles": ["what-they-need"],
  "learn/strategy/feeding": ["hot-tiles"],
  "learn/strategy/keeping": ["points-in-hand", "the-tile-arrives"],
  "learn/strategy/okey-finish": ["what-it-pays"],
  "learn/strategy/partners": ["as-high-as-you-can"],
  "learn/strategy/runs-or-pairs": ["what-pairs-cost"],
  "learn/strategy/taking": ["worth-taking"],
  "learn/strategy/waiting": ["caught-closed"],
};

const NEW_IN_1 = { stars: {}, recent: {}, puzzles: {}, daily: {}, last: "" };
const NEW_IN_2 = { bests: {}, rungs: {}, known: [] };

function newIn3(stars: Counts): Pick<Progress, "counted" | "finished"> {
  const finished = Object.entries(ENOUGH_IN_2).flatMap(([page, names]) =>
    names.every((name) => stars[`${page}#${name}`]) ? [page] : [],
  );
  return { counted: [], finished };
}

export const progressFormat: Format<Progress> = {
  name: "progress",
  version: 3,
  empty: () => ({ ...NEW_IN_1, ...NEW_IN_2, ...newIn3({}) }),
  read(data, version) {
    if (!isObject(data) || !areCounts(data.stars, MOST_STARS)) return undefined;
    const { stars, recent, puzzles, daily, last } = data;
    const { bests, rungs, known } = version < 2 ? NEW_IN_2 : data;
    const { counted, finished } = version < 3 ? newIn3(stars) : data;
    const isSound =
      areTries(recent) &&
      areCounts(puzzles) &&
      areCounts(daily, MOST_STARS) &&
      typeof last === "string" &&
      areCounts(bests) &&
      areCounts(rungs) &&
      areNames(known) &&
      areNames(counted) &&
      areNames(finished);
    if (!isSound) return undefined;
    return { stars, recent, puzzles, daily, last, bests, rungs, known, counted, finished };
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

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}
