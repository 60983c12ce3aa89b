// An evening as it is stored. Each deal holds the fields of a `score` request.

import type { GivenDeal } from "#ops";
import type { Rules } from "../../element/widget.ts";
import { type Format, isSame } from "../../storage/format.ts";
import * as is from "../../storage/shapes.ts";

export const SEATS = [0, 1, 2, 3];

export interface Deal extends GivenDeal {
  /** Lets two tabs mean the same deal when one of them has removed an earlier one. */
  id?: string;
}

/** A deal that is being played, entered or changed. */
export interface Draft {
  deal: Deal;
  /** The text of each box, by its field. */
  typed: Record<string, string>;
  /** Its form is closed, as it is while the deal is played. */
  closed?: boolean;
}

export interface Sheet {
  rules: Rules;
  names: string[];
  deals: Deal[];
  first_dealer?: number;
  /** When the first deal was written down, in milliseconds since 1970. */
  began?: number;
  /** The stamp of the reader's table when the sheet last took its rules. */
  table?: string;
  /** The last open one is on show. The others come back as it is written down or closed. */
  drafts?: Draft[];
}

function fourOf<T>(check: is.Check<T>): is.Check<T[]> {
  return (list): list is T[] => is.listOf(check)(list) && list.length === SEATS.length;
}

const isDeal = is.shape({
  extras: is.optional(is.orNull(is.listOf(is.object))),
  players: is.optional(fourOf(is.object)),
});
const isSheet = is.shape({
  rules: is.rules,
  names: fourOf(is.text),
  deals: is.listOf(isDeal),
  began: is.optional(is.date),
  drafts: is.optional(is.orNull(is.listOf(is.shape({ deal: isDeal, typed: is.tableOf(is.text) })))),
});

/** Only the shape is checked here. What the deals say is for the engine to judge. */
export function readSheet(data: unknown): Sheet | undefined {
  if (!isSheet(data)) return undefined;
  const { rules, names, deals, first_dealer, began, table, drafts } = data as Sheet;
  const named = deals.map((deal, at) => ({ ...deal, id: String(deal.id ?? at) }));
  return { rules, names, deals: named, first_dealer, began, table, drafts };
}

export function isBlank({ deals, drafts = [] }: Sheet): boolean {
  return deals.length + drafts.length === 0;
}

/** Version 2 adds free lines, other fines, the first dealer, the date and the drafts. */
export function sheetFormat(start: Sheet): Format<Sheet> {
  const work = ({ deals, drafts = [] }: Sheet): string[] =>
    [...deals, ...drafts].map((part) => JSON.stringify(part));
  const loses = (old: Sheet, next: Sheet): boolean =>
    new Set([...work(next), ...work(old)]).size > new Set(work(next)).size ||
    [start, next].every(({ rules, names }) => !isSame([rules, names], [old.rules, old.names]));
  return { name: "score-sheet", version: 2, empty: () => start, read: readSheet, loses };
}

export function withoutDraft(sheet: Sheet, id: Deal["id"]): Sheet {
  const drafts = sheet.drafts?.filter(({ deal }) => deal.id !== id);
  return { ...sheet, drafts: drafts?.length ? drafts : undefined };
}

export function withDraft(sheet: Sheet, draft: Draft): Sheet {
  return { ...sheet, drafts: [...(withoutDraft(sheet, draft.deal.id).drafts ?? []), draft] };
}

/** The deal in place of the one with its id, or else at the end. */
export function withDeal(sheet: Sheet, deal: Deal): Sheet {
  const known = sheet.deals.some(({ id }) => id === deal.id);
  const deals = sheet.deals.map((other) => (other.id === deal.id ? deal : other));
  return { ...withoutDraft(sheet, deal.id), deals: known ? deals : [...deals, deal] };
}

export function withoutDeal(sheet: Sheet, id: Deal["id"]): Sheet {
  return { ...withoutDraft(sheet, id), deals: sheet.deals.filter((deal) => deal.id !== id) };
}
