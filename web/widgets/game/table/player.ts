// The reader's side of a match: it turns what they do on the board into the game's moves.

import type { GameRackReply, GameReply, PlaceMove } from "#ops";
import strings from "#strings/game";
import { Board, type Objection, type Owner } from "../../../board/board.ts";
import type { Faces } from "../../../board/codes.ts";
import { dragToRack } from "../../../board/drag.ts";
import { codesOf, draw, type Held, type Rack } from "../../../board/rack.ts";
import { Part, tracked } from "../../../element/part.ts";
import { layOffs } from "../../../turn/lay-offs.ts";
import { type Sorting, sorted } from "../../../turn/sorting.ts";
import type { GameHost } from "../host.ts";
import type { Act } from "../protocol.ts";
import type { Coach } from "./coach.ts";
import type { Match } from "./match.ts";

export class Player extends Part<GameHost> implements Owner {
  readonly say = this.host.translated(strings);
  readonly board: Board = new Board(this.host, this, this);
  /** What the engine makes of the rack as it stands, with the rack tiles of each meld. */
  @tracked reading: (GameRackReply & { spans: Held[][] }) | undefined;
  /** An okey that was just laid off, as it would go to the other end. */
  @tracked otherEnd: PlaceMove | undefined;
  /** The tile being fetched has been dragged to the rack, and need not fly there. */
  dragging = false;
  /** The rack that a reading was last asked for. */
  #read: Rack | undefined;

  constructor(
    private readonly match: Match,
    private readonly coach: Coach,
  ) {
    super(match.host);
  }

  hostUpdate(): void {
    if (this.rack !== this.#read) void this.#readRack();
  }

  get rack(): Rack {
    return this.match.rack;
  }

  set rack(rack: Rack) {
    this.match.arrange(rack);
  }

  /** One rack tile for each code in the hint. Of twins, the one that is in no meld. */
  get hinted(): Held[] {
    const looseFirst = (a: Held, b: Held): number => +!!this.#span(a) - +!!this.#span(b);
    return draw(this.rack.tiles.sort(looseFirst), this.coach.hint?.tiles ?? []);
  }

  /** The reading, as far as the reader is shown it. With real tiles they count for themselves. */
  get counted(): Player["reading"] {
    return this.host.isReal ? undefined : this.reading;
  }

  get #counts(): string {
    const counts = this.counted?.counts.map(({ label, value }) => `${label}: ${value}`);
    return counts?.join(this.words.comma) ?? "";
  }

