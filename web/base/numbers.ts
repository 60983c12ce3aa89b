/** Short, since a reader sees it as a puzzle's number. */
export const PUZZLE_SEEDS = 1_000_000;

export function randomSeed(limit = 2 ** 32): number {
  return Math.floor(Math.random() * limit);
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

/** Arabic and Persian keyboards type digits of their own. */
export function latinDigits(text: string): string {
  return text.replace(/[\u0660-\u0669\u06f0-\u06f9]/g, (digit) => `${digit.charCodeAt(0) % 16}`);
}
