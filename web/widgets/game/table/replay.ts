// Stepping through a recorded game, with all its deals on one line.

import { tracked } from "../../../base/tracked.ts";
import type { GameHost } from "../host.ts";
import type { Match } from "./match.ts";

export class Replay {
  /** Counts the positions of every deal, from 0. */
  @tracked index: number;
  @tracked playing = false;
  readonly #places: { deal: number; at: number }[];
  #timer = 0;

  constructor(
    readonly host: GameHost,
    private readonly match: Match,
    readonly record: string,
    lengths: number[],
  ) {
    this.#places = lengths.flatMap((length, index) =>
      Array.from({ length: length + 1 }, (_, at) => ({ deal: index + 1, at })),
    );
    const { deal, at } = match.position;
    this.index = this.#places.findIndex((place) => place.deal === deal && place.at === at);
  }

  get last(): number {
    return this.#places.length - 1;
  }

  async goTo(index: number): Promise<void> {
    const place = this.#places[index];
    if (!place) return;
    const follows = index === this.index + 1 && place.at > 0;
    this.index = index;
    await this.match.jump({ record: this.record, ...place }, follows);
  }

  pause(): void {
    this.playing = false;
    clearTimeout(this.#timer);
  }

  async play(): Promise<void> {
    this.playing = true;
    await this.goTo(this.index < this.last ? this.index + 1 : 0);
    clearTimeout(this.#timer);
    if (!this.playing || this.index === this.last || this.match.position.result) this.pause();
    else this.#timer = setTimeout(() => this.play(), this.host.pace);
  }
}
