// One turn of 101 as a reader plays it. Every move is judged by the engine's `replay`.

import type { DiscardMove, MeldMove, PlaceMove, ReplayReply, ReplayRequest, Step } from "#ops";
import { plainCodes } from "../board/codes.ts";
import { type Held, Rack } from "../board/rack.ts";
import { snug } from "../board/snug.ts";
import { Part, tracked } from "../element/part.ts";
import type { OkeyWidget } from "../element/widget.ts";
import type { Request } from "../engine/protocol.ts";
import { layOffs } from "./lay-offs.ts";

export type Move = PlaceMove | MeldMove | DiscardMove;

/** What is said of a move: its step, or less where the engine could not read it. */
export type Verdict = Pick<Step, "legal" | "reason" | "message"> & Partial<Step>;

/** The fields of `replay` other than its moves. */
export type Start = Omit<ReplayRequest, "op" | "moves">;

/** The position after some moves. Until the engine has answered, `reply` is missing. */
export interface Stage {
  moves: Move[];
  rack: Rack;
  table: string[][];
  reply?: ReplayReply;
}

const NO_STAGE: Stage = { moves: [], rack: Rack.of(snug), table: [] };

/** The start of the turn that a widget's attributes give. */
export function startOf(host: OkeyWidget): Start {
  return {
    rack: host.field("rack") ?? "",
    table: host.field("table"),
    taken: host.field("taken"),
    opened: host.field("opened"),
    last_opening: host.field("last-opening"),
  };
}

export class Turn extends Part {
  start: Start = { rack: "" };
  /** The start, and the position after each legal move. */
  @tracked stages: readonly Stage[] = [NO_STAGE];
  /** The verdict on the last move tried, legal or not. */
  @tracked verdict: Verdict | undefined;
  /** The last move tried, if it was refused. */
  @tracked refused: Move | undefined;
  /** Rack tiles whose move is still with the engine. */
  @tracked pending: Held[] = [];
  #queue: Promise<unknown> = Promise.resolve();

  /** `onMove` hears of every move tried, once it has been judged. */
  constructor(
    host: OkeyWidget,
    readonly onMove: (move: Move, step: Verdict) => void,
  ) {
    super(host);
  }

  get now(): Stage {
    return this.stages[this.stages.length - 1];
  }

  get before(): Stage | undefined {
    return this.stages.at(-2);
  }

  get rack(): Rack {
    return this.now.rack;
  }

  set rack(rack: Rack) {
    this.stages = [...this.stages.slice(0, -1), { ...this.now, rack }];
  }

  /** The legal moves so far. */
  get moves(): Move[] {
    return this.now.moves;
  }

  /** The legal moves, and the last one if it was refused. */
  get tried(): Move[] {
    return this.refused ? [...this.moves, this.refused] : this.moves;
  }

  /** Draws a position at once and has the engine check it. A fault becomes the host's problem. */
  begin(start: Start, played: readonly Move[] = []): Promise<unknown> {
    this.#interrupt();
    this.start = start;
    const rack = Rack.of(snug, plainCodes(start.rack));
    this.stages = [{ moves: [], rack, table: plainCodes(start.table) }];
    return this.#enqueue(async (wanted) => {
      const reply = await this.host.need(this.#request([]), wanted);
      if (!reply) return;
      this.stages = [this.#stage([], reply)];
      // A malformed move is the position's fault; one that is only refused is shown as such.
      if (played.length > 0 && !(await this.host.need(this.#request([...played]), wanted))) return;
      for (const move of played) if (!(await this.#judge(move))?.legal) break;
    });
  }

  /** Leaves no position and no move waiting. */
  clear(): void {
    this.restore([NO_STAGE]);
  }

  /** Fetches the sentences again after a change of language. */
  relabel(): Promise<unknown> {
    const { rack } = this.stages[0];
    const done = this.begin(this.start, this.moves);
    this.rack = rack;
    return done;
  }

  /** `tiles` are the rack tiles meant, which tells twins apart. */
  play(move: Move, tiles: Held[] = []): Promise<unknown> {
    return this.#enqueue(() => this.#try(move, tiles), tiles);
  }

  /** Lays tiles off on a meld. */
  add(brought: Held[], meld: number, atLowEnd: boolean): Promise<unknown> {
    return this.#enqueue(async (wanted) => {
      const { moves, tiles } = await layOffs(brought, meld, atLowEnd, async (tried) =>
        wanted.aborted ? undefined : (await this.#ask([...this.moves, ...tried]))?.step,
      );
      for (const [index, move] of moves.entries())
        if (wanted.aborted || !(await this.#try(move, [tiles[index]]))) break;
    }, brought);
  }

  /** Keeps only the first `count` moves. */
  backTo(count: number): void {
    // The first request must be left to finish, or there would be no position to return to.
    if (!this.stages[0].reply) return;
    this.restore(this.stages.slice(0, Math.max(count, 0) + 1));
  }

  restore(stages: readonly Stage[]): void {
    this.#interrupt();
    this.stages = stages;
    this.verdict = this.now.reply?.steps.at(-1);
  }

  /** The moves that are waiting have stopped making sense. */
  #interrupt(): void {
    this.latest.renew();
    this.#queue = Promise.resolve();
    this.pending = [];
    this.verdict = undefined;
    this.refused = undefined;
  }

  /** Moves wait their turn, so those made while the engine starts are all kept. */
  #enqueue(work: (wanted: AbortSignal) => Promise<unknown>, tiles: Held[] = []): Promise<unknown> {
    const { signal } = this.latest;
    this.pending = [...this.pending, ...tiles];
    this.#queue = this.#queue.then(async () => {
      if (!signal.aborted) await work(signal);
      this.pending = this.pending.filter((tile) => !tiles.includes(tile));
    });
    return this.#queue;
  }

  #request(moves: Move[]): Request<"replay"> {
    return { op: "replay", ...this.start, moves };
  }

  #stage(moves: Move[], reply: ReplayReply, tiles?: Held[]): Stage {
    return { moves, reply, table: reply.table, rack: this.rack.holding(reply.rack, tiles) };
  }

  async #ask(moves: Move[]): Promise<{ step: Verdict; reply?: ReplayReply } | undefined> {
    const reply = await this.host.ask(this.#request(moves), this.latest.signal);
    if (reply?.ok !== false) return reply && { reply, step: reply.steps[reply.steps.length - 1] };
    return { step: { legal: false, reason: reply.error.code, message: reply.error.message } };
  }

  async #judge(move: Move, tiles?: Held[]): Promise<Verdict | undefined> {
    const moves = [...this.moves, move];
    const { step, reply } = (await this.#ask(moves)) ?? {};
    if (!step) return undefined;
    if (reply && step.legal) this.stages = [...this.stages, this.#stage(moves, reply, tiles)];
    this.verdict = step;
    this.refused = step.legal ? undefined : move;
    return step;
  }

  /** Judges a move of the reader's and tells of it. Gives whether it was legal. */
  async #try(move: Move, tiles: Held[]): Promise<boolean> {
    const step = await this.#judge(move, tiles);
    if (!step) return false;
    const { legal, reason, message } = step;
    const { rack, table, finished } = this.now.reply ?? {};
    this.host.announce(message);
    this.host.emit("move", { move, legal, reason, message, rack, table, finished });
    this.onMove(move, step);
    return legal;
  }
}
