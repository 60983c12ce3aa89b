// The parts of an exercise that most embedded ones can be drawn without. `all-parts.ts` fills them in.
import type { AnswerForm } from "./answer-form.ts";
import type { HeldRack } from "./held-rack.ts";
import type { ProgressSaver } from "./progress-saver.ts";

export const parts: {
  arrange?: typeof AnswerForm;
  play?: typeof AnswerForm;
  held?: typeof HeldRack;
  saver?: typeof ProgressSaver;
} = {};
