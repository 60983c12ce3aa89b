// What a learner has done, as it is kept in the browser and in a file.
import { type Format, isObject } from "../storage/format.ts";
import { type Change, Store } from "../storage/store.ts";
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

function isTable<T>(
  table: unknown,
  holds: (value: unknown) => boolean,
): table is Record<string, T> {
  return isObject(table) && Object.values(table).every(holds);
}

function upTo(most: number): (value: unknown) => boolean {
  return (value) => Number.isInteger(value) && Number(value) >= 1 && Number(value) <= most;
}

function areTries(value: unknown): boolean {
  return Array.isArray(value) && value.every((right) => typeof right === "boolean");
}

function areNames(value: unknown): value is string[] {
  return Array.isArray(value) && value.every((name) => typeof name === "string");
}

const NEW_IN_2 = { bests: {}, rungs: {}, known: [] };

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

function newIn3(stars: Counts): Pick<Progress, "counted" | "finished"> {
  const finished = Object.entries(ENOUGH_IN_2).flatMap(([page, names]) =>
    names.every((name) => stars[`${page}#${name}`]) ? [page] : [],
  );
  return { counted: [], finished };
}

export const progressFormat: Format<Progress> = {
  name: "progress",
  version: 3,
  empty: () => ({
    stars: {},
    recent: {},
    puzzles: {},
    daily: {},
    last: "",
    ...NEW_IN_2,
    ...newIn3({}),
  }),
  read(data, version) {
    if (!isObject(data) || !isTable<number>(data.stars, upTo(MOST_STARS))) return undefined;
    const { stars, recent, puzzles, daily, last } = data;
    const { bests, rungs, known } = version < 2 ? NEW_IN_2 : data;
    const { counted, finished } = version < 3 ? newIn3(stars) : data;
    const isSound =
      isTable<boolean[]>(recent, areTries) &&
      isTable<number>(puzzles, upTo(Number.MAX_SAFE_INTEGER)) &&
      isTable<number>(daily, upTo(MOST_STARS)) &&
      typeof last === "string" &&
      isTable<number>(bests, upTo(Number.MAX_SAFE_INTEGER)) &&
      isTable<number>(rungs, upTo(Number.MAX_SAFE_INTEGER)) &&
      areNames(known) &&
      areNames(counted) &&
      areNames(finished);
    if (!isSound) return undefined;
    return { stars, recent, puzzles, daily, last, bests, rungs, known, counted, finished };
  },
};

let store: Store<Progress> | undefined;

/** Storage is not touched until a widget that keeps progress asks for it. */
export function progressStore(): Store<Progress> {
  store ??= new Store(progressFormat);
  return store;
}

function highest(ours: Counts, theirs: Counts): Counts {
  const best = new Map(Object.entries(ours));
  for (const [key, count] of Object.entries(theirs)) {
    best.set(key, Math.max(count, best.get(key) ?? 0));
  }
  return Object.fromEntries(best);
}

function joined(ours: readonly string[], theirs: readonly string[]): string[] {
  return [...new Set([...ours, ...theirs])];
}

export function exerciseSolved(key: string, stars: number): Change<Progress> {
  return (old) => ({ ...old, stars: highest(old.stars, { [key]: stars }) });
}

export function lessonReached(key: string): Change<Progress> {
  return (old) => ({ ...old, last: key });
}

export function topicTried(topic: string, right: boolean): Change<Progress> {
  return (old) => {
    const tries = [...(old.recent[topic] ?? []), right].slice(-RECENT_TRIES);
    return { ...old, recent: { ...old.recent, [topic]: tries } };
  };
}

export function puzzleSolved(kind: string, name: string): Change<Progress> {
  return (old) => ({
    ...old,
    puzzles: { ...old.puzzles, [kind]: (old.puzzles[kind] ?? 0) + 1 },
    counted: joined(old.counted, [name]),
  });
}

export function dailySolved(date: string, stars: number): Change<Progress> {
  return (old) => ({ ...old, daily: highest(old.daily, { [date]: stars }) });
}

export function scored(key: string, score: number): Change<Progress> {
  return (old) => (score > 0 ? { ...old, bests: highest(old.bests, { [key]: score }) } : old);
}

export function rungReached(theme: string, rung: number): Change<Progress> {
  return (old) => ({ ...old, rungs: { ...old.rungs, [theme]: rung } });
}

export function tracksKnown(tracks: readonly string[]): Change<Progress> {
  return (old) => ({ ...old, known: joined(old.known, tracks) });
}

export function mistakesIn(tries: readonly boolean[]): number {
  return tries.filter((right) => !right).length;
}

/** Tries have no dates, so two lists cannot be joined: the one with more to practise is kept. */
function weakest(ours: Progress["recent"], theirs: Progress["recent"]): Progress["recent"] {
  const kept = new Map(Object.entries(ours));
  for (const [topic, tries] of Object.entries(theirs)) {
    const own = kept.get(topic);
    if (!own || mistakesIn(tries) > mistakesIn(own)) kept.set(topic, tries);
  }
  return Object.fromEntries(kept);
}

/** Keeps the better of each result, so a file can never take anything away or count twice. */
export function mergedWith(theirs: Progress): Change<Progress> {
  return (ours) => ({
    stars: highest(ours.stars, theirs.stars),
    recent: weakest(ours.recent, theirs.recent),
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

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}
