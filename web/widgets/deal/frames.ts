// A guided deal as the page's build has played it: okey/publish/widgets/deal.py.

export interface Frame {
  /** In groups; the last holds the loose tiles. */
  rack: string[][];
  table: string[][];
  /** The top of each seat's discards, the reader's first. */
  piles: string[][];
  /** The move that led here, and who made it. */
  said: string;
  seat: number | null;
  /** What the reader is to do, or how the deal ended. */
  note?: string;
  number?: number;
  /** The frame that follows by itself, when another player moves. */
  next?: number;
  /** The frame after each right move: `draw`, `take`, `open`, `lay`, `place R5 2`, `discard R5`. */
  moves?: Record<string, number>;
  /** The objection to some other moves, and to all the rest. */
  why?: Record<string, string>;
  otherwise?: string;
}

export interface Frames {
  names: string[];
  /** The code to draw the okey by. */
  okey: string;
  moves: number;
  all: Frame[];
}

/** Where the deal waits for the reader, or ends, after these moves. Nothing if one is not its own. */
export function frameAfter(all: Frame[], moves: string[], at = 0): number | undefined {
  const { next, moves: right = {} } = all[at];
  if (next !== undefined) return frameAfter(all, moves, next);
  const [first, ...rest] = moves;
  if (first === undefined) return at;
  return first in right ? frameAfter(all, rest, right[first]) : undefined;
}
