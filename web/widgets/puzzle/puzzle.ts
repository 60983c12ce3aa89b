/** The engine's reply to `puzzle`. */
export interface Puzzle {
  version: number;
  theme: string;
  level: number;
  seed: number;
  exercise: Record<string, unknown>;
}

export function freshSeed(): number {
  return Math.floor(Math.random() * 1_000_000);
}
