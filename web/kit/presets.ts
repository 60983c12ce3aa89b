import { nothing, type TemplateResult } from "lit";
import { choiceView } from "./views.ts";
import type { OkeyWidget } from "./widget.ts";

export function presetView(
  host: OkeyWidget,
  presets: readonly string[],
  chosen: string,
  choose: (preset: string) => void,
): TemplateResult {
  const names: Record<string, string> = host.words.presets;
  const options = presets.map((preset) => [preset, names[preset] ?? preset] as const);
  return choiceView(host.words.rules, options, chosen, choose);
}

/** The presets that a `compare` attribute offers: those it lists, else both 14-tile games. */
export function compared(host: OkeyWidget): string[] {
  if (!host.flag("compare")) return [];
  const listed = host.field<unknown>("compare");
  return Array.isArray(listed) ? listed.map(String) : ["classic", "traditional"];
}

export function compareView(host: OkeyWidget, choose: (preset: string) => void): unknown {
  const presets = compared(host);
  return presets.length > 0 ? presetView(host, presets, host.preset, choose) : nothing;
}
