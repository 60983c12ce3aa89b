// What the reader has chosen, kept from one visit to the next.

import type { Rules } from "../../element/widget.ts";
import type { Format } from "../../storage/format.ts";
import * as is from "../../storage/shapes.ts";
import { isLineup, type Lineup } from "./protocol.ts";

/** How long each move of a bot stays on show. */
export const PACE_MS = { slow: 1700, normal: 950, fast: 420, instant: 0 };
export type Speed = keyof typeof PACE_MS;
export const SPEEDS = Object.keys(PACE_MS) as Speed[];

/** The next game. The engine checks `rules`, `deals` and `seed`. */
export interface Setup {
  rules: Rules;
  level: Lineup;
  deals: string;
  seed?: string;
}

const CHECKS = {
  /** Absent until the reader has chosen a game. */
  rules: is.optional(is.rules),
  level: isLineup,
  deals: is.text,
  coach: is.flag,
  guide: is.flag,
  muted: is.optional(is.flag),
  /** The guide's tips that have been read. */
  explained: is.listOf(is.text),
  speed: (value: unknown): value is Speed => SPEEDS.includes(value as Speed),
  /** The rules of each game, by its preset, as they were when another was chosen. */
  houseRules: is.optional(is.tableOf(is.rules)),
  /** The stamp of the reader's table when its rules were last taken. */
  table: is.optional(is.text),
};
export type Settings = is.Shaped<typeof CHECKS>;

const DEFAULTS: Settings = {
  level: "easy",
  deals: "1",
  coach: true,
  guide: true,
  explained: [],
  speed: "normal",
};

export const settingsFormat: Format<Settings> = {
  name: "game-settings",
  // Version 1 has no mixed levels, and no `muted`.
  version: 2,
  empty: () => DEFAULTS,
  read(data) {
    if (!is.object(data)) return undefined;
    const sound = Object.entries(CHECKS).filter(([key, check]) => check(data[key]));
    return { ...DEFAULTS, ...Object.fromEntries(sound.map(([key]) => [key, data[key]])) };
  },
};
