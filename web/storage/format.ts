// Whatever is stored, in the browser or in a file, is `{"format", "version", "data"}` as JSON.

import * as is from "./shapes.ts";

export interface Format<T> {
  /** Such as `progress`. It is part of the storage key and of every file, so it is permanent. */
  name: string;
  version: number;
  empty(): T;
  /** Checks data of this version, or migrates that of an earlier one. Undefined if damaged. */
  read(data: unknown, version: number): T | undefined;
  /** Whether replacing `old` by `next` loses anything. By default, unless `old` is empty. */
  loses?(old: T, next: T): boolean;
}

export type Fault = "damaged" | "otherKind" | "newer" | "tooLarge" | "empty";

export type Unpacked<T> = { value: T } | { fault: Fault };

export const LARGEST_BYTES = 1_000_000;

export function labelOf({ name }: Format<unknown>): string {
  return `okey-school/${name}`;
}

/** A format that is at its first version, and so has nothing to migrate. */
export function firstFormat<T>(name: string, check: is.Check<T>, empty: T): Format<T> {
  return { name, version: 1, empty: () => empty, read: (data) => (check(data) ? data : undefined) };
}

export function isSame(one: unknown, other: unknown): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

export interface Replaced<T> {
  /** When, in milliseconds since 1970. */
  at: number;
  value: T;
}

/** The values of a format that were replaced, newest first. They migrate as that format does. */
export function replacedFormat<T>(format: Format<T>): Format<Replaced<T>[]> {
  return {
    name: `replaced-${format.name}`,
    version: format.version,
    empty: () => [],
    read(data, version) {
      if (!Array.isArray(data)) return undefined;
      const all = data.map((one) => ({ at: one?.at, value: format.read(one?.value, version) }));
      const isSound = all.every(({ at, value }) => is.date(at) && value !== undefined);
      return isSound ? (all as Replaced<T>[]) : undefined;
    },
  };
}

export function pack<T>(format: Format<T>, data: T): string {
  return JSON.stringify({ format: labelOf(format), version: format.version, data });
}

export function unpack<T>(format: Format<T>, text: string): Unpacked<T> {
  if (text.length > LARGEST_BYTES) return { fault: "tooLarge" };
  if (!text.trim()) return { fault: "empty" };
  let envelope: unknown;
  try {
    envelope = JSON.parse(text);
  } catch {
    return { fault: "damaged" };
  }
  if (!is.object(envelope) || envelope.format !== labelOf(format)) return { fault: "otherKind" };
  const { version, data } = envelope;
  if (!is.whole(version) || version < 1) return { fault: "damaged" };
  if (version > format.version) return { fault: "newer" };
  const value = format.read(data, version);
  return value === undefined ? { fault: "damaged" } : { value };
}
