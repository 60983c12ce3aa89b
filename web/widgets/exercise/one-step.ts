import { type AnswerForm, type ExerciseHost, sentencesView } from "./answer-form.ts";
import type { Answer, Judgement } from "./protocol.ts";
import { drawsView, sceneView } from "./scene.ts";

/** An answer that is given all at once. By itself, only the position. */
export class OneStep implements AnswerForm {
  protected readonly host: ExerciseHost;
  protected judgement: Judgement | undefined;
  #lastTry = "";

  constructor(host: ExerciseHost) {
    this.host = host;
  }

  view(): unknown {
    return sceneView(this.host);
  }

  controls(): unknown {
    return undefined;
  }

  showSolution(): void {
    this.restart();
  }

  restart(): void {
    this.judgement = undefined;
    this.#lastTry = "";
  }

  relabel(): void {
    this.judgement = undefined;
  }

  feedback(): unknown {
    const { explanation, draws, status } = this.judgement ?? {};
    const tone = status === "wrong" ? "bad" : "plain";
    return explanation && [sentencesView(explanation, tone), drawsView(this.host, draws)];
  }

  /** With words on what is `lacking`, an answer that is right is not yet whole. */
  protected async submit(answer: Answer, lacking?: string): Promise<Judgement | undefined> {
    let judgement = await this.host.judge(answer);
    if (!judgement) return undefined;
    if (lacking && judgement.status === "right") {
      judgement = { ...judgement, status: "unfinished", explanation: [lacking] };
    }
    this.judgement = judgement;
    // A double tap is one mistake.
    if (JSON.stringify(answer) !== this.#lastTry) this.host.mark(judgement);
    else this.host.announce(judgement.explanation.join(" "));
    if (judgement.status === "wrong") this.#lastTry = JSON.stringify(answer);
    return judgement;
  }
}
