import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { latinDigits } from "../../base/numbers.ts";
import { typed } from "../../base/views.ts";
import { tracked } from "../../element/part.ts";
import { AnswerForm, sentencesView } from "./answer-form.ts";

/** A whole number in Latin, Arabic or Persian digits, with any kind of minus sign. */
function readNumber(text: string): number | undefined {
  const plain = latinDigits(text.normalize("NFKC"))
    .replace(/\p{Cf}/gu, "")
    .replace(/[\u2212\p{Pd}]/gu, "-")
    .replace(/^\s*([-+])\s*/, "$1")
    .trim();
  return /^[-+]?\d{1,5}$/.test(plain) ? Number(plain) : undefined;
}

export class Count extends AnswerForm {
  @tracked private typed = "";
  @tracked private unreadable = false;

  override controls(): unknown {
    const { say, posed } = this.host;
    // A phone's number pad may have no minus sign.
    const sign = html`<button type="button" aria-label=${say.changeSign}
      @click=${() => this.#changeSign()}>±</button>`;
    return html`<input name="answer" inputmode="numeric" autocomplete="off" enterkeyhint="done"
        dir="ltr" placeholder="?" aria-labelledby="prompt" aria-invalid=${this.unreadable}
        .value=${live(this.typed)} @input=${typed((text) => (this.typed = text))}
        @keydown=${(event: KeyboardEvent) => this.#key(event)}>
      ${posed.topic === "scoring" && this.host.preset === "101" ? sign : nothing}
      <button type="button" class="primary check" @click=${() => this.#check()}>${say.check}</button>`;
  }

  override feedback(): unknown {
    return this.unreadable ? sentencesView([this.host.say.notANumber], "bad") : super.feedback();
  }

  #key(event: KeyboardEvent): void {
    if (event.key !== "Enter") return;
    // Or the same press would go on to the button that takes the focus.
    event.preventDefault();
    this.#check();
  }

  #changeSign(): void {
    const text = this.typed.trim();
    this.typed = /^[-−]/.test(text) ? text.slice(1) : `-${text}`;
    this.host.root.querySelector("input")?.focus();
  }

  #check(): void {
    const number = readNumber(this.typed);
    this.unreadable = number === undefined;
    if (number === undefined) this.host.announce(this.host.say.notANumber);
    else void this.submit(number);
  }
}
