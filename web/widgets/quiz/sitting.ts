import { type Format, isObject } from "../../storage/format.ts";
import type { Answered } from "./question.ts";

/** A test that is under way, or the last one taken. */
export interface Sitting {
  seed: number;
  answers: Answered[];
}

function isAnswered(value: unknown): boolean {
  return isObject(value) && typeof value.right === "boolean" && typeof value.lesson === "string";
}

export const sittingFormat: Format<Sitting | null> = {
  name: "test",
  version: 1,
  empty: () => null,
  read(data) {
    if (data === null) return null;
    if (!isObject(data) || !Array.isArray(data.answers)) return undefined;
    const { seed, answers } = data;
    return Number.isInteger(seed) && answers.every(isAnswered)
      ? { seed: Number(seed), answers }
      : undefined;
  },
};
