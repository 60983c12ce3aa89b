// What the reader has chosen, kept from one visit to the next.

import type { Rules } from "../../element/widget.ts";
import { isRules } from "../../house/rules.ts";
import { type Format, isObject } from "../../storage/format.ts";
import { isLevel, type Level } from "./protocol.ts";

/** How long each move of a bot stays on show. */
export const PACE_MS = { slow: 1700, normal: 950, fast: 420, instant: 0 };
export type Speed = keyof typeof PACE_MS;
export const SPEEDS = Object.keys(PACE_MS) as Speed[];

/** The next game. The engine checks `rules`, `deals` and `seed`. */
export interface Setup {
  rules: Rules;
  level: Level;
  deals: string;
  seed?: string;
}

export interface Settings extends Omit<Setup, "seed" | "rules"> {
  /** Absent until the reader has chosen a game. */
  rules?: Rules;
  coach: boolean;
  guide: boolean;
  /** The guide's tips that have been read. */
  explained: string[];
  speed: Speed;
  /** The rules of each game, by its preset, as they were when another was chosen. */
  houseRules?: Record<string, Rules>;
  /** The stamp of the reader's table when its rules were last taken. */
  table?: string;
}

const DEFAULTS: Settings = {
  level: "easy",
  deals: "1",
  coach: true,
  guide: true,
  explained: [],
  speed: "normal",
};

const CHECKS: Record<keyof Settings, (value: unknown) => boolean> = {
  rules: isRules,
  houseRules: (value) => isObject(value) && Object.values(value).every(isRules),
  table: (value) => typeof value === "string",
  level: isLevel,
  deals: (value) => typeof value === "string",
  coach: (value) => typeof value === "boolean",
  guide: (value) => typeof value === "boolean",
  explained: Array.isArray,
  speed: (value) => SPEEDS.includes(value as Speed),
};

export const settingsFormat: Format<Settings> = {
  name: "game-settings",
  version: 1,
  empty: () => DEFAULTS,
  read(data) {
    if (!isObject(data)) return undefined;
    const sound = Object.entries(CHECKS).filter(([key, check]) => check(data[key]));
    return { ...DEFAULTS, ...Object.fromEntries(sound.map(([key]) => [key, data[key]])) };
  },
};
