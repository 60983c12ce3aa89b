import { firstFormat } from "../../storage/format.ts";
import * as is from "../../storage/shapes.ts";

const isAnswered = is.shape({ right: is.flag, lesson: is.text });
export type Answered = is.Checked<typeof isAnswered>;

/** A test that is under way, or the last one taken. */
const isSavedTest = is.shape({ seed: is.whole, answers: is.listOf(isAnswered) });
export const savedTestFormat = firstFormat("test", is.orNull(isSavedTest), null);
