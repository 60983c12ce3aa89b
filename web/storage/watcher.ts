import type { ReactiveController, ReactiveControllerHost } from "lit";
import type { Store } from "./store.ts";

/** A widget's way to a shared store. It redraws on any change, here or in another tab. */
export class StoreWatcher<T> implements ReactiveController {
  #stop: (() => void) | undefined;

  constructor(
    readonly host: ReactiveControllerHost,
    private readonly open: () => Store<T>,
    private readonly changed?: () => void,
  ) {
    host.addController(this);
  }

  get store(): Store<T> {
    this.#stop ??= this.open().subscribe(() => {
      this.changed?.();
      this.host.requestUpdate();
    });
    return this.open();
  }

  get value(): T {
    return this.store.value;
  }

  hostDisconnected(): void {
    this.#stop?.();
    this.#stop = undefined;
  }
}

/** For a store that is one widget's own, and so lives no longer than it. */
export function watched<S extends Pick<Store<unknown>, "subscribe">>(
  host: ReactiveControllerHost,
  store: S,
): S {
  store.subscribe(() => host.requestUpdate());
  return store;
}
