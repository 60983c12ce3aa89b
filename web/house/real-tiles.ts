// "Real tiles": the okey by its printed face, racks as dealt, and no running count.

import { html, nothing } from "lit";
import strings from "#strings/real-tiles";
import { checkboxView } from "../base/views.ts";
import type { OkeyWidget } from "../element/widget.ts";
import { firstFormat } from "../storage/format.ts";
import * as is from "../storage/shapes.ts";
import { storeOf } from "../storage/store.ts";

const format = firstFormat("real-tiles", is.flag, false);

/** The reader's one setting for the whole site, unless a widget's `real-tiles` decides. */
export function hasRealTiles(host: OkeyWidget): boolean {
  return host.hasAttribute("real-tiles") ? host.flag("real-tiles") : storeOf(format).value;
}

export function realTilesView(host: OkeyWidget): unknown {
  if (host.hasAttribute("real-tiles")) return nothing;
  const { name, about } = strings[host.language];
  const isOn = hasRealTiles(host);
  const label = html`<span>${name} <small class="muted">${about}</small></span>`;
  return checkboxView(label, isOn, () => storeOf(format).update(() => !isOn), "real-tiles");
}
