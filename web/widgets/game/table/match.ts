// The game on the table: sends moves to the engine, and shows what follows at a pace one can follow.
import type { GamePosition, GameReply } from "#ops";
import type { Tone } from "../../../base/views.ts";
import { draw, type Held, type Rack } from "../../../board/rack.ts";
import { Slots, stored } from "../../../board/slots.ts";
import { Part, tracked } from "../../../element/part.ts";
import type { GameHost } from "../host.ts";
import {
  type Act,
  type GameFields,
  type Lineup,
  levelAt,
  type Opening,
  READER,
} from "../protocol.ts";

interface Listener {
  /** A position is on show. `moved` if it follows from the last by its `event`. */
  shown(position: GamePosition, moved: boolean): void;
  /** The rack tiles that stand in melds. */
  melded(): Held[];
  /** Resolves once nothing covers the table, so that no move is made out of sight. */
  inSight(): Promise<void>;
}

/** Shares of the pace: how long the table rests after each kind of move. */
const REST = { draw: 0.55, own: 0.45, other: 1 };
/** How long a winning rack stands in its melds before they leave it, at any pace. */
const WIN_MS = 900;
const LONGEST_HISTORY = 12;

/** The seat whose discard this one may take. */
export function seatBefore(seat: number): number {
  return ((seat + 2) % 4) + 1;
}

export class Match extends Part<GameHost> {
  record!: string;
  mode!: Opening["mode"];
  level!: Lineup;
  slots!: Slots;
  @tracked position!: GamePosition;
  @tracked rack!: Rack;
  /** The reader's move is with the engine, or is still being shown. */
  @tracked busy = false;
  /** The last thing said about a move. */
  @tracked said: { text: string; tone: Tone } | undefined;
  /** The melds before the move on show. */
  before: string[][] | undefined;
  /** The position after the reader last played a tile. What differs from it is marked as news. */
  @tracked lastSeen!: GamePosition;
  /** What the bots have done since, in words. */
  news: string[] = [];
  /** The tiles that came to the rack in this turn. */
  arrived: Held[] = [];
  /** The latest moves in words, the newest last. */
  history: string[] = [];

  constructor(
    host: GameHost,
    private readonly listener: Listener,
  ) {
    super(host);
  }

  begin(first: GameReply, { mode, level, layout = {} }: Opening): void {
    this.stop();
    this.mode = mode;
    this.level = level;
    // As many as a 360 px phone can show for the big rack, and larger tiles for the small one.
    this.slots = new Slots(first.position.preset === "101" ? 14 : 11);
    this.rack = this.slots.restore(layout);
    this.#arrive(first, false);
    if (this.can("back") && this.can("draw")) void this.#recallLastSeen();
  }

