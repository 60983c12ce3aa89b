import { html } from "lit";
import { tracked } from "../../element/part.ts";
import { AnswerForm } from "./answer-form.ts";

export class YesNo extends AnswerForm {
  @tracked private chosen: boolean | undefined;

  override controls(): unknown {
    const { say, guiding, posed } = this.host;
    const button = (answer: boolean): unknown => {
      const refused = this.chosen === answer && this.judgement?.status === "wrong";
      const look = refused ? "refused" : guiding && posed.answer === answer ? "hinted" : "";
      return html`<button type="button" class="reply ${look}" data-answer=${answer}
        aria-pressed=${this.chosen === answer} @click=${() => this.#choose(answer)}
        >${answer ? say.yes : say.no}</button>`;
    };
    return html`${button(true)}${button(false)}`;
  }

  #choose(answer: boolean): void {
    this.chosen = answer;
    this.judgement = undefined;
    void this.submit(answer);
  }
}
