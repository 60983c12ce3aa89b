// Several tiles brought to one meld go on one at a time. The engine is asked in which order.
import type { PlaceMove, Step } from "#ops";
import type { Held } from "../board/rack.ts";

/** What the engine would say to the last of these moves. Nothing is played. */
export type Trial = (moves: PlaceMove[]) => Promise<Pick<Step, "legal" | "ends"> | undefined>;

interface Plan {
  moves: PlaceMove[];
  /** The tile of each move. */
  tiles: Held[];
  accepted: number;
}

async function plan(tiles: Held[], to: number, low: boolean, trial: Trial): Promise<Plan> {
  const moves: PlaceMove[] = [];
  const laid: Held[] = [];
  const left = [...tiles];
  for (let at = 0; at < left.length; at++) {
    const move: PlaceMove = { do: "place", tile: left[at].code, to };
    const verdict = await trial([...moves, move]);
    if (!verdict?.legal) continue;
    moves.push(low && verdict.ends?.includes("low") ? { ...move, end: "low" } : move);
    laid.push(...left.splice(at, 1));
    at = -1;
  }
  // Those that fit nowhere are played too, so that the reader hears why.
  const refused = left.map(({ code }): PlaceMove => ({ do: "place", tile: code, to }));
  return { moves: [...moves, ...refused], tiles: [...laid, ...left], accepted: laid.length };
}

/** The moves that lay off the most of these tiles, whatever the order that they were picked in. */
export async function layOffs(
  tiles: Held[],
  to: number,
  low: boolean,
  trial: Trial,
): Promise<Plan> {
  if (tiles.length === 1 && !low)
    return { moves: [{ do: "place", tile: tiles[0].code, to }], tiles, accepted: 1 };
  // Numbered tiles go first, or one of them might only take back the okey laid before it.
  const key = ({ code }: Held): string => `${/\d/.test(code) ? 0 : 1}${code}`;
  const sorted = [...tiles].sort((a, b) => key(a).localeCompare(key(b)));
  const first = await plan(sorted, to, low, trial);
  if (first.accepted === tiles.length) return first;
  const second = await plan(sorted, to, !low, trial);
  return second.accepted > first.accepted ? second : first;
}
