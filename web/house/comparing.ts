import { nothing } from "lit";
import { state } from "lit/decorators/state.js";
import { OkeyWidget, type Rules } from "../element/widget.ts";
import { presetView } from "./choices.ts";

/** A widget whose `compare` attribute offers a switch: the presets listed, else both 14-tile games. */
export abstract class ComparingWidget extends OkeyWidget {
  #presets: string[] = [];
  @state() private comparedUnder: string | undefined;

  /** Asks about what is on screen, under the rules now chosen. */
  protected abstract judge(): Promise<void>;

  override get rules(): Rules {
    return (
      this.comparedUnder ?? this.field<Rules>("rules") ?? this.#presets[0] ?? this.defaultRules
    );
  }

  protected load(): void | Promise<void> {
    const listed = this.field<unknown>("compare");
    const both = this.flag("compare") ? ["classic", "traditional"] : [];
    this.#presets = Array.isArray(listed) ? listed.map(String) : both;
    this.comparedUnder = undefined;
  }

  protected override relabel(): Promise<void> {
    return this.judge();
  }

  protected compareView(): unknown {
    if (this.#presets.length === 0) return nothing;
    return presetView(this, this.#presets, this.preset, (preset) => {
      this.comparedUnder = preset;
      this.emit("change", { rules: preset });
      void this.judge();
    });
  }
}