  async #recallLastSeen(): Promise<void> {
    const { record, lastSeen } = this;
    const earlier = await this.host.ask({ op: "game", record, back: true }, this.latest.signal);
    if (earlier?.ok && this.lastSeen === lastSeen) this.lastSeen = earlier.position;
  }

  /** Gives nothing if the game has been stopped or has moved on meanwhile. */
  async busyWith<T>(work: Promise<T>): Promise<T | undefined> {
    const { signal } = this.latest;
    this.busy = true;
    const result = await work;
    if (signal.aborted) return undefined;
    this.busy = false;
    return result;
  }

  get isReadersTurn(): boolean {
    const { mover, phase } = this.position;
    return this.mode !== "watch" && mover === READER && phase !== "over";
  }

  can(action: GamePosition["can"][number]): boolean {
    return this.mode !== "watch" && this.position.can.includes(action);
  }

  tell(text: string, tone: Tone = "plain"): void {
    this.said = { text, tone };
    this.host.announce(text);
  }

  arrange(rack: Rack): void {
    this.rack = rack;
    this.#save();
  }

  #save(): void {
    const { record, level, rack, position } = this;
    const over = position.result?.match_over ?? false;
    if (this.mode === "own") this.host.saves.keep({ record, level, ...stored(rack), over });
  }

  stop(): void {
    this.latest.renew();
    this.busy = false;
  }

  async #letBotsPlay(): Promise<void> {
    const { signal } = this.latest;
    while (this.mode !== "watch" && this.position.mover !== READER && !this.position.result) {
      const bot = levelAt(this.level, this.position.mover);
      const [reply] = await Promise.all([this.#ask({ bot }), this.#pause(REST.other)]);
      if (reply && !signal.aborted) await this.#follow(reply, [], signal);
      if (!reply || signal.aborted) return;
    }
  }

  /** Makes the reader's moves. `tiles` are the rack tiles meant, which tells twins apart. */
  async play(moves: Act[], tiles: Held[] = [], back = false): Promise<GameReply | undefined> {
    const signal = this.latest.renew();
    this.busy = true;
    const reply = await this.#ask({ moves, back });
    if (reply && reply.record !== this.record) await this.#follow(reply, tiles, signal);
    if (signal.aborted) return undefined;
    this.busy = false;
    if (!reply) return undefined;
    if (!reply.legal) this.tell(reply.message ?? "", "bad");
    const { legal, reason, message, record } = reply;
    this.host.emit("move", { moves, legal, reason, message, record });
    void this.#letBotsPlay();
    return reply;
  }

  /** What would come of some moves. Nothing is played. */
  async trial(moves: Act[]): Promise<GameReply | undefined> {
    const reply = await this.host.ask({ op: "game", record: this.record, moves });
    return reply?.ok ? reply : undefined;
  }

  /** Goes to another position at once: a take-back, the next deal, or a place in a replay. */
  async jump(fields: GameFields, moved = false): Promise<boolean> {
    this.stop();
    const reply = await this.busyWith(this.#ask(fields));
    if (reply) this.#arrive(reply, moved);
    return reply !== undefined;
  }

  #arrive({ record, position }: GameReply, moved: boolean): void {
    this.record = record;
    this.#show(position, [], moved);
    this.#save();
    void this.#letBotsPlay();
  }

  async #ask(fields: GameFields): Promise<GameReply | undefined> {
    const request = { op: "game", record: this.record, guide: true, ...fields } as const;
    const reply = await this.host.ask(request, this.latest.signal);
    if (reply?.ok !== false) return reply;
    this.tell(reply.error.message, "bad");
    return undefined;
  }

  /** All is saved first, so that a reload in the middle of the show loses nothing. */
  async #follow(reply: GameReply, meant: Held[], signal: AbortSignal): Promise<void> {
    const { record } = reply;
    const { result, deal, preset } = reply.position;
    this.record = record;
    this.#save();
    if (result && this.mode === "own")
      this.host.history.add({ ended: Date.now(), record, deal, preset, level: this.level });
    const gathered = result?.finisher === READER && this.#gather(reply.position);
    if (gathered) await new Promise((resolve) => setTimeout(resolve, WIN_MS));
    if (signal.aborted) return;
    const tiles = gathered || meant;
    for (const frame of reply.frames) {
      this.#show(frame, tiles, true);
      const kind = frame.event?.do === "draw" ? "draw" : "other";
      await this.#pause(REST[frame.event?.seat === READER ? "own" : kind]);
      if (signal.aborted) return;
    }
    this.#show(reply.position, tiles, reply.reason !== "take-up");
    if (reply.reason === "take-up") this.tell(reply.message ?? "");
    this.#save();
  }

  /** Stands a winning rack in its melds, unless it does. Gives the tiles that are first to leave. */
  #gather({ table, result, prompt }: GamePosition): Held[] | undefined {
    const laid = table.slice(this.position.table.length);
    const melds = table.length > 0 ? laid : (result?.seats[READER - 1].rack ?? []);
    const loose = this.rack.tiles;
    const melded = draw(loose, melds.flat());
    if (draw(this.listener.melded(), melds.flat()).length === melded.length) return undefined;
    this.arrange(this.rack.arranged([...melds, []]));
    this.tell(prompt);
    return table.length > 0 ? melded : loose;
  }

  #show(position: GamePosition, tiles: Held[], moved: boolean): void {
    const { event } = position;
    const held = this.rack.tiles;
    this.rack = this.rack.holding(position.rack, tiles);
    const arrived = this.rack.tiles.filter((tile) => !held.includes(tile));
    if (!moved || position.mover !== READER) this.arrived = [];
    else if (arrived.length > 0) this.arrived = arrived;
    this.before = moved ? this.position.table : undefined;
    this.position = position;
    this.said =
      moved && event ? { text: event.message, tone: event.fine ? "bad" : "plain" } : undefined;
    this.history = this.said ? [...this.history, this.said.text].slice(-LONGEST_HISTORY) : [];
    if (!moved || (event?.seat === READER && event.do !== "draw" && event.do !== "take")) {
      this.lastSeen = position;
      this.news = [];
    } else if (event && event.seat !== READER) this.news.push(event.message);
    const asked = this.isReadersTurn && (!moved || event?.seat !== READER);
    this.host.announce([this.said?.text, asked && position.prompt].filter(Boolean).join(" "));
    this.listener.shown(position, moved);
  }

  async #pause(share: number): Promise<void> {
    await new Promise((resolve) => setTimeout(resolve, share * this.host.pace));
    await this.listener.inSight();
  }
}
