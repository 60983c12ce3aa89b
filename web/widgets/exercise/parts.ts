// The parts of an exercise that most embedded ones can be drawn without. `whole.ts` fills them in.
import type { Arrange } from "./arrange.ts";
import type { Play } from "./play.ts";
import type { Saving } from "./saving.ts";

export const parts: { arrange?: typeof Arrange; play?: typeof Play; saving?: typeof Saving } = {};
