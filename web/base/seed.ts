/** Short, since a reader sees it as a puzzle's number. */
export const PUZZLE_SEEDS = 1_000_000;

export function randomSeed(limit = 2 ** 32): number {
  return Math.floor(Math.random() * limit);
}
