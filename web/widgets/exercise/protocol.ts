// An exercise shows less than the engine's replies while it waits, and more than they hold.
import type { ExerciseHint, ExerciseReply, JudgeReply, JudgeRequest } from "#ops";
import type { ExerciseStrings } from "#strings/exercise";
import type { Faces } from "../../board/codes.ts";
import type { OkeyWidget } from "../../element/widget.ts";

type AtLeast<T, Known extends keyof T> = Pick<T, Known> & Partial<T>;

export type Task = Omit<JudgeRequest, "op" | "answer">;
export type Answer = JudgeRequest["answer"];

/** An author's own hint points at nothing. */
export type Hint = AtLeast<ExerciseHint, "message">;

/** Until the engine has answered, only what can be drawn from the attributes is known. */
export type Posed = AtLeast<ExerciseReply, "kind" | "position">;

/** An answer that could not be read has no `topic`, being no mistake about a rule. */
export type Judgement = AtLeast<JudgeReply, "status" | "reason" | "explanation" | "at_fault">;

/** After `missed`, the answer is on show and the same position is not asked again. */
export type Phase = "trying" | "missed" | "watching" | "solved";

/** The exercise, as its parts see it. */
export interface ExerciseHost extends OkeyWidget {
  readonly posed: Posed;
  readonly phase: Phase;
  readonly say: ExerciseStrings;
  readonly form: { soFar?(): Answer };
  /** What the latest hint points at. */
  readonly pointed: Omit<Hint, "message">;
  /** Whether the answer is to be lit up for the learner to copy. */
  readonly guiding: boolean;
  readonly isReal: boolean;
  /** With real tiles, a rack to sort by hand. */
  readonly held: { view(onDiscard?: (code: string) => void): unknown } | undefined;
  readonly faces: Faces;
  /** The engine's verdict, which is not yet held for or against the learner. */
  judge(answer: Answer): Promise<Judgement | undefined>;
  /** Counts a verdict: a mistake, or the end of the exercise. */
  mark(judgement: Judgement): void;
}
