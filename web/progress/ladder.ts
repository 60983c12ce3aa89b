// Which puzzle suits a learner: a theme that they have been taught, at the level they have reached.

import { sum } from "../base/numbers.ts";
import { mistakesIn, type Progress } from "./progress.ts";
import { MOST_STARS } from "./stars.ts";

/** Three clean solutions lead to the next level. */
const RUNGS_IN_A_LEVEL = 3;
const TOP_RUNG = 3 * RUNGS_IN_A_LEVEL;

/** Each theme's topic, and the track and lessons of which any one prepares for it. */
const THEMES: Record<string, [topic: string, track: string, ...lessons: string[]]> = {
  discard: ["discarding", "okey", ""],
  open: ["opening", "101", "quick-start", "counting"],
  "lay-off": ["laying-off", "101", "quick-start", "laying-off"],
  exchange: ["exchange", "101", "quick-start", "exchange"],
  "lay-off-then-exchange": ["exchange", "101", "exchange"],
  finish: ["finishing", "101", "laying-off-okey", "freed-okey", "worked-example"],
  "finish-okey": ["finishing", "101", "freed-okey", "worked-example"],
};

export function themeOf(topic: string | undefined): string | undefined {
  return Object.keys(THEMES).find((theme) => THEMES[theme][0] === topic);
}

export function themesLearned({ stars, known, puzzles }: Progress): string[] {
  const done = [...Object.keys(stars), ...Object.keys(puzzles)];
  return Object.entries(THEMES).flatMap(([theme, [, track, ...lessons]]) => {
    const signs = [`${theme}/`, ...lessons.map((lesson) => `learn/${track}/${lesson}`)];
    const isMet = done.some((key) => signs.some((sign) => key.startsWith(sign)));
    return isMet || known.includes(track) ? [theme] : [];
  });
}

/** A learner who has passed the game's test begins on the second level. */
function rungOf({ rungs, known }: Progress, theme: string): number {
  return rungs[theme] ?? 1 + (known.includes(THEMES[theme][1]) ? RUNGS_IN_A_LEVEL : 0);
}

export function levelOf(progress: Progress, theme: string): number {
  return Math.ceil(Math.min(rungOf(progress, theme), TOP_RUNG) / RUNGS_IN_A_LEVEL);
}

/** A hard puzzle that fails, or an easy one that is solved, says nothing new. */
export function rungAfter(progress: Progress, theme: string, level: number, stars: number): number {
  const [rung, own] = [rungOf(progress, theme), levelOf(progress, theme)];
  if (stars === MOST_STARS && level >= own) {
    return Math.min(Math.max(rung, (level - 1) * RUNGS_IN_A_LEVEL) + 1, TOP_RUNG);
  }
  return stars <= 1 && level <= own ? Math.max(rung - 2, 1) : rung;
}

/** One of the items at random, each as likely as it is heavy. */
export function drawn<T>(items: readonly T[], weight: (item: T) => number): T | undefined {
  let mark = Math.random() * sum(items.map(weight));
  return items.find((item) => {
    mark -= weight(item);
    return mark < 0;
  });
}

/** Themes with recent mistakes come up more often. A newcomer gets Okey's. */
export function suitedPuzzle(progress: Progress): { theme: string; level: number } {
  const weight = (theme: string): number => 1 + mistakesIn(progress.recent[THEMES[theme][0]] ?? []);
  const theme = drawn(themesLearned(progress), weight) ?? "discard";
  return { theme, level: levelOf(progress, theme) };
}
