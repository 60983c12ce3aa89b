// Stepping through a recorded game, with all its deals on one line.

import { OnDemand } from "../../../element/on-demand.ts";
import { Part, tracked } from "../../../element/part.ts";
import type { GameHost } from "../host.ts";
import type { Match } from "./match.ts";
import type { OpenRacks } from "./open-racks.ts";

export class Replay extends Part<GameHost> {
  /** Counts the positions of every deal, from 0. */
  @tracked index: number;
  @tracked playing = false;
  readonly #places: { deal: number; at: number }[];
  readonly #racks = new OnDemand(this.host, async () => {
    const { OpenRacks } = await import("./open-racks.ts");
    return new OpenRacks(this.match, this.record);
  });
  #racksFollowed: Promise<void> | undefined;
  #timer = 0;

  constructor(
    private readonly match: Match,
    readonly record: string,
    lengths: number[],
  ) {
    super(match.host);
    this.#places = lengths.flatMap((length, index) =>
      Array.from({ length: length + 1 }, (_, at) => ({ deal: index + 1, at })),
    );
    const { deal, at } = match.position;
    this.index = this.#places.findIndex((place) => place.deal === deal && place.at === at);
  }

  get last(): number {
    return this.#places.length - 1;
  }

  get wantsRacks(): boolean {
    return this.#racks.open;
  }

  /** While they are on show. */
  get racks(): OpenRacks | undefined {
    const { open, panel } = this.#racks;
    return open && panel?.isReady ? panel : undefined;
  }

  async showRacks(open: boolean): Promise<void> {
    await this.#racks.show(open);
    this.shown();
  }

  /** Another position is on the table. */
  shown(): void {
    this.#racksFollowed = this.wantsRacks ? this.#followRacks() : undefined;
  }

  async #followRacks(): Promise<void> {
    const { panel } = this.#racks;
    const refusal = panel ? await panel.follow() : this.words.notLoaded;
    if (!refusal) return;
    this.#racks.open = false;
    this.match.tell(refusal, "bad");
  }

  /** The reader's own step, which stops the playing. */
  stepTo(index: number): void {
    this.pause();
    void this.goTo(index);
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
    await this.#racksFollowed;
    clearTimeout(this.#timer);
    if (!this.playing || this.index === this.last || this.match.position.result) this.pause();
    else this.#timer = setTimeout(() => this.play(), this.host.pace + (this.racks?.readingMs ?? 0));
  }
}
