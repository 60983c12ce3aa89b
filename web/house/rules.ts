// Rules as the page holds them, and what the engine says that they mean.

import type { HouseRule, RulesReply } from "#ops";
import { type OkeyWidget, presetOf, type Rules } from "../element/widget.ts";

export const PRESETS = ["classic", "traditional", "101"];

/** The house rules, by switch. */
export function changesIn(rules: Rules): Exclude<Rules, string> {
  const { preset: _, ...changes } = typeof rules === "string" ? { preset: rules } : rules;
  return changes;
}

/** The rules with one switch set, or without a value put back to its default. */
export function switched(rules: Rules, key: string, value?: HouseRule["value"]): Rules {
  const preset = presetOf(rules);
  // In one order, so that the same rules always make the same link.
  const all = Object.entries({ ...changesIn(rules), [key]: value })
    .filter(([, each]) => each !== undefined)
    .sort(([one], [other]) => (one < other ? -1 : 1));
  return all.length > 0 ? { preset, ...Object.fromEntries(all) } : preset;
}

/** For a view. Nothing until the engine has answered. */
export function described(host: OkeyWidget, rules: Rules): RulesReply | undefined {
  const request = { op: "rules", rules, indicator: undefined } as const;
  const reply = host.lookUp(request, () => host.askUntilAnswered(request));
  return reply?.ok ? reply : undefined;
}
