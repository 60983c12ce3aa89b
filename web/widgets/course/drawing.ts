// Chooses what to practise: mostly the rules that this learner has lately got wrong.
import { type Progress, sum } from "../../progress/progress.ts";
import { MOST_STARS } from "../../progress/stars.ts";
import { keyOf, type Standing } from "./outline.ts";

export interface Weakness {
  topic: string;
  wrong: number;
  tries: number;
}

export interface Drill {
  key: string;
  topic: string;
  fields: Record<string, unknown>;
  stars: number;
  /** Whether the learner has begun its lesson, and so has met its terms. */
  taught: boolean;
}

export function drillsOf(lessons: readonly Standing[]): Drill[] {
  return lessons.flatMap((lesson) =>
    (lesson.practice ?? []).map((drill, index) => ({
      ...drill,
      key: keyOf(lesson, index),
      stars: lesson.stars[index],
      taught: lesson.solved > 0,
    })),
  );
}

/** The worst first. A topic that no exercise has is left out: it cannot be practised. */
export function weaknesses({ recent }: Progress, drills: readonly Drill[]): Weakness[] {
  return Object.entries(recent)
    .map(([topic, tries]) => ({
      topic,
      wrong: tries.filter((right) => !right).length,
      tries: tries.length,
    }))
    .filter(({ topic, wrong }) => wrong > 0 && drills.some((drill) => drill.topic === topic))
    .sort((a, b) => b.wrong - a.wrong || a.tries - b.tries);
}

function drawn<T>(items: readonly T[], weight: (item: T) => number): T | undefined {
  let mark = Math.random() * sum(items.map(weight));
  return items.find((item) => {
    mark -= weight(item);
    return mark < 0;
  });
}

export function drawTopic(weak: readonly Weakness[]): string | undefined {
  return drawn(weak, ({ wrong }) => wrong * wrong)?.topic;
}

/** The exercises of a topic, or of any, from lessons begun; failing those, the earliest ones. */
export function suitable(drills: readonly Drill[], topic: string | undefined): Drill[] {
  const own = drills.filter((drill) => !topic || drill.topic === topic);
  const taught = own.filter((drill) => drill.taught);
  return taught.length > 0 ? taught : own.slice(0, 5);
}

export function drawDrill(drills: readonly Drill[]): Drill | undefined {
  return drawn(drills, ({ stars }) => 1 + MOST_STARS - stars);
}
