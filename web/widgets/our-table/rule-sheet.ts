// A table's rules in one game, to be read or printed. Those that differ from the preset come first.
import { html, nothing } from "lit";
import type { HouseRule, RulesReply } from "#ops";
import strings from "#strings/our-table";
import type { Language } from "../../base/language.ts";
import { described } from "../../house/rules.ts";
import type { TableRules } from "../../house/table-rules.ts";

export function ruleSheetView(
  name: string,
  rules: RulesReply | undefined,
  language: Language,
): unknown {
  if (!rules) return nothing;
  const say = strings[language];
  const rowView = (item: HouseRule): unknown => {
    const usual = item.options.find(({ value }) => value === item.default)?.label ?? "";
    return html`<tr><th scope="row">${item.label}<small>${item.about}</small></th>
      <td>${item.value_label}${item.value === item.default ? nothing : html`<small>${say.usually(usual)}</small>`}</td></tr>`;
  };
  const partView = (caption: string, differs: boolean): unknown => {
    const rows = rules.switches.filter((item) => (item.value !== item.default) === differs);
    if (rows.length === 0) return nothing;
    return html`<table class=${differs ? "ours" : "usual"}><caption>${caption}</caption>
      <tbody>${rows.map(rowView)}</tbody></table>`;
  };
  return html`<section class="rule-sheet stack">
    <p class="title"><bdi>${name.trim() || say.unnamed}</bdi> · <bdi>${rules.name}</bdi></p>
    ${partView(say.ourRules, true)}${partView(say.usualRules, false)}</section>`;
}

/** How the table differs from a preset. It needs only the preset's reply, so it prints at once. */
export function differencesView(house: TableRules, preset: string): unknown {
  const ours = house.rulesOf(preset);
  if (typeof ours === "string") return nothing;
  const usual = described(house.host, preset);
  const changes = (usual?.switches ?? [])
    .filter(({ key, value }) => key in ours && ours[key] !== value)
    .map((item) => {
      const option = item.options.find(({ value }) => value === ours[item.key]);
      return { ...item, value_label: option?.label ?? String(ours[item.key]) };
    });
  return house.otherwiseView(html`${house.nameView()} (<bdi>${usual?.name}</bdi>)`, changes);
}
