// A choice of preset and of each house rule. The switches and their labels come from the engine.

import { html, nothing, type TemplateResult, unsafeCSS } from "lit";
import { live } from "lit/directives/live.js";
import type { HouseRule } from "#ops";
import strings from "#strings/house";
import { latinDigits } from "../base/numbers.ts";
import { Part, tracked } from "../element/part.ts";
import { type OkeyWidget, presetOf, type Rules } from "../element/widget.ts";
import { presetView } from "./choices.ts";
import { changesIn, described, PRESETS, switched } from "./rules.ts";
import pickerCss from "./rules-picker.css";

const STYLES = [unsafeCSS(pickerCss)];

export class RulesPicker extends Part {
  /** Switches that the host offers in a place of its own. */
  omitted: readonly string[] = [];
  @tracked private isOpen = false;
  /** The house rules of each preset that the reader has left. */
  readonly #left: Record<string, Rules> = {};
  /** By switch, whether the figure that was typed is out of range. */
  @tracked private refused: Record<string, boolean> = {};

  /** `usual` gives the rules that a preset starts with. */
  constructor(
    host: OkeyWidget,
    private readonly choose: (rules: Rules) => void,
    private readonly usual = (preset: string): Rules => preset,
  ) {
    super(host);
  }

  /** With one preset, only its house rules are offered. */
  view(rules: Rules, presets: readonly string[] = PRESETS): TemplateResult {
    const preset = presetOf(rules);
    const changed = Object.keys(changesIn(rules)).filter((key) => !this.omitted.includes(key));
    const toggle = ({ target }: Event) => (this.isOpen = (target as HTMLDetailsElement).open);
    const switchTo = (other: string): void => {
      this.#left[preset] = rules;
      this.choose(this.#left[other] ?? this.usual(other));
    };
    return html`<div class="stack">
      ${presets.length > 1 ? presetView(this.host, presets, preset, switchTo) : nothing}
      <details @toggle=${toggle}><summary>${this.words.houseRules}${changed[0] ? ` (${changed.length})` : ""}</summary>
        ${this.isOpen ? this.switchesView(rules) : nothing}
      </details></div>`;
  }

  /** The house rules alone, or only those that `questions` words, by switch. */
  switchesView(rules: Rules, questions?: Record<string, string>): TemplateResult {
    this.host.addStyles(STYLES);
    const changes = changesIn(rules);
    const known = described(this.host, presetOf(rules))?.switches ?? [];
    const switches = (questions ? asQuestions(known, questions) : known)
      .filter(({ key }) => !this.omitted.includes(key))
      .map((item) => (item.key in changes ? { ...item, value: changes[item.key] } : item));
    const set = (item: HouseRule, value: HouseRule["value"]): void => {
      this.refused = { ...this.refused, [item.key]: false };
      this.choose(switched(rules, item.key, value === item.default ? undefined : value));
    };
    return html`<div class="switches">${switches.map(
      (item) => html`<div class=${item.value === item.default ? "" : "changed"}
        >${switchView(item, set)}${this.#figureView(item, (figure) => set(item, figure))}</div>`,
    )}</div>`;
  }

  /** For a switch that takes any number of a range. */
  #figureView({ key, label, numbers }: HouseRule, set: (figure: number) => void): unknown {
    if (!numbers) return nothing;
    const say = strings[this.language];
    const read = ({ target }: Event): void => {
      const box = target as HTMLInputElement;
      const text = latinDigits(box.value.trim());
      const fits = /^\d+$/.test(text) && numbers.least <= +text && +text <= numbers.most;
      this.refused = { ...this.refused, [key]: text !== "" && !fits };
      if (!fits) return;
      box.value = "";
      set(+text);
    };
    const isRefused = this.refused[key] ?? false;
    return html`<p class="figure"><span id="range-${key}" class=${isRefused ? "error" : "muted"}
      role=${isRefused ? "alert" : nothing}>${isRefused ? say.outOfRange(numbers) : say.otherFigure(numbers)}</span>
      <input name="${key}-figure" inputmode="numeric" autocomplete="off" aria-label=${label}
        aria-describedby="range-${key}" aria-invalid=${isRefused} @change=${read}></p>`;
  }
}

function asQuestions(switches: HouseRule[], questions: Record<string, string>): HouseRule[] {
  return Object.entries(questions).flatMap(([asked, label]) =>
    switches.filter(({ key }) => key === asked).map((item) => ({ ...item, label, about: "" })),
  );
}

function switchView(
  item: HouseRule,
  set: (item: HouseRule, value: HouseRule["value"]) => void,
): TemplateResult {
  const label = html`<span>${item.label}<small>${item.about}</small></span>`;
  if (typeof item.value === "boolean") {
    return html`<label>${label}<input type="checkbox" name=${item.key}
      .checked=${live(item.value)} @change=${() => set(item, !item.value)}></label>`;
  }
  const usual = item.options.some((option) => option.value === item.value);
  const options = usual ? item.options : [...item.options, { ...item, label: String(item.value) }];
  const pick = (event: Event): void =>
    set(item, options[(event.target as HTMLSelectElement).selectedIndex].value);
  return html`<label>${label}<select name=${item.key} @change=${pick}>${options.map(
    (option) =>
      html`<option .selected=${live(option.value === item.value)}>${option.label}</option>`,
  )}</select></label>`;
}
