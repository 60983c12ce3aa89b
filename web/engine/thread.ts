// The page's side of one worker, which is sent one message at a time.

import { type Answer, EngineFailure, type Message } from "./protocol";

/** A worker that the system kills raises no event, so long silence counts as death. */
const DEAD_AFTER_MS = 60_000;

export class Thread {
  /** The parts of the engine that it has been given. */
  readonly parts = new Set<string>();
  /** Whether it stopped at an instruction that traps, as each function that was left out does. */
  trapped = false;
  readonly #worker: Worker;
  #waiting?: { resolve(text: string): void; reject(reason: unknown): void };
  #booted = false;

  /**
   * The worker's script lies inside the memory's file, where no host will minify or add to it. It
   * is started as a blob, since a page cannot start a worker from another origin's address.
   */
  constructor(memory: WebAssembly.Module) {
    const script = WebAssembly.Module.customSections(memory, "worker");
    const address = URL.createObjectURL(new Blob(script, { type: "text/javascript" }));
    try {
      this.#worker = new Worker(address, { name: "okey" });
    } catch (error) {
      throw new EngineFailure("unsupported", error, "policy");
    }
    this.#worker.onmessage = ({ data }: MessageEvent<Answer>) => {
      this.#booted = true;
      if ("text" in data) return this.#waiting?.resolve(data.text);
      this.trapped = data.trapped;
      this.#waiting?.reject(new EngineFailure(data.kind, data.crash));
    };
    // A worker that the page's security policy forbids fails before it boots, with no message.
    this.#worker.onerror = (event) => {
      event.preventDefault();
      this.#waiting?.reject(
        this.#booted || event.message
          ? new EngineFailure("crashed", event.message)
          : new EngineFailure("unsupported", undefined, "policy"),
      );
    };
  }

  send(message: Message): Promise<string> {
    const silence = (): void => this.#waiting?.reject(new EngineFailure("crashed", "no answer"));
    const watchdog = setTimeout(silence, DEAD_AFTER_MS);
    return new Promise<string>((resolve, reject) => {
      this.#waiting = { resolve, reject };
      this.#worker.postMessage(message);
    }).finally(() => clearTimeout(watchdog));
  }

  /** End the worker, and reject the message that it was answering with `reason`. */
  stop(reason?: unknown): void {
    this.#worker.terminate();
    this.#waiting?.reject(reason);
  }
}
