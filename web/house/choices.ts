import type { TemplateResult } from "lit";
import { choiceView } from "../base/views.ts";
import type { OkeyWidget } from "../element/widget.ts";

export function presetName({ words }: OkeyWidget, preset: string): string {
  return words.presets[preset as keyof typeof words.presets] ?? preset;
}

export function presetView(
  host: OkeyWidget,
  presets: readonly string[],
  chosen: string,
  choose: (preset: string) => void,
): TemplateResult {
  const options = presets.map((preset) => [preset, presetName(host, preset)] as const);
  return choiceView(host.words.rules, options, chosen, choose);
}

export function openedView(host: OkeyWidget, now: string, choose: (opened: string) => void) {
  return choiceView(host.words.standing, Object.entries(host.words.opened), now, choose);
}
