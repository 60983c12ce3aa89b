// Rules as the page holds them, and what the engine says that they mean.

import type { RulesReply } from "#ops";
import { tracked } from "../base/tracked.ts";
import type { OkeyWidget, Rules } from "../element/widget.ts";
import * as is from "../storage/shapes.ts";

export const PRESETS = ["classic", "traditional", "101"];

export function isRules(value: unknown): value is Rules {
  if (typeof value === "string") return true;
  return (
    is.object(value) && Object.values(value).every((part) => typeof part !== "object" || !part)
  );
}

/** Asks about each set of rules once, and redraws its host when the answer has come. */
export class RuleBook {
  @tracked private known: Record<string, RulesReply | undefined> = {};

  constructor(readonly host: OkeyWidget) {}

  describe(rules: Rules): RulesReply | undefined {
    const key = JSON.stringify([rules, this.host.language]);
    if (!(key in this.known)) void this.#ask(rules, key);
    return this.known[key];
  }

  async #ask(rules: Rules, key: string): Promise<void> {
    this.known = { ...this.known, [key]: undefined };
    const reply = await this.host.askUntilAnswered({ op: "rules", rules, indicator: undefined });
    if (reply.ok) this.known = { ...this.known, [key]: reply };
  }
}
