// The numbers of a deal that the lab asks for: the tiles left in the stock, and the opening to beat.
import { html, nothing } from "lit";
import strings from "#strings/input";
import { latinDigits } from "../../base/digits.ts";
import type { OkeyWidget } from "../../element/widget.ts";
import { numeric, structured } from "../../links/link.ts";

type Name = "stock" | "points" | "pairs";

export class Figures {
  readonly #host: OkeyWidget;
  /** What the engine has refused, as it was typed, and why. */
  readonly #refused = new Map<Name, { text: string; why: string }>();

  constructor(host: OkeyWidget) {
    this.#host = host;
  }

  get hasError(): boolean {
    return this.#names.some((name) => this.#refused.has(name));
  }

  get #names(): Name[] {
    const { rules } = this.#host;
    return typeof rules === "object" && rules.escalating ? ["stock", "points", "pairs"] : ["stock"];
  }

  get #values(): Partial<Record<Name, number>> {
    const host = this.#host;
    const opening = structured<object>(host.getAttribute("last-opening"));
    return { ...opening, stock: numeric(host.getAttribute("stock") ?? undefined) };
  }

  clear(): void {
    this.#refused.clear();
    this.#host.change({ stock: undefined, "last-opening": undefined });
  }

  async #set(name: Name, text: string): Promise<void> {
    const figure = numeric(latinDigits(text.trim()) || undefined);
    const asked = name === "stock" ? { stock: figure } : { last_opening: { [name]: figure } };
    const reply = await this.#host.askUntilAnswered({ op: "position", ...asked });
    this.#refused.delete(name);
    if (!reply.ok) {
      this.#refused.set(name, { text, why: reply.error.message });
      return this.#host.announce(reply.error.message);
    }
    const values = this.#values;
    values[name] = figure;
    const { stock, points, pairs } = values;
    const opening = points || pairs ? { points, pairs } : undefined;
    this.#host.change({ stock, "last-opening": opening, played: undefined });
  }

  view(): unknown {
    const labels = strings[this.#host.language].figures;
    return this.#names.map((name) => {
      const refused = this.#refused.get(name);
      return html`<label class="row figure-box"><span class="label">${labels[name]}</span>
        <input name=${name} inputmode="numeric" autocomplete="off" aria-invalid=${refused !== undefined}
          .value=${refused?.text ?? String(this.#values[name] ?? "")}
          @change=${({ target }: Event) => this.#set(name, (target as HTMLInputElement).value)}></label>
        ${refused ? html`<p class="error">${refused.why}</p>` : nothing}`;
    });
  }
}
