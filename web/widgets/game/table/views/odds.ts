// Behind a hint: the best choices side by side, each with the rack that it leaves.
import { html, nothing } from "lit";
import { buttonView } from "../../../../base/views.ts";
import { choicesView, reasonView } from "../../../../odds/odds.ts";
import type { Table } from "../table.ts";
import type { Content } from "./parts.ts";
import { shownView } from "./result.ts";

export function oddsSheet(table: Table): Content {
  const { host, coach, text } = table;
  const { hint, chosen } = coach;
  if (!hint || !chosen) return { title: text.odds, body: nothing };
  const comparison = { ...hint, chosen, choose: coach.choose.bind(coach) };
  const groups = [...chosen.groups, chosen.rest].filter((group) => group.length > 0);
  const closing = (act: () => unknown) => (): void => {
    table.open(undefined);
    act();
  };
  return {
    title: text.odds,
    body: html`${choicesView(comparison, host.language)} ${reasonView(comparison, host.language)}
      ${groups.length > 0 ? html`<p class="label">${text.arrangement}</p>${shownView(table, groups)}` : nothing}`,
    buttons: html`${buttonView(
      text.playHint,
      closing(() => coach.follow(chosen)),
      "primary",
    )}
      ${buttonView(
        text.arrange,
        closing(() => coach.arrange(chosen)),
      )}`,
  };
}
