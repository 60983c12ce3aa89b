import type { ReactiveControllerHost } from "lit";

/** A piece of a widget that is no element. Its host draws it. */
export interface Part {
  readonly host: ReactiveControllerHost;
}

/** Lit's `@state()` for a field of a `Part`: a new value redraws the host. */
export function tracked(prototype: Part, name: string): void {
  const slot = Symbol(name);
  Object.defineProperty(prototype, name, {
    get() {
      return this[slot];
    },
    set(value: unknown) {
      // A field's first value may be set before the host is.
      if (value !== this[slot]) this.host?.requestUpdate();
      this[slot] = value;
    },
  });
}
