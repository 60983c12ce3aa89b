/** The guard against stale replies: of several pieces of work, only the latest is still wanted. */
export class Latest {
  #controller = new AbortController();
  #subject: string | undefined;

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

  /** For work that a view asks for at each redraw. Gives nothing while its subject is the same. */
  renewFor(...subject: unknown[]): AbortSignal | undefined {
    const before = this.#subject;
    this.#subject = JSON.stringify(subject);
    return this.#subject === before ? undefined : this.renew();
  }
}
