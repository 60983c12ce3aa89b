// A line of moves to step through on a `Turn`. The reader may leave it at any step, and return.
import { html, nothing, type TemplateResult } from "lit";
import type { WeighedChoice } from "#ops";
import { buttonView } from "../base/views.ts";
import { bare, plainCodes } from "../board/codes.ts";
import { Part, tracked } from "../element/part.ts";
import type { Move, Stage, Turn, Verdict } from "./turn.ts";

/** Long enough to see a tile land and glance at the verdict. */
const PACE_MS = 1500;

/** The same for a move as an author writes it and as a reader makes it. */
export function essence(move: Move | WeighedChoice["moves"][number]): string {
  if (move.do === "meld")
    return plainCodes(move.tiles).flat().map(bare).sort().join() || `${move.tiles}`;
  if (move.do === "place") return `${move.tile} ${move.to}`;
  return move.do === "discard" ? move.tile : move.do;
}

/** Whether a move made, with its verdict if it was legal, is the move written. */
export function follows(made: Move, step: Verdict | undefined, written: Move | undefined): boolean {
  if (!written || essence(made) !== essence(written)) return false;
  if (made.do !== "place" || written.do !== "place") return true;
  return (["end", "action"] as const).every((choice) =>
    written[choice] ? written[choice] === (made[choice] ?? step?.[choice]) : !made[choice],
  );
}

export class Line extends Part {
  @tracked playing = false;
  #stepping: Promise<unknown> = Promise.resolve();
  #timer = 0;

  constructor(
    private readonly turn: Turn,
    readonly moves: readonly Move[],
  ) {
    super(turn.host);
  }

  /** How many of the line's moves the reader has made or tried. */
  get reached(): number {
    const { tried, now } = this.turn;
    const steps = now.reply?.steps;
    const parting = tried.findIndex((move, at) => !follows(move, steps?.[at], this.moves[at]));
    return parting < 0 ? tried.length : parting;
  }

  get followed(): boolean {
    return this.reached >= this.turn.moves.length;
  }

  /** Whether the verdict now shown is on one of the line's own moves. */
  get current(): boolean {
    return this.reached > 0 && this.reached === this.turn.tried.length;
  }

  get #over(): boolean {
    const stuck = this.current && this.turn.refused !== undefined;
    return stuck || this.reached >= this.moves.length;
  }

  /** Presses add up, so that those made while the engine starts are all played. */
  next(): Promise<unknown> {
    this.#stepping = this.#stepping.then(() => {
      if (this.followed && !this.#over) return this.turn.play(this.moves[this.reached]);
    });
    return this.#stepping;
  }

  play(): void {
    this.pause();
    this.playing = true;
    const wait = this.reached === 0 ? PACE_MS / 2 : PACE_MS;
    this.#timer = setTimeout(async () => {
      await this.next();
      if (this.playing && this.followed && !this.#over && this.host.isConnected) this.play();
      else this.pause();
    }, wait);
  }

  pause(): void {
    clearTimeout(this.#timer);
    this.playing = false;
  }

  /**
   * Goes right under the board, where a longer verdict cannot move it from under the finger. Its
   * first button steps on, or leads back to the line once the reader has left it.
   */
  view(rejoin: string): TemplateResult {
    const { followed, reached, playing, moves, words } = this;
    const able = followed && !this.#over;
    const next = html`${words.next} <bdi dir="ltr">${reached}/${moves.length}</bdi>`;
    const step = (): void => {
      this.pause();
      if (followed) void this.next();
      else this.turn.backTo(reached);
    };
    const toggle = (): void => (playing ? this.pause() : this.play());
    return html`<div class="row stepping">
      ${buttonView(followed ? next : rejoin, step, "primary", able || !followed)}
      ${moves.length > 1 ? buttonView(playing ? words.pause : words.play, toggle, "", able) : nothing}</div>`;
  }
}

/** Plays a line in place of the reader's own moves, and then gives those back. */
export class Detour {
  line: Line | undefined;
  #own: readonly Stage[] = [];

  constructor(private readonly turn: Turn) {}

  /** Where the reader's own moves have led, even during a detour. */
  get own(): Stage {
    return this.#own.at(-1) ?? this.turn.now;
  }

  /** The line goes on from the first `kept` of the reader's moves. */
  begin(moves: readonly Move[], kept = 0): void {
    const { turn } = this;
    this.#own = turn.stages;
    turn.backTo(kept);
    this.line = new Line(turn, [...turn.moves, ...moves]);
    this.line.play();
  }

  end(): void {
    this.line?.pause();
    if (this.line) this.turn.restore(this.#own);
    this.line = undefined;
    this.#own = [];
  }
}
