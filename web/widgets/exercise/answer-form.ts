// What the five ways of answering share with the exercise that holds them.

import { html, type TemplateResult } from "lit";
import type { ExerciseStrings } from "#strings/exercise";
import { type Tone, verdictView } from "../../base/views.ts";
import type { Faces } from "../../board/codes.ts";
import type { OkeyWidget } from "../../element/widget.ts";
import type { Attempt } from "./attempt.ts";
import type { Answer, Hint, Judgement, Posed } from "./protocol.ts";

export interface ExerciseHost extends OkeyWidget {
  readonly posed: Posed;
  readonly attempt: Attempt;
  readonly say: ExerciseStrings;
  /** What the latest hint points at. */
  readonly pointed: Omit<Hint, "message">;
  /** Whether the answer is to be lit up for the learner to copy. */
  readonly guiding: boolean;
  readonly isReal: boolean;
  /** With real tiles, a rack to sort by hand. */
  readonly held: { view(onDiscard?: (code: string) => void): unknown } | undefined;
  /** The code to draw a tile by. */
  readonly faces: Faces;
  /** The engine's verdict, which is not yet held for or against the learner. */
  judge(answer: Answer): Promise<Judgement | undefined>;
  /** Counts a verdict: a mistake, or the end of the exercise. */
  mark(judgement: Judgement): void;
}

export interface AnswerForm {
  /** Whether moves are made on a board, whose verdict then keeps a place of its own. */
  readonly onBoard?: boolean;
  /** The moves or the melds made so far, for an answer that is given in steps. */
  readonly soFar?: Answer;
  view(): unknown;
  controls(): unknown;
  /** What to say of the last try. */
  feedback(): unknown;
  /** Back to the position with nothing answered. */
  restart(): void;
  showSolution(): void;
  /** For a solution that takes time: its own verdict and buttons. */
  playback?(): unknown;
  /** The engine has read the position, which until now was drawn from the attributes. */
  read?(): void;
  relabel?(): void;
}

export function sentencesView(sentences: readonly string[], tone: Tone): TemplateResult {
  return verdictView(
    sentences.map((sentence) => html`<p>${sentence}</p>`),
    tone,
  );
}
