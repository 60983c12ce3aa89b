// The deal that is being entered: what was typed, and the engine's complaint about it.
import type { OkeyWidget } from "../../kit/widget.ts";
import { type Deal, type Player, SEATS } from "./sheet.ts";

export interface Complaint {
  /** The box at fault, such as `players.1.rack`. */
  field?: string;
  message: string;
}

export class Draft {
  deal: Deal;
  /** The text of each box, by its field. */
  readonly typed = new Map<string, string>();
  /** The tiles that each box was read as. */
  readonly read = new Map<string, string[]>();
  complaint: Complaint | undefined;
  asksIndicator = false;
  readonly #host: OkeyWidget;

  constructor(host: OkeyWidget, deal?: Deal) {
    this.#host = host;
    const id = Math.random().toString(36).slice(2, 10);
    this.deal = deal ?? { id, players: SEATS.map(() => ({ opened: "melds" })) };
    this.asksIndicator = Boolean(deal?.indicator);
    void this.#fill("indicator", deal?.indicator);
    for (const seat of SEATS) {
      const { rack, left } = this.player(seat);
      if (left) this.typed.set(rackField(seat), String(left));
      void this.#fill(rackField(seat), rack);
    }
  }

  player(seat: number): Player {
    const player = this.deal.players?.[seat] ?? {};
    const hasOpened = player.rack || player.left || this.deal.finisher === seat + 1;
    return { ...player, opened: player.opened ?? (hasOpened ? "melds" : "none") };
  }

  /** Whether the form asks for this player's tiles. */
  countsRack(seat: number): boolean {
    return this.deal.finisher !== seat + 1 && this.player(seat).opened !== "none";
  }

  set(fields: Deal): void {
    this.deal = { ...this.deal, ...fields };
    this.complaint = undefined;
    this.#host.requestUpdate();
  }

  setPlayer(seat: number, fields: Player): void {
    this.set({ players: SEATS.map((at) => ({ ...this.player(at), ...(at === seat && fields) })) });
  }

  /** Shows the tiles as they are typed. A fault waits until the deal is added. */
  type(field: string, text: string): void {
    this.typed.set(field, text);
    if (this.complaint?.field === field) this.complaint = undefined;
    void this.#parse(field);
  }

  /** Puts the engine's error at the box that can mend it, if there is one. */
  complain({ code, field, message }: Complaint & { code: string }): void {
    this.asksIndicator ||= code === "needs-indicator";
    const box = code === "needs-indicator" ? "indicator" : field?.replace(/left$/, "rack");
    this.complaint = { field: this.#boxes.find((shown) => shown === box), message };
  }

  get #boxes(): string[] {
    return ["indicator", ...SEATS.filter((seat) => this.countsRack(seat)).map(rackField)];
  }

  /** The deal as a request gives it; nothing if a box cannot be read. */
  async finish(withPlayers: boolean): Promise<Deal | undefined> {
    if (!withPlayers) return { ...this.deal, players: undefined };
    for (const field of this.#boxes) {
      const message = await this.#parse(field);
      if (message === undefined) continue;
      this.complaint = { field, message };
      return undefined;
    }
    const players = SEATS.map((seat) => {
      const { opened, fines } = this.player(seat);
      if (!this.countsRack(seat)) return { opened, fines };
      const rack = this.read.get(rackField(seat));
      return { opened, fines, ...(rack ? { rack } : { left: this.typed.get(rackField(seat)) }) };
    });
    return { ...this.deal, indicator: this.read.get("indicator"), players };
  }

  /** Text with no letter in it is a sum. Gives what is wrong with any other, if anything. */
  async #parse(field: string): Promise<string | undefined> {
    const text = this.typed.get(field) ?? "";
    const isTiles = field === "indicator" ? text.trim() : /\p{L}/u.test(text);
    const request = { op: "parse", text, indicator: undefined };
    const reply = isTiles
      ? await this.#host.ask<{ tiles: string[] }>(request, { channel: null })
      : undefined;
    if (text !== (this.typed.get(field) ?? "")) return this.#parse(field);
    if (reply?.ok) this.read.set(field, reply.tiles);
    else this.read.delete(field);
    this.#host.requestUpdate();
    return reply?.ok === false ? reply.error.message : undefined;
  }

  async #fill(field: string, tiles: Player["rack"]): Promise<void> {
    if (!tiles) return;
    const reply = await this.#host.ask<{ text: string }>({ op: "write", tiles }, { channel: null });
    if (reply?.ok && !this.typed.has(field)) this.type(field, reply.text);
  }
}

export function rackField(seat: number): string {
  return `players.${seat}.rack`;
}
