import { html, nothing } from "lit";
import { Board, type Owner } from "../../board/board.ts";
import { draw, type Held, Rack } from "../../board/rack.ts";
import { snug } from "../../board/snug.ts";
import type { ExerciseHost } from "./answer-form.ts";

/** An unsorted rack that a question is about. The learner may sort it by hand while they think. */
export class HeldRack implements Owner {
  rack: Rack;
  readonly #host: ExerciseHost;
  readonly #board: Board;
  #onDiscard: ((code: string) => void) | undefined;

  constructor(host: ExerciseHost) {
    this.#host = host;
    this.rack = Rack.of(snug, [host.posed.position.rack ?? []]);
    this.#board = new Board(host, this);
  }

  discard(tile: Held): void {
    this.#onDiscard?.(tile.code);
  }

  advise(text: string): void {
    this.#host.announce(text);
  }

  view(onDiscard?: (code: string) => void): unknown {
    const { pointed, say } = this.#host;
    const board = this.#board;
    this.#onDiscard = onDiscard;
    board.hinted = draw(this.rack.tiles, pointed.tiles ?? []);
    return html`${board.view(undefined, onDiscard ? board.discardView(undefined) : nothing)}
      <p class="muted">${onDiscard ? say.howToDiscard : say.howToSort}</p>`;
  }
}
