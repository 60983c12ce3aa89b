// Whatever is stored, in the browser or in a file, is `{"format", "version", "data"}` as JSON.

export interface Format<T> {
  /** Such as `progress`. It is part of the storage key and of every file, so it is permanent. */
  name: string;
  version: number;
  empty(): T;
  /** Checks data of this version, or migrates that of an earlier one. Undefined if damaged. */
  read(data: unknown, version: number): T | undefined;
}

export type Fault = "damaged" | "otherKind" | "newer" | "tooLarge" | "empty";

export type Unpacked<T> = { value: T } | { fault: Fault };

export const LARGEST_BYTES = 1_000_000;

export function labelOf({ name }: Format<unknown>): string {
  return `okey-school/${name}`;
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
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
  if (!isObject(envelope) || envelope.format !== labelOf(format)) return { fault: "otherKind" };
  const { version, data } = envelope;
  if (typeof version !== "number" || !Number.isInteger(version) || version < 1) {
    return { fault: "damaged" };
  }
  if (version > format.version) return { fault: "newer" };
  const value = format.read(data, version);
  return value === undefined ? { fault: "damaged" } : { value };
}
