// Seats count from 1, and the reader is seat 1.
import type { GameRequest } from "#ops";
import type { StoredRack } from "../../board/slots.ts";

export const READER = 1;

export type Level = NonNullable<GameRequest["bot"]>;
export const LEVELS = ["easy", "medium", "hard", "expert"] as const satisfies Level[];

export function isLevel(value: unknown): value is Level {
  return LEVELS.includes(value as Level);
}

export type GameFields = Omit<GameRequest, "op">;
export type Act = NonNullable<GameRequest["moves"]>[number];

/** What may lie over the table. */
export type Sheet = "menu" | "seen" | "elsewhere" | "odds" | "result" | "review";

/** A game to put on the table. */
export interface Opening {
  request: GameFields;
  /** Only the reader's own game is saved. A trial is played on from a replay or a review. */
  mode: "own" | "trial" | "watch";
  level: Level;
  layout?: StoredRack;
  /** It may write over the saved game, which a new one sets aside first. */
  claim?: "new" | "saved";
  sheet?: Sheet;
  /** The game to go back to from a trial or a replay. */
  origin?: Opening;
}
