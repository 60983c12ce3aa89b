// Chooses what to practise: mostly the rules that this learner has lately got wrong.
import { drawn } from "../../progress/ladder.ts";
import { mistakesIn, type Progress } from "../../progress/progress.ts";
import { MOST_STARS } from "../../progress/stars.ts";
import { keyOf, type Standing } from "./outline.ts";

/** How many other exercises come between two showings of one. */
const SPACING = 4;

export interface Weakness {
  topic: string;
  wrong: number;
  tries: number;
}

export interface Drill {
  key: string;
  page: string;
  topic: string;
  fields: Record<string, unknown>;
  stars: number;
  /** Whether the learner has begun its lesson, and so has met its terms. A newcomer has the first. */
  taught: boolean;
}

export function drillsOf(lessons: readonly Standing[]): Drill[] {
  const isNewcomer = lessons.every((lesson) => lesson.solved === 0);
  return lessons.flatMap((lesson) =>
    (lesson.practice ?? []).flatMap((drill, index) =>
      drill === null
        ? []
        : {
            ...drill,
            key: keyOf(lesson, index),
            page: lesson.page,
            stars: lesson.stars[index],
            taught: isNewcomer ? lesson === lessons[0] : lesson.solved > 0,
          },
    ),
  );
}

/** The worst first. A topic that no exercise has is left out: it cannot be practised. */
export function weaknesses({ recent }: Progress, drills: readonly Drill[]): Weakness[] {
  return Object.entries(recent)
    .map(([topic, tries]) => ({ topic, wrong: mistakesIn(tries), tries: tries.length }))
    .filter(({ topic, wrong }) => wrong > 0 && drills.some((drill) => drill.topic === topic))
    .sort((a, b) => b.wrong - a.wrong || a.tries - b.tries);
}

/** The exercises of a topic, or of any, from lessons begun; failing those, from its first lesson. */
export function suitable(drills: readonly Drill[], topic: string | undefined): Drill[] {
  const own = drills.filter((drill) => !topic || drill.topic === topic);
  const taught = own.filter((drill) => drill.taught);
  return taught.length > 0 ? taught : own.filter(({ page }) => page === own[0].page);
}

/** One not yet shown, or else not lately. A topic with too few takes turns with the others. */
export function drawDrill(
  drills: readonly Drill[],
  topic: string | undefined,
  shown: readonly string[],
): Drill {
  const pools = [suitable(drills, topic), suitable(drills, undefined)];
  for (const pool of pools) {
    for (const barred of [shown, shown.slice(-SPACING)]) {
      const free = pool.filter(({ key }) => !barred.includes(key));
      const drill = drawn(free, ({ stars }) => 1 + MOST_STARS - stars);
      if (drill) return drill;
    }
  }
  return pools.flat().sort((a, b) => shown.lastIndexOf(a.key) - shown.lastIndexOf(b.key))[0];
}
