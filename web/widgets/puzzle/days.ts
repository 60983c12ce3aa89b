// Dates as `2026-12-31`, by the reader's own calendar.
import { LOCALES } from "#strings/locales";
import type { Language } from "../../base/language.ts";

export function daysAgo(days: number): string {
  const now = new Date();
  const day = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate() - days);
  return new Date(day).toISOString().slice(0, 10);
}

/** Days in a row with a solved puzzle. Today's may still be to come. */
export function streak(solved: Record<string, number>): number {
  const first = solved[daysAgo(0)] ? 0 : 1;
  let days = 0;
  while (solved[daysAgo(first + days)]) days++;
  return days;
}

export function dayName(date: string, language: Language): string {
  const style = { dateStyle: "long", timeZone: "UTC", numberingSystem: "latn" } as const;
  return new Date(date).toLocaleDateString(LOCALES[language], style);
}
