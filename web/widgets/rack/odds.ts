// The odds of the lab's position, under the exact answer.
import { html, nothing } from "lit";
import type { OddsReply, OddsRequest, WeighedChoice } from "#ops";
import helpStrings from "#strings/help";
import type { OkeyWidget } from "../../element/widget.ts";
import { choicesView, describedBy, reasonView } from "../../odds/odds.ts";

const SHOWN = 3;

export class LabOdds {
  readonly #host: OkeyWidget;
  #reply: OddsReply | undefined;
  #chosen: WeighedChoice | undefined;

  constructor(host: OkeyWidget) {
    this.#host = host;
  }

  /** Best first. */
  get choices(): WeighedChoice[] {
    return this.#reply?.choices ?? [];
  }

  reset(): void {
    this.#reply = this.#chosen = undefined;
    this.#host.forget("odds");
  }

  async find(fields: Partial<OddsRequest>): Promise<void> {
    if (this.#reply) return;
    const reply = await this.#host.ask({
      ...describedBy(this.#host),
      top: SHOWN,
      ...fields,
      op: "odds",
    });
    if (reply?.ok) this.#reply = reply;
  }

  /** `chosen` and `choose` are for a bench on which a choice can be tried. */
  view(chosen = this.#chosen, choose?: (choice: WeighedChoice) => void): unknown {
    const { language } = this.#host;
    const { choices } = this;
    if (!this.#reply || choices.length === 0) return nothing;
    const comparison = {
      choices: choices.slice(0, SHOWN),
      unit: this.#reply.unit,
      chosen: chosen ?? choices[0],
      choose: (choice: WeighedChoice): void => {
        this.#chosen = choice;
        choose?.(choice);
        this.#host.announce(choice.message);
      },
    };
    return html`<div class="stack panel answer"><p class="label">${helpStrings[language].odds}</p>
      ${choicesView(comparison, language)} ${reasonView(comparison, language)}
      <p class="muted">${this.#reply.caveats.join(" ")}</p></div>`;
  }
}
