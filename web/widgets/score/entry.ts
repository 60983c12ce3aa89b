// The entering of one deal: which rack the keypad fills, and what the engine makes of it so far.

import type { RequestError } from "#ops";
import type { ScoreStrings } from "#strings/score";
import { Part, tracked } from "../../element/part.ts";
import type { OkeyWidget } from "../../element/widget.ts";
import type { Reply, ReplyTo } from "../../engine/protocol.ts";
import { isSame } from "../../storage/format.ts";
import type { Change } from "../../storage/store.ts";
import { boxesOf, dealOf, draftOf, hasRack, rackField, runningDraft } from "./draft.ts";
import type { Scores } from "./scores.ts";
import {
  type Deal,
  type Draft,
  SEATS,
  type Sheet,
  withDeal,
  withDraft,
  withoutDraft,
} from "./sheet.ts";

export interface SheetHost extends OkeyWidget {
  say: ScoreStrings;
  sheet: Sheet;
  scores: Scores | undefined;
  /** With a word for each that was left blank. */
  names: string[];
  /** The deal whose figures are explained. */
  explained: Deal["id"];
  edit(change: Change<Sheet>): void;
  enter(deal: Deal): void;
  removeDeal(deal: Deal, at: number): void;
}

type Reading = Reply<{ tiles?: string[]; sum?: number }>;

export class Entry extends Part<SheetHost> {
  readonly say = this.host.say;
  /** Whose rack the keypad fills. */
  @tracked seat = 0;
  /** Whether the racks are typed on the device's own keyboard, which has letters. */
  @tracked byKeyboard = false;
  @tracked showsFines = false;
  /** What each box was read as. */
  @tracked readings: Record<string, Reading | undefined> = {};
  /** The deal's scores in a sentence, once nothing is missing. */
  @tracked preview: string | undefined;
  @tracked complaint: Omit<RequestError, "code"> | undefined;

  get draft(): Draft | undefined {
    return this.host.sheet.drafts?.filter(({ closed }) => !closed).pop();
  }

  get asks(): string[] {
    return this.host.scores?.asks ?? [];
  }

  /** With no deal, the one that is being played. */
  async open(deal?: Deal): Promise<void> {
    const { sheet } = this.host;
    const begun = sheet.drafts?.find((draft) => draft.deal.id === deal?.id);
    const draft = deal ? (begun ?? (await draftOf(this.host, deal))) : runningDraft(sheet);
    this.preview = undefined;
    this.readings = {};
    this.#put({ ...draft, closed: undefined });
    this.resume();
    await this.host.focusOn(".entry");
  }

  /** Shows all that the draft holds, and goes to its next empty rack. */
  resume(): void {
    const { extras = [], finisher } = this.draft?.deal ?? {};
    this.showsFines = extras.length > 0;
    this.selectAfter((finisher ?? 0) - 1);
  }

  /** Changes to a written deal are dropped. A new deal keeps all that was entered. */
  close(): void {
    const { draft, host } = this;
    if (!draft) return;
    const { id, ...answers } = draft.deal;
    const isWritten = host.sheet.deals.some((deal) => deal.id === id);
    if (isWritten || isSame([answers, draft.typed], [{}, {}])) {
      host.edit((sheet) => withoutDraft(sheet, id));
    } else this.#put({ ...draft, closed: true });
    void host.focusOn(".add, .entry, .tools button");
  }

  #put(draft: Draft): void {
    this.complaint = undefined;
    this.host.edit((sheet) => withDraft(sheet, draft));
  }

  change(change: Change<Draft>): void {
    if (this.draft) this.#put(change(this.draft));
  }

  set(fields: Deal): void {
    this.change((draft) => ({ ...draft, deal: { ...draft.deal, ...fields } }));
  }

  type(field: string, text: string): void {
    this.change((draft) => ({ ...draft, typed: { ...draft.typed, [field]: text } }));
  }

  /** Whether the deal is scored without this player's rack, as their side finished. */
  isSpared(seat: number): boolean {
    const finisher = this.draft?.deal.finisher;
    return Boolean(finisher && this.host.scores?.allies[finisher - 1]?.includes(seat + 1));
  }

  /** Goes round the table to the next rack that counts, an empty one first. */
  selectAfter(seat: number): void {
    const { deal = {}, typed = {} } = this.draft ?? {};
    const round = SEATS.map((step) => (seat + 1 + step) % SEATS.length);
    const counted = round.filter((at) => hasRack(deal, at, this.asks) && !this.isSpared(at));
    this.seat = counted.find((at) => !typed[rackField(at)]) ?? counted[0] ?? round[0];
  }

  /** Tiles are read as printed. Text with no letter in it is a sum. */
  async #readBox(field: string, text = ""): Promise<Reading | undefined> {
    if (!text.trim()) return undefined;
    const isSum = field !== "indicator" && !/\p{L}/u.test(text);
    if (isSum) return this.host.ask({ op: "rack-sum", left: text }, this.latest.signal);
    return this.host.ask({ op: "parse", text, indicator: undefined }, this.latest.signal);
  }

  /** Reads the boxes and scores the deal. Gives nothing if the sheet has been changed meanwhile. */
  async read(): Promise<{ deal: Deal; reply: ReplyTo<"score"> } | undefined> {
    const { draft, asks, host } = this;
    if (!draft || !host.scores) return undefined;
    const { signal } = this.latest;
    const fields = boxesOf(draft, asks);
    const all = await Promise.all(fields.map((field) => this.#readBox(field, draft.typed[field])));
    if (signal.aborted) return undefined;
    this.readings = Object.fromEntries(fields.map((field, at) => [field, all[at]]));
    const deal = dealOf(draft, asks, (field) => {
      const reading = this.readings[field];
      return reading?.ok ? reading.tiles : undefined;
    });
    const faults = all.flatMap((one, at) =>
      one?.ok === false ? [{ ...one, error: { ...one.error, field: fields[at] } }] : [],
    );
    const { rules, names } = host.sheet;
    const { id: _, ...given } = deal;
    const request = { op: "score", rules, names, ...given } as const;
    const reply = faults.at(0) ?? (await host.ask(request, signal));
    if (!reply) return undefined;
    this.preview = reply.ok ? reply.message : undefined;
    return { deal, reply };
  }

  async submit(): Promise<void> {
    const read = await this.read();
    if (!read) return;
    const { deal, reply } = read;
    if (!reply.ok) return this.#complain(reply.error);
    const now = Date.now();
    this.host.edit((sheet) => withDeal({ ...sheet, began: sheet.began ?? now }, deal));
    this.host.announce(reply.message);
    await this.host.focusOn(".add, .entry, .tools button");
  }

  /** Puts the engine's error at the box that can mend it, if there is one. */
  #complain({ code, field, message, readings }: RequestError): Promise<void> {
    const box = code === "needs-indicator" ? "indicator" : field?.replace(/left$/, "rack");
    if (box === "indicator") this.type(box, this.draft?.typed[box] ?? "");
    const seat = SEATS.find((at) => box?.startsWith(`players.${at}.`));
    const name = seat === undefined ? "" : this.host.names[seat];
    this.seat = seat ?? this.seat;
    this.showsFines ||= /^extras|\.fines/.test(box ?? "");
    const text = message.includes(name) ? message : `\u2068${name}\u2069: ${message}`;
    this.complaint = { field: box, message: text, readings };
    this.host.announce(text);
    return this.host.focusOn('[aria-invalid="true"]');
  }
}
