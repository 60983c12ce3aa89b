// Which sound a move makes, and when the browser lets it be heard.

import type { GamePosition, LastMove } from "#ops";
import { Part } from "../../../element/part.ts";
import type { GameHost } from "../host.ts";
import { READER } from "../protocol.ts";
import type { Sound } from "./sounds.ts";

/** Moves that follow each other faster than this make one sound. */
const LEAST_GAP_MS = 90;

function soundOf(event: LastMove, result: GamePosition["result"]): Sound {
  if (result?.match_over && result.leaders.includes(READER)) return "victory";
  if (result?.finisher) return "finish";
  if (event.fine) return "fine";
  if (event.do === "draw" || event.do === "take") return "draw";
  return event.do === "discard" ? "discard" : "place";
}

export class Speaker extends Part<GameHost> {
  #audio: AudioContext | undefined;
  #soundedAt = -Infinity;

  /** Safari starts audio only during a tap or a key, and a move is shown after that. */
  readonly wake = (): void => {
    if (!this.host.isAudible) return;
    this.#audio ??= new AudioContext();
    if (this.#audio.state !== "running") void this.#audio.resume();
  };

  async sound({ event, result }: GamePosition): Promise<void> {
    const audio = this.#audio;
    if (!event || !audio || !this.host.isAudible) return;
    if (performance.now() - this.#soundedAt < LEAST_GAP_MS && !result && !event.fine) return;
    this.#soundedAt = performance.now();
    // Without its sounds the game goes on in silence.
    const sounds = await import("./sounds.ts").catch(() => undefined);
    // In a task of its own, so that the move is drawn first.
    setTimeout(() => sounds?.play(audio, soundOf(event, result)));
  }
}
