// Checks of data that was stored, or came in a file or a link. A format's type follows from its check.

import type { RulesReply } from "#ops";

export type Check<T> = (value: unknown) => value is T;
export type Checked<C> = C extends Check<infer T> ? T : never;
/** A field that may be undefined may be absent too. */
export type Shaped<Checks> = { [K in keyof Checks]?: Checked<Checks[K]> } & {
  [K in keyof Checks as undefined extends Checked<Checks[K]> ? never : K]: Checked<Checks[K]>;
};

export const text = (value: unknown) => typeof value === "string";
export const flag = (value: unknown) => typeof value === "boolean";
export const number = Number.isFinite as Check<number>;
export const whole = Number.isInteger as Check<number>;
/** In milliseconds since 1970. */
export const date = (value: unknown): value is number => number(value) && +new Date(value) > 0;

export function object(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** A preset, alone or with switches. Which switches there are is for the engine to judge. */
export function rules(value: unknown): value is string | RulesReply["changes"] {
  const isPlain = (part: unknown) => typeof part !== "object" || !part;
  return text(value) || (object(value) && Object.values(value).every(isPlain));
}

export function optional<T>(check: Check<T>): Check<T | undefined> {
  return (value) => value === undefined || check(value);
}

export function orNull<T>(check: Check<T>): Check<T | null> {
  return (value) => value === null || check(value);
}

export function listOf<T>(check: Check<T>): Check<T[]> {
  return (list) => Array.isArray(list) && list.every(check);
}

export function tableOf<T>(check: Check<T>): Check<Record<string, T>> {
  return (table): table is never => object(table) && Object.values(table).every(check);
}

export function shape<Checks extends Record<string, Check<unknown>>>(checks: Checks) {
  return (value: unknown): value is Shaped<Checks> =>
    object(value) && Object.entries(checks).every(([name, check]) => check(value[name]));
}
