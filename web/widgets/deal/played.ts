import { firstFormat } from "../../storage/format.ts";
import * as is from "../../storage/shapes.ts";

const isPlayed = is.shape({
  /** The right moves, by their names in `Frame.moves`. */
  moves: is.listOf(is.text),
  mistakes: is.number,
  hints: is.number,
  /** A hint or a mistake has lit up the next move. */
  isLit: is.flag,
});
/** How far the reader has come in a guided deal, and what that has cost. */
export type Played = is.Checked<typeof isPlayed>;

const UNPLAYED: Played = { moves: [], mistakes: 0, hints: 0, isLit: false };
export const playedFormat = firstFormat("guided-deal", isPlayed, UNPLAYED);
