// What the builder can make: a widget or a kind of exercise, its boxes, and a position to start from.
import type { Fields } from "../../kit/link.ts";

/** The fields that hold tiles, and how many each takes. */
export const BOXES = {
  tiles: "melds",
  table: "melds",
  meld: "tiles",
  tile: "tiles",
  rack: "tiles",
  choices: "tiles",
  indicator: "tile",
} as const;
export type Box = keyof typeof BOXES;

export interface Recipe {
  widget: string;
  /** An exercise's task and goal. */
  fixed?: Fields;
  presets: readonly string[];
  /** Its boxes, beside the indicator's, and other fields to offer. */
  offers: readonly string[];
  example: Fields;
  /** The frame that it needs once in use, where that is more than it needs at first. */
  leastHeight?: number;
}

const ANY = ["101", "classic", "traditional"];
const ONLY_101 = ["101"];
const FOURTEEN = ["classic", "traditional"];
const TURN = ["table", "rack", "opened"];
const WORKED = { table: "R4 J R6 | R9 B9 Y9 J | B10 B11 B12", rack: "R5 K9 B13 R7 Y2 B9" };
const UNOPENED = { rack: "R10 R11 R12 R13 B9 Y9 K9 K10 K11 K12 B2 Y5 B7", opened: "none" };

function exercise(
  fixed: Fields,
  presets: readonly string[],
  offers: string[],
  example: Fields,
): Recipe {
  return { widget: "exercise", fixed, presets, offers: [...offers, "prompt", "hints"], example };
}

export const RECIPES = {
  table: { widget: "table", presets: ONLY_101, offers: [...TURN, "prompt"], example: WORKED },
  tiles: {
    widget: "tiles",
    presets: ANY,
    offers: ["tiles", "table", "rack"],
    example: { tiles: "R4 J R6 | B9 Y9 K9" },
  },
  meld: { widget: "meld", presets: ANY, offers: ["tiles", "rack"], example: { tiles: "R4 R5" } },
  indicator: { widget: "indicator", presets: ANY, offers: [], example: { indicator: "R5" } },
  layoff: { widget: "layoff", presets: ONLY_101, offers: TURN, example: WORKED },
  rack: { widget: "rack", presets: ANY, offers: TURN, example: WORKED },
  score: {
    widget: "score",
    presets: ["101", "traditional"],
    offers: [],
    example: {},
    leastHeight: 760,
  },
  puzzle: { widget: "puzzle", presets: [], offers: [], example: {}, leastHeight: 820 },
  game: {
    widget: "game",
    presets: [...FOURTEEN, "101"],
    offers: [],
    example: {},
    leastHeight: 700,
  },
  finish: exercise({ task: "play", goal: "finish" }, ONLY_101, TURN, WORKED),
  finishOkey: exercise({ task: "play", goal: "finish-okey" }, ONLY_101, TURN, {
    table: "R4 J R6 | B10 B11 B12",
    rack: "R5 B13",
  }),
  open: exercise({ task: "play", goal: "open" }, ONLY_101, TURN, UNOPENED),
  exchange: exercise({ task: "play", goal: "exchange" }, ONLY_101, TURN, WORKED),
  leastCost: exercise({ task: "play", goal: "least-cost" }, ONLY_101, TURN, {
    table: "R4 R5 R6 | B10 B11 B12",
    rack: "R7 B13 Y2 K8 Y12",
  }),
  pickFits: exercise({ task: "pick-fits" }, ONLY_101, ["table", "rack"], WORKED),
  arrange: exercise({ task: "arrange", goal: "win" }, FOURTEEN, ["rack"], {
    rack: "R1 B7 R2 K11 Y7 R3 B4 K7 K12 B5 J K13 R4 B3 Y10",
  }),
  pickDiscard: exercise({ task: "pick-discard" }, FOURTEEN, ["rack"], {
    rack: "R1 R2 R3 B7 Y7 K7 K11 K12 K13 B3 B4 Y9 Y10 Y11 R13",
  }),
  isMeld: exercise({ task: "is-meld" }, ANY, ["tiles"], { tiles: "R12 R13 R1" }),
  pickMeld: exercise({ task: "pick-meld" }, ANY, ["tiles", "choices"], {
    tiles: "B5 B6",
    choices: "B4 R7 B7 B8 J",
  }),
  countPoints: exercise({ task: "count-points" }, ONLY_101, ["tiles"], {
    tiles: "R10 J R12 | B9 Y9 K9",
  }),
} satisfies Record<string, Recipe>;

export type RecipeName = keyof typeof RECIPES;

export function presetOf(rules: string): string {
  try {
    const value = JSON.parse(rules);
    return String(value?.preset ?? (typeof value === "object" ? "101" : value));
  } catch {
    return rules;
  }
}

/** The recipe that a linked widget follows. An exercise of another task keeps its own boxes. */
export function recipeFor(widget: string, fields: Fields): Recipe {
  const known = Object.values<Recipe>(RECIPES).find(
    (recipe) =>
      recipe.widget === widget &&
      Object.entries(recipe.fixed ?? {}).every(([name, value]) => fields[name] === value),
  );
  const boxes = Object.keys(BOXES).filter((box) => box in fields && box !== "indicator");
  return known ?? exercise({}, fields.rules ? [presetOf(fields.rules)] : [], boxes, {});
}
