import { html, nothing, type TemplateResult } from "lit";
import type { HouseRule } from "#ops";
import strings from "#strings/house";
import { described } from "./rules.ts";
import { differing, type TableRules } from "./table-rules.ts";

/** Which of the switches that a lesson teaches under `preset` the table sets otherwise. */
export function lessonNoteView(house: TableRules, preset: string, taught: string[]): unknown {
  const { table } = house;
  if (!table) return nothing;
  const isOurGame = (table.game === "101") === (preset === "101");
  const usual = house.rulesOf(isOurGame ? table.game : preset);
  if (usual === preset) return nothing;
  const [here, ours] = [preset, usual].map((each) => described(house.host, each)?.switches ?? []);
  const otherwise = differing(ours, here).filter(({ key }) => taught.includes(key));
  if (otherwise.length === 0) return nothing;
  const say = strings[house.language];
  const itemView = ({ key, label, about, value_label }: HouseRule): TemplateResult =>
    html`<li>${label}: <b>${value_label}</b>
      (${say.inThisLesson(here.find((item) => item.key === key)?.value_label ?? "")})
      <br><span class="muted">${about}</span></li>`;
  return html`<div class="card house otherwise"><p class="label">${say.playsOtherwise(house.nameView())}</p>
    <ul>${otherwise.map(itemView)}</ul></div>`;
}
