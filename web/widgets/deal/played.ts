import { type Format, isObject } from "../../storage/format.ts";

/** How far the reader has come in a guided deal, and what that has cost. */
export interface Played {
  /** The right moves, by their names in `Frame.moves`. */
  moves: string[];
  mistakes: number;
  hints: number;
  /** A hint or a mistake has lit up the next move. */
  isLit: boolean;
}

export const playedFormat: Format<Played> = {
  name: "guided-deal",
  version: 1,
  empty: () => ({ moves: [], mistakes: 0, hints: 0, isLit: false }),
  read(data) {
    if (!isObject(data)) return undefined;
    const { moves, mistakes, hints, isLit } = data;
    const isSound =
      Array.isArray(moves) &&
      moves.every((move) => typeof move === "string") &&
      typeof mistakes === "number" &&
      typeof hints === "number";
    return isSound ? { moves, mistakes, hints, isLit: isLit === true } : undefined;
  },
};