  async #readRack(): Promise<void> {
    this.#read = this.rack;
    const { groups } = this.rack;
    const { record } = this.match;
    const reply = await this.host.ask({ op: "game-rack", record, rows: groups.map(codesOf) });
    if (!reply?.ok) return;
    const spans = reply.melds.map(({ row, start, length }) =>
      groups[row - 1].slice(start - 1, start - 1 + length),
    );
    this.reading = { ...reply, spans };
  }

  /** Sets out a new rack: sorted, or with real tiles as they might have been dealt. */
  async setOut(): Promise<void> {
    if (!this.host.isReal) return this.sort("runs", false);
    const places = this.rack.codes.map((code) => [Math.random(), code] as const);
    this.rack = this.rack.arranged([places.sort(([a], [b]) => a - b).map(([, code]) => code)]);
  }

  async sort(by: Sorting, aloud = true): Promise<void> {
    const { rules, indicator } = this.match.position;
    const rack = await sorted(this.host, this.board, by, { rules, indicator }, this.latest.renew());
    if (!rack) return;
    if (aloud) this.board.arrange(rack);
    else this.rack = rack;
  }

  async rearranged(words: string): Promise<void> {
    const before = this.#counts;
    await this.#readRack();
    this.host.announce(this.#counts === before ? words : `${words}. ${this.#counts}`);
  }

  /** Whether it is the reader's move. If not, they are told whose it is. */
  mayMove(): boolean {
    const { match } = this;
    if (match.isReadersTurn) return !match.busy;
    match.tell(match.mode === "watch" ? this.say.watching : match.position.prompt);
    return false;
  }

  /** The reader's moves, unless the coach has a warning first. */
  async attempt(moves: Act[], tiles: Held[] = []): Promise<GameReply | undefined> {
    if (!this.mayMove()) return undefined;
    this.coach.dismissTip();
    const allowed = await this.match.busyWith(this.coach.allows(moves, tiles));
    return allowed ? this.match.play(moves, tiles) : undefined;
  }

  /** Draws or takes. `target` is the place on the rack that the tile was dragged to. */
  async fetch(from: "draw" | "take", target?: string): Promise<void> {
    this.dragging = target !== undefined;
    const reply = await this.attempt([{ do: from }]);
    this.dragging = false;
    if (reply?.legal && target) this.board.move(this.match.arrived, target);
  }

  /** Lets the top tile of the stock or of a pile be dragged to the rack. */
  dragFrom(from: "draw" | "take", event: PointerEvent): void {
    if (this.match.can(from)) dragToRack(event, this.host.root, (to) => this.fetch(from, to));
  }

  /** Several tiles are a meld. One put on the felt stands for its meld. Else all that are ready go. */
  lay(picked: Held[], onFelt: boolean): Objection {
    const { spans = [], moves = [], message } = this.reading ?? {};
    const tiles = (onFelt && picked.length === 1 && this.#span(picked[0])) || picked;
    if (tiles.length > 1) void this.attempt([{ do: "meld", tiles: codesOf(tiles) }], tiles);
    else if (onFelt) return this.say.pickMore;
    else if (moves.length > 0) void this.attempt(moves, spans.flat());
    else return message;
  }

  async add(brought: Held[], meld: number, atLowEnd: boolean): Promise<void> {
    const planning = layOffs(brought, meld, atLowEnd, (tried) => this.match.trial(tried));
    const plan = await this.match.busyWith(planning);
    if (plan) this.#offerOtherEnd(plan.moves, await this.attempt(plan.moves, plan.tiles));
  }

  async useOtherEnd(): Promise<void> {
    const move = this.otherEnd;
    if (move) this.#offerOtherEnd([move], await this.match.play([move], [], true));
  }

  discard(tile: Held): void {
    void this.attempt([{ do: "discard", tile: tile.code }], [tile]);
  }

  finish(tile: Held | undefined): void {
    void this.attempt([{ do: "win", tile: tile?.code }], tile && [tile]);
  }

  advise(text: string): void {
    this.match.tell(text);
  }

  /** Only 101 has moves that take several tiles. */
  get picksOne(): boolean {
    return this.match.position.preset !== "101";
  }

  get faces(): Faces {
    const { okey, false_joker } = this.match.position;
    return this.host.isReal ? { J: okey, labelled: [] } : { F: false_joker };
  }

  look(tile: Held): { classes: string; note: string } {
    const { match, coach, say } = this;
    const arrived = match.arrived.includes(tile);
    const playable = coach.isOn && tile.code !== "J" && this.counted?.playable[tile.code];
    const notes = [
      this.counted && this.#span(tile) && say.melded,
      this.board.hinted.includes(tile) && say.hint,
      arrived && say.arrived,
      playable && say.playable,
    ];
    return {
      classes: `${arrived ? "arrived" : ""} ${playable ? "playable" : ""}`,
      note: notes.filter(Boolean).join(this.words.comma),
    };
  }

  slotName(at: number, isGap = false): string {
    const { columns } = this.match.slots;
    const name = this.say.shelves[at < columns ? 0 : 1]((at % columns) + 1);
    return isGap ? `${this.say.gap}: ${name}` : name;
  }

  #span(tile: Held): Held[] | undefined {
    return this.reading?.spans.find((span) => span.includes(tile));
  }

  #offerOtherEnd(moves: PlaceMove[], reply: GameReply | undefined): void {
    const end = reply?.legal ? reply.ends?.find((other) => other !== reply.end) : undefined;
    this.otherEnd = end && { ...moves[moves.length - 1], end };
  }
}
