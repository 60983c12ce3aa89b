// "Real tiles": the okey by its printed face, racks as dealt, and no running count.

import { html, nothing } from "lit";
import strings from "#strings/real-tiles";
import { checkboxView } from "../base/checkbox.ts";
import type { OkeyWidget } from "../element/widget.ts";
import { firstFormat } from "../storage/format.ts";
import * as is from "../storage/shapes.ts";
import { storeOf } from "../storage/store.ts";

const format = firstFormat("real-tiles", is.flag, false);

/** The reader's one setting for the whole site, unless a widget's `real-tiles` decides. */
export class RealTiles {
  constructor(readonly host: OkeyWidget) {}

  get #isFixed(): boolean {
    return this.host.hasAttribute("real-tiles");
  }

  get isOn(): boolean {
    return this.#isFixed ? this.host.flag("real-tiles") : storeOf(format).value;
  }

  view(): unknown {
    if (this.#isFixed) return nothing;
    const { name, about } = strings[this.host.language];
    const { isOn } = this;
    const label = html`<span>${name} <small class="muted">${about}</small></span>`;
    return checkboxView(label, isOn, () => storeOf(format).update(() => !isOn), "real-tiles");
  }
}
