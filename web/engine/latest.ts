/** The guard against stale replies: of several pieces of work, only the latest is still wanted. */
export class Latest {
  #controller = new AbortController();

  /** For work that belongs with the latest, such as a move that waits behind others. */
  get signal(): AbortSignal {
    return this.#controller.signal;
  }

  /** Aborts the work so far, and gives the signal of what follows. */
  renew(): AbortSignal {
    this.#controller.abort();
    this.#controller = new AbortController();
    return this.signal;
  }
}
