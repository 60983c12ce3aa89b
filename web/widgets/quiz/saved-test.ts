import { type Format, isObject } from "../../storage/format.ts";

export interface Answered {
  right: boolean;
  lesson: string;
}

/** A test that is under way, or the last one taken. */
interface SavedTest {
  seed: number;
  answers: Answered[];
}

function isAnswered(value: unknown): boolean {
  return isObject(value) && typeof value.right === "boolean" && typeof value.lesson === "string";
}

export const savedTestFormat: Format<SavedTest | null> = {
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
