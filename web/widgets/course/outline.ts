// The lessons, as the page's build lists them, against what the learner has solved.

import { sum } from "../../base/numbers.ts";
import { type Progress, trackOf } from "../../progress/progress.ts";
import { MOST_STARS } from "../../progress/stars.ts";

export interface Lesson {
  page: string;
  title: string;
  track: string;
  exercises: string[];
  /** For the map. */
  description?: string;
  minutes?: number;
  /** For a lesson's end: the preset that it teaches, and the switches that bear on it. */
  rules?: string;
  switches?: string[];
  /** For a lesson's end: where it leads, if not to the next lesson. */
  onward?: [path: string, label: string];
  /** For practice: each exercise's topic and attributes. A deal or a quiz has none. */
  practice?: ({ topic: string; fields: Record<string, unknown> } | null)[];
}

export interface Standing extends Lesson {
  /** For each exercise; 0 while it is unsolved. */
  stars: number[];
  /** Those of exercises that the lesson no longer has. They still count. */
  kept: number[];
  solved: number;
  complete: boolean;
  /** Whether a test has shown that the learner knows its track. */
  known: boolean;
}

export function isLesson(value: Partial<Lesson> | null): boolean {
  return typeof value?.page === "string" && Array.isArray(value.exercises);
}

export function keyOf(lesson: Lesson, index: number): string {
  return `${lesson.page}#${lesson.exercises[index]}`;
}

export function standingOf(lesson: Lesson, progress: Progress): Standing {
  const stars = lesson.exercises.map((_, index) => progress.stars[keyOf(lesson, index)] ?? 0);
  const solved = stars.filter(Boolean).length;
  const kept = Object.entries(progress.stars).flatMap(([key, earned]) => {
    const [page, name] = key.split("#");
    return page === lesson.page && !lesson.exercises.includes(name) ? [earned] : [];
  });
  const complete = solved === stars.length || progress.finished.includes(lesson.page);
  const known = progress.known.includes(trackOf(lesson.page));
  return { ...lesson, stars, kept, solved, complete, known };
}

export function starsOf(lessons: readonly Standing[]): [earned: number, most: number] {
  const stars = lessons.flatMap((lesson) => [...lesson.stars, ...lesson.kept]);
  return [sum(stars), stars.length * MOST_STARS];
}

/** The lesson that the learner is in, or else the next that is neither finished nor known. */
export function nextLesson(lessons: readonly Standing[], { last }: Progress): Standing | undefined {
  const here = lessons.findIndex((lesson) => last.startsWith(`${lesson.page}#`));
  if (lessons[here]?.complete === false) return lessons[here];
  const passed = here >= 0 ? here : lessons.findLastIndex((lesson) => lesson.known);
  return [...lessons.slice(passed + 1), ...lessons].find(
    ({ complete, known }) => !complete && !known,
  );
}
