// The reader's own table: its name, its game and its house rules, as stored and as a link.

import { presetOf, type Rules } from "../element/widget.ts";
import type { Fields } from "../links/link.ts";
import { firstFormat } from "../storage/format.ts";
import * as is from "../storage/shapes.ts";
import { PRESETS } from "./rules.ts";

export const LONGEST_NAME = 60;

const isTable = is.shape({
  name: is.text,
  /** The preset that tools start with. */
  game: (game): game is string => PRESETS.includes(game as string),
  /** By preset, for the games in which the table has house rules. */
  rules: (all): all is Record<string, Rules> =>
    is.tableOf(is.rules)(all) &&
    Object.entries(all).every(
      ([preset, each]) => PRESETS.includes(preset) && presetOf(each) === preset,
    ),
});
export type OurTable = is.Checked<typeof isTable>;

/** Null until the reader sets one. */
export const tableFormat = firstFormat("our-table", is.orNull(isTable), null);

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
    const table = { name: name.slice(0, LONGEST_NAME), game, rules: Object.fromEntries(byPreset) };
    return isTable(table) ? table : undefined;
  } catch {
    return undefined;
  }
}
