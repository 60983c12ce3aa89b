import { html, nothing } from "lit";
import { signed } from "../../base/language.ts";
import { type Tone, verdictView } from "../../base/views.ts";
import { Part, tracked } from "../../element/part.ts";
import { drawsView, positionView } from "./position-views.ts";
import type { Answer, ExerciseHost, Judgement } from "./protocol.ts";

export function sentencesView(
  sentences: readonly unknown[],
  tone: Tone,
  headline?: string,
): unknown {
  const label = headline ? html`<p class="label">${headline}</p>` : nothing;
  return verdictView([label, sentences.map((sentence) => html`<p>${sentence}</p>`)], tone);
}

/** What the five ways of answering share. By itself, it only shows the position. */
export class AnswerForm extends Part<ExerciseHost> {
  /** Whether moves are made on a board, whose verdict then keeps a place of its own. */
  readonly onBoard: boolean = false;
  /** The latest verdict. */
  @tracked judgement: Judgement | undefined;
  #lastTry = "";

  /** The moves or the melds made so far, for an answer that is given in steps. */
  soFar?(): Answer;
  controls?(): unknown;
  /** Drops whatever is under way. */
  restart?(): void;
  showSolution?(): void;
  /** For a solution that takes time: its own verdict and buttons. */
  playback?(): unknown;
  /** The engine has read the position, which until now was drawn from the attributes. */
  read?(): void;
  relabel?(): void;

  view(): unknown {
    return positionView(this.host);
  }

  /** What to say of the last try. */
  feedback(): unknown {
    const { explanation, draws, status } = this.judgement ?? {};
    const tone = status === "wrong" ? "bad" : "plain";
    return explanation && [sentencesView(explanation, tone), drawsView(this.host, draws)];
  }

  /** The answer in words, where no tiles show it. */
  get #stated(): string {
    const { say } = this.host;
    const { answer } = this.host.posed;
    if (typeof answer === "number") return say.answerIs(signed(answer));
    if (typeof answer === "boolean") return say.answerIs(answer ? say.yes : say.no);
    return String(answer) ? "" : say.answerIs(say.none);
  }

  get solutionWords(): string[] {
    return [this.#stated || this.host.say.solution, ...(this.host.posed.explanation ?? [])];
  }

  /** What to say once the exercise is solved, missed or shown. */
  outcomeView(praise: string): unknown {
    const { say, phase, posed } = this.host;
    const { explanation: why = [], draws } = this.judgement ?? {};
    const [headline, ...reasons] = this.solutionWords;
    const solution = sentencesView(reasons, "plain", headline);
    if (phase === "solved") return sentencesView(why, "win", `${praise} ${this.#stated}`);
    if (phase === "watching") return this.playback?.() ?? solution;
    if (posed.kind === "yes-no")
      return sentencesView(why, "bad", `${say.notQuite} ${this.#stated}`);
    const miss = sentencesView(why, "bad", say.notQuite);
    const namesAnswer = draws?.some(({ discard }) => [posed.answer].flat().includes(discard));
    // A miss on a board is only explained, since its solution takes time to play.
    return this.onBoard || namesAnswer ? miss : [miss, solution];
  }

  /** Gives an answer all at once. With words on what is `lacking`, a right one is not yet whole. */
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
