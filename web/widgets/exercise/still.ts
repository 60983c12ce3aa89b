import { OneStep } from "./answering.ts";
import { sceneView } from "./scene.ts";

/** The position alone, while the code that answers it is on its way. */
export class Still extends OneStep {
  view(): unknown {
    return sceneView(this.host);
  }

  controls(): void {}
}
