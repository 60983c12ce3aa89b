// Past evenings: the sheets that were put away, each with how it ended.

import { html, nothing, type TemplateResult } from "lit";
import strings from "#strings/score";
import { signed } from "../../base/language.ts";
import { tracked } from "../../base/tracked.ts";
import { buttonView } from "../../base/views.ts";
import { type OkeyWidget, presetOf } from "../../element/widget.ts";
import { type Format, isSame, type Replaced, replacedFormat } from "../../storage/format.ts";
import { Store, without } from "../../storage/store.ts";
import { dateText } from "../../storage/views.ts";
import { type Scores, scoreSheet } from "./scores.ts";
import type { Sheet } from "./sheet.ts";

export class Evenings extends Store<Replaced<Sheet>[]> {
  /** By the sheet as JSON. Only an open list is scored. */
  readonly #scores = new Map<string, Scores | undefined>();
  @tracked private isOpen = false;

  constructor(
    readonly host: OkeyWidget,
    sheets: Format<Sheet>,
    slot: string | null,
  ) {
    super({ ...replacedFormat(sheets), name: "past-evenings" }, slot);
  }

  /** Gives whether the sheet is safe there. */
  add(sheet: Sheet): boolean {
    const evening = { at: sheet.began ?? Date.now(), value: sheet };
    this.update((all) => [evening, ...without(all, sheet)].sort((a, b) => b.at - a.at));
    return this.isSound;
  }

  drop(sheet: Sheet): void {
    if (!this.value.some(({ value }) => isSame(value, sheet))) return;
    this.update((all) => without(all, sheet));
  }

  #scoresOf(sheet: Sheet): Scores | undefined {
    const key = JSON.stringify(sheet);
    if (!this.#scores.has(key)) {
      this.#scores.set(key, undefined);
      const scoring = scoreSheet(this.host, sheet, this.host.loaded);
      void scoring.then((reply) => reply?.ok && this.#scores.set(key, reply));
    }
    return this.#scores.get(key);
  }

  view(open: (sheet: Sheet) => void, remove: (sheet: Sheet) => void): unknown {
    if (this.value.length === 0) return nothing;
    const { language, words } = this.host;
    const own = strings[language];
    const games: Record<string, string> = words.presets;
    const eveningView = ({ at, value: sheet }: Replaced<Sheet>): TemplateResult => {
      const scores = this.#scoresOf(sheet);
      return html`<li><p class="muted">${dateText(at, language)} · <bdi>${games[presetOf(sheet.rules)]}</bdi>
          · ${scores ? own.dealCount(scores.counted) : "…"}</p>
        <div class="result">${sheet.names.map(
          (name, seat) => html`<p class=${scores?.leaders.includes(seat + 1) ? "leads" : ""}>
            <bdi>${name.trim() || own.player(seat + 1)}</bdi>
            <b>${scores ? signed(scores.totals[seat]) : "…"}</b></p>`,
        )}</div>
        <div class="row">${buttonView(own.reopen, () => open(sheet), "quiet")}
          ${buttonView(own.remove, () => remove(sheet), "quiet push")}</div></li>`;
    };
    const toggle = ({ target }: Event): void => {
      this.isOpen = (target as HTMLDetailsElement).open;
    };
    return html`<details class="evenings" @toggle=${toggle}>
      <summary>${own.evenings} (${this.value.length})</summary>
      <ol>${this.isOpen ? this.value.map(eveningView) : nothing}</ol></details>`;
  }
}
