// The numbers of a deal that the lab asks for: the tiles left in the stock, and the opening to beat.

import { html, nothing } from "lit";
import strings from "#strings/input";
import { latinDigits } from "../../base/numbers.ts";
import { typed } from "../../base/views.ts";
import { Part, tracked } from "../../element/part.ts";
import { numeric, structured } from "../../links/link.ts";

type Name = "stock" | "points" | "pairs";

export class Figures extends Part {
  /** What the engine has refused, as it was typed, and why. */
  @tracked private refused: Partial<Record<Name, { text: string; why: string }>> = {};

  get hasError(): boolean {
    return this.#names.some((name) => this.refused[name]);
  }

  get #names(): Name[] {
    const { rules } = this.host;
    return typeof rules === "object" && rules.escalating ? ["stock", "points", "pairs"] : ["stock"];
  }

  get #values(): Partial<Record<Name, number>> {
    const { host } = this;
    const opening = structured<object>(host.getAttribute("last-opening"));
    return { ...opening, stock: numeric(host.getAttribute("stock") ?? undefined) };
  }

  clear(): void {
    this.refused = {};
    this.host.change({ stock: undefined, "last-opening": undefined });
  }

  async #set(name: Name, text: string): Promise<void> {
    const figure = numeric(latinDigits(text.trim()) || undefined);
    const asked = name === "stock" ? { stock: figure } : { last_opening: { [name]: figure } };
    const reply = await this.host.askUntilAnswered({ op: "position", ...asked });
    const refusal = reply.ok ? undefined : { text, why: reply.error.message };
    this.refused = { ...this.refused, [name]: refusal };
    if (refusal) return this.host.announce(refusal.why);
    const values = this.#values;
    values[name] = figure;
    const { stock, points, pairs } = values;
    const opening = points || pairs ? { points, pairs } : undefined;
    this.host.change({ stock, "last-opening": opening, played: undefined });
  }

  view(): unknown {
    const labels = strings[this.language].figures;
    return this.#names.map((name) => {
      const refused = this.refused[name];
      return html`<label class="row figure-box"><span class="label">${labels[name]}</span>
        <input name=${name} inputmode="numeric" autocomplete="off" aria-invalid=${refused !== undefined}
          .value=${refused?.text ?? String(this.#values[name] ?? "")}
          @change=${typed((text) => this.#set(name, text))}></label>
        ${refused ? html`<p class="error">${refused.why}</p>` : nothing}`;
    });
  }
}
