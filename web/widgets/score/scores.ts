// A sheet as the engine scores it. A deal that it refuses is left out, and the rest still count.
import type { TalliedDeal, TallyReply } from "#ops";
import type { OkeyWidget } from "../../element/widget.ts";
import type { Reply } from "../../engine/protocol.ts";
import type { Deal, Sheet } from "./sheet.ts";

export interface Scores extends Omit<TallyReply, "deals"> {
  /** By the deal's id. */
  rows: Map<Deal["id"], TalliedDeal>;
  refused: { at: number; code: string; message: string }[];
}

/** All of a sheet that its scores depend on. */
export function scoredPart({ rules, names, deals, first_dealer }: Sheet): Sheet {
  return { rules, names, deals, first_dealer };
}

export async function scoreSheet(
  host: OkeyWidget,
  sheet: Sheet,
  wanted: AbortSignal,
): Promise<Reply<Scores> | undefined> {
  const blank = await host.ask({ op: "tally", rules: sheet.rules, deals: [] }, wanted);
  if (!blank?.ok) return blank;
  const deals = sheet.deals.slice(0, blank.most_deals);
  const rows: Scores["rows"] = new Map();
  const refused: Scores["refused"] = [];
  const scored: TalliedDeal[] = [];
  // A sheet may be larger than a request. It then goes in parts, halved until they fit.
  for (let size = deals.length; ; ) {
    const part = deals.slice(0, size);
    const given = part.map(({ id: _, ...deal }) => deal);
    const figures = scored.map((row) => ({ scores: row.scores, void: row.void }));
    const earlier = figures.length > 0 ? figures : undefined;
    const request = { op: "tally", ...scoredPart(sheet), deals: given, earlier } as const;
    const reply = await host.ask(request, wanted);
    if (!reply) return undefined;
    if (reply.ok) {
      scored.push(...reply.deals);
      for (const [at, { id }] of deals.splice(0, size).entries()) rows.set(id, reply.deals[at]);
      if (deals.length === 0) return { ...reply, rows, refused };
    } else if (reply.error.code === "too-large" && !reply.error.field && part.length > 1) {
      size = Math.ceil(part.length / 2);
    } else {
      const at = reply.error.field?.match(/^deals\.(\d+)/)?.[1];
      if (!at) return reply;
      const [deal] = deals.splice(Number(at), 1);
      refused.push({ ...reply.error, at: sheet.deals.indexOf(deal) });
    }
  }
}
