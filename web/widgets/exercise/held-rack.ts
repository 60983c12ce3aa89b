import { html, nothing } from "lit";
import { Board, type Owner } from "../../board/board.ts";
import { draw, type Held, Rack } from "../../board/rack.ts";
import { snug } from "../../board/snug.ts";
import { Part, tracked } from "../../element/part.ts";
import type { ExerciseHost } from "./protocol.ts";

/** An unsorted rack that a question is about. The learner may sort it by hand while they think. */
export class HeldRack extends Part<ExerciseHost> implements Owner {
  @tracked rack = Rack.of(snug, [this.host.posed.position.rack ?? []]);
  private readonly board = new Board(this.host, this);
  #onDiscard: ((code: string) => void) | undefined;

  discard(tile: Held): void {
    this.#onDiscard?.(tile.code);
  }

  advise(text: string): void {
    this.host.announce(text);
  }

  view(onDiscard?: (code: string) => void): unknown {
    const { pointed, say } = this.host;
    const { board } = this;
    this.#onDiscard = onDiscard;
    board.hinted = draw(this.rack.tiles, pointed.tiles ?? []);
    return html`${board.view(undefined, onDiscard ? board.discardView(undefined) : nothing)}
      <p class="muted">${onDiscard ? say.howToDiscard : say.howToSort}</p>`;
  }
}
