// Deals that are being entered. They hold each answer as it was given, and what one answer
// implies for another is worked out from them, so the order of answering never matters.
import type { GivenExtra, GivenPlayer } from "#ops";
import type { OkeyWidget } from "../../element/widget.ts";
import { type Deal, type Draft, SEATS, type Sheet } from "./sheet.ts";

type Opening = NonNullable<GivenPlayer["opened"]>;

export const OPENINGS: Opening[] = ["melds", "pairs", "none"];
export const WAYS = ["with_okey", "elden", "seven_pairs"] as const;

export function rackField(seat: number): string {
  return `players.${seat}.rack`;
}

/** The deal after those that are written down. */
export function runningDraft({ deals, drafts }: Sheet, id?: string): Draft {
  const begun = drafts?.find(({ deal }) => deals.every((written) => written.id !== deal.id));
  return (
    begun ?? {
      deal: { id: id ?? Math.random().toString(36).slice(2, 10) },
      typed: {},
      closed: true,
    }
  );
}

/** A deal of the sheet, with its tiles written out in the reader's language. */
export async function draftOf(host: OkeyWidget, deal: Deal): Promise<Draft> {
  const typed: Draft["typed"] = {};
  const write = async (field: string, tiles: GivenPlayer["rack"]): Promise<void> => {
    if (!tiles) return;
    const reply = await host.ask({ op: "write", tiles, indicator: undefined }, host.loaded);
    typed[field] = reply?.ok ? reply.text : String(tiles);
  };
  const players: GivenPlayer[] = [];
  await write("indicator", deal.indicator);
  for (const seat of SEATS) {
    const { opened, rack, left, ...counts } = deal.players?.[seat] ?? {};
    if (left) typed[rackField(seat)] = String(left);
    await write(rackField(seat), rack);
    const usual = rack || left || deal.finisher === seat + 1 ? "melds" : "none";
    players.push({ ...counts, opened: opened ?? usual });
  }
  return { deal: { ...deal, players }, typed };
}

export function withPlayer(draft: Draft, seat: number, fields: GivenPlayer): Draft {
  const { deal } = draft;
  const players = SEATS.map((at) => ({ ...deal.players?.[at], ...(at === seat && fields) }));
  return { ...draft, deal: { ...deal, players } };
}

export function withFines(draft: Draft, seat: number, kind: string, count?: number): Draft {
  const fines = { ...draft.deal.players?.[seat].fines, [kind]: count || undefined };
  return withPlayer(draft, seat, { fines });
}

/** With `by` more of the fines that are noted by one tap. */
export function fined(draft: Draft, seat: number, by = 1): Draft {
  const count = Number(draft.deal.players?.[seat].fines?.others) || 0;
  return withFines(draft, seat, "others", Math.max(count + by, 0));
}

/** The ways of having opened that the rest of the deal leaves to a player. */
export function openingsOf(deal: Deal, seat: number, asks: string[]): Opening[] {
  if (deal.finisher === seat + 1) return ["melds", "pairs"];
  const isFirst = deal.finisher && deal.elden && !asks.includes("elden_after_openings");
  return isFirst ? ["none"] : OPENINGS;
}

export function openingOf(deal: Deal, seat: number, asks: string[]): Opening {
  const openings = openingsOf(deal, seat, asks);
  return openings.find((opening) => opening === deal.players?.[seat].opened) ?? openings[0];
}

export function hasRack(deal: Deal, seat: number, asks: string[]): boolean {
  return deal.finisher !== seat + 1 && openingOf(deal, seat, asks) !== "none";
}

/** The fields of the boxes that the form shows. */
export function boxesOf({ deal, typed }: Draft, asks: string[]): string[] {
  if (!asks.includes("players")) return [];
  const racks = SEATS.filter((seat) => hasRack(deal, seat, asks)).map(rackField);
  return "indicator" in typed ? [...racks, "indicator"] : racks;
}

export function isFilled({ points, why }: GivenExtra): boolean {
  return `${points}${why ?? ""}`.trim() !== "";
}

/** The deal as a request gives it, with only what the rules ask for. */
export function dealOf(
  { deal, typed }: Draft,
  asks: string[],
  tilesOf: (field: string) => string[] | undefined,
): Deal {
  const ways = WAYS.filter((way) => deal.finisher && deal[way] && asks.includes(way));
  const players = SEATS.map((seat): GivenPlayer => {
    const { fines, okeys, taken_discard } = deal.players?.[seat] ?? {};
    const [rack, left] = [tilesOf(rackField(seat)), typed[rackField(seat)]];
    const sum = { left: left?.replace(/[\s+]+$/, ""), ...(asks.includes("okeys") && { okeys }) };
    return {
      opened: openingOf(deal, seat, asks),
      fines,
      ...(asks.includes("taken_discard") && { taken_discard }),
      ...(hasRack(deal, seat, asks) && (rack ? { rack } : sum)),
    };
  });
  const extras = deal.extras?.filter(isFilled);
  return {
    id: deal.id,
    finisher: deal.finisher,
    ...Object.fromEntries(ways.map((way) => [way, true])),
    ...(asks.includes("shown") && { shown: deal.shown }),
    ...(asks.includes("indicator_colour") && { indicator_colour: deal.indicator_colour }),
    ...(asks.includes("players") && { indicator: tilesOf("indicator"), players }),
    ...(extras?.length && { extras }),
  };
}
