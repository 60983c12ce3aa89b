// The reader's own table: its name, its game and its house rules, as stored and as a link.

import { presetOf, type Rules } from "../element/widget.ts";
import type { Fields } from "../links/address.ts";
import type { Format } from "../storage/format.ts";
import * as is from "../storage/shapes.ts";
import { isRules, PRESETS } from "./rules.ts";

export const LONGEST_NAME = 60;

export interface OurTable {
  name: string;
  /** The preset that tools start with. */
  game: string;
  /** By preset, for the games in which the table has house rules. */
  rules: Record<string, Rules>;
}

/** Only the shape is checked here. Which switches there are is for the engine to judge. */
function readTable(data: unknown): OurTable | undefined {
  if (!is.object(data)) return undefined;
  const { name, game, rules } = data;
  if (typeof name !== "string" || !PRESETS.includes(game as string)) return undefined;
  const isSound = ([preset, each]: [string, unknown]): boolean =>
    PRESETS.includes(preset) && isRules(each) && presetOf(each) === preset;
  if (!is.object(rules) || !Object.entries(rules).every(isSound)) return undefined;
  return { name: name.slice(0, LONGEST_NAME), game, rules } as OurTable;
}

/** Null until the reader sets one. */
export const tableFormat: Format<OurTable | null> = {
  name: "our-table",
  version: 1,
  empty: () => null,
  read: (data) => (data === null ? null : readTable(data)),
};

export function rulesOf(table: OurTable | null, preset: string): Rules {
  return table?.rules[preset] ?? preset;
}

export function withRules(table: OurTable, given: Rules): OurTable {
  const { [presetOf(given)]: _, ...others } = table.rules;
  const rules = typeof given === "string" ? others : { ...others, [presetOf(given)]: given };
  return { ...table, rules };
}

export function tableFields({ name, game, rules }: OurTable): Fields {
  return { name, game, rules: JSON.stringify(Object.values(rules)) };
}

export function linkedTable({ name = "", game, rules = "[]" }: Fields): OurTable | undefined {
  try {
    const byPreset = JSON.parse(rules).map((each: Rules) => [presetOf(each), each]);
    return readTable({ name, game, rules: Object.fromEntries(byPreset) });
  } catch {
    return undefined;
  }
}
