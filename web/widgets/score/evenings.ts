// Past evenings: the sheets that were put away, each with how it ended.

import { html, nothing, type TemplateResult } from "lit";
import strings from "#strings/score";
import { signed } from "../../base/language.ts";
import { buttonView } from "../../base/views.ts";
import { Part, tracked } from "../../element/part.ts";
import { type OkeyWidget, presetOf } from "../../element/widget.ts";
import { presetName } from "../../house/choices.ts";
import { type Format, isSame, type Replaced, replacedFormat } from "../../storage/format.ts";
import { Store, without } from "../../storage/store.ts";
import { dateText } from "../../storage/views.ts";
import { scoreSheet } from "./scores.ts";
import type { Sheet } from "./sheet.ts";

export class Evenings extends Part {
  readonly store: Store<Replaced<Sheet>[]>;
  /** Only an open list is scored. */
  @tracked private isOpen = false;

  constructor(host: OkeyWidget, sheets: Format<Sheet>, slot: string | null) {
    super(host);
    this.store = new Store({ ...replacedFormat(sheets), name: "past-evenings" }, slot);
  }

  /** Gives whether the sheet is safe there. */
  add(sheet: Sheet): boolean {
    const evening = { at: sheet.began ?? Date.now(), value: sheet };
    this.store.update((all) => [evening, ...without(all, sheet)].sort((a, b) => b.at - a.at));
    return this.store.isSound;
  }

  drop(sheet: Sheet): void {
    if (!this.store.value.some(({ value }) => isSame(value, sheet))) return;
    this.store.update((all) => without(all, sheet));
  }

  view(open: (sheet: Sheet) => void, remove: (sheet: Sheet) => void): unknown {
    if (this.store.value.length === 0) return nothing;
    const { host, language } = this;
    const say = strings[language];
    const eveningView = ({ at, value: sheet }: Replaced<Sheet>): TemplateResult => {
      const reply = host.lookUp(sheet, () => scoreSheet(host, sheet, host.loaded));
      const scores = reply?.ok ? reply : undefined;
      return html`<li><p class="muted">${dateText(at, language)} · <bdi>${presetName(host, presetOf(sheet.rules))}</bdi>
          · ${scores ? say.dealCount(scores.counted) : "…"}</p>
        <div class="result">${sheet.names.map(
          (name, seat) => html`<p class=${scores?.leaders.includes(seat + 1) ? "leads" : ""}>
            <bdi>${name.trim() || say.player(seat + 1)}</bdi>
            <b>${scores ? signed(scores.totals[seat]) : "…"}</b></p>`,
        )}</div>
        <div class="row">${buttonView(say.reopen, () => open(sheet), "quiet")}
          ${buttonView(say.remove, () => remove(sheet), "quiet push")}</div></li>`;
    };
    const toggle = ({ target }: Event) => (this.isOpen = (target as HTMLDetailsElement).open);
    return html`<details class="evenings" @toggle=${toggle}>
      <summary>${say.evenings} (${this.store.value.length})</summary>
      <ol>${this.isOpen ? this.store.value.map(eveningView) : nothing}</ol></details>`;
  }
}
