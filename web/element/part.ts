import type { ReactiveController } from "lit";
import type { KitStrings } from "#strings/kit";
import type { Language } from "../base/language.ts";
import { Latest } from "../engine/latest.ts";
import type { OkeyWidget } from "./widget.ts";

const HOOKS = ["hostConnected", "hostDisconnected", "hostUpdate", "hostUpdated"];

/** A piece of a widget that is no element. Its host draws it, and calls any of Lit's hooks on it. */
export abstract class Part<Host extends OkeyWidget = OkeyWidget> {
  /** Guards its work against stale replies. */
  readonly latest = new Latest();

  constructor(readonly host: Host) {
    if (HOOKS.some((hook) => hook in this)) host.addController(this as ReactiveController);
  }

  get language(): Language {
    return this.host.language;
  }

  get words(): KitStrings {
    return this.host.words;
  }
}

/** Lit's `@state()` for a field of a `Part`: a new value redraws the host. */
export function tracked(prototype: Part, name: string): void {
  const slot = Symbol(name);
  Object.defineProperty(prototype, name, {
    get() {
      return this[slot];
    },
    set(value: unknown) {
      if (value !== this[slot]) this.host.requestUpdate();
      this[slot] = value;
    },
  });
}
