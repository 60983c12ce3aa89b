// <okey-indicator>: turn up any tile, and see the okey and what false jokers then do.

import { css, html } from "lit";
import { state } from "lit/decorators/state.js";
import type { IndicatorReply } from "#ops";
import strings from "#strings/indicator";
import { DEFAULT_INDICATOR, FIELDS } from "#widgets/indicator";
import { verdictView } from "../../base/views.ts";
import { plainCodes } from "../../board/codes.ts";
import { tileButton, tileView } from "../../board/tiles.ts";
import { define } from "../../element/widget.ts";
import { pickerView } from "../../entering/picker.ts";
import { ComparingWidget } from "../../house/comparing.ts";
import type { Values } from "../../links/link.ts";

const STYLES = css`
  .okey-felt { gap: 12px 6%; padding-block: 12px; }
  figure { display: grid; justify-items: center; gap: 6px; }
  figure > div { display: flex; align-items: center; gap: 4px; }
  figcaption { font-size: 0.9em; font-weight: 600; }
  .verdict { min-height: calc(4.2em + 16px); }
  @container (width < 440px) { .verdict { min-height: calc(7em + 16px); } }
`;

export class OkeyIndicator extends ComparingWidget {
  @state() private turnedUp: string | undefined;
  @state() private outcome: IndicatorReply | undefined;

  override get indicator(): string {
    return this.turnedUp ?? super.indicator ?? DEFAULT_INDICATOR;
  }

  protected override load(): Promise<void> {
    super.load();
    this.turnedUp = undefined;
    this.outcome = undefined;
    return this.judge();
  }

  protected async judge(): Promise<void> {
    const outcome = await this.need({ op: "indicator" });
    if (!outcome) return;
    if (this.outcome) this.announce(`${outcome.message} ${outcome.false_joker_message}`);
    this.outcome = outcome;
  }

  protected override position(): Values {
    return { ...super.position(), indicator: this.indicator, rules: this.rules };
  }

  #turnUp(code: string): void {
    this.turnedUp = code;
    this.emit("change", { indicator: code });
    void this.judge();
  }

  protected view(): unknown {
    const { language, words } = this;
    const say = strings[language];
    const shown = this.turnedUp ?? this.outcome?.indicator ?? plainCodes(this.indicator).flat()[0];
    const outcome = this.outcome?.indicator === shown ? this.outcome : undefined;
    const tile = (code = "back"): unknown => tileView(code, language);
    const playsAs = html`<span aria-hidden="true">=</span><span class="unseen">${say.playsAs}</span>`;
    return html`${this.compareView()}
      <div class="okey-felt">
        <figure class="indicator"><figcaption>${words.indicator}</figcaption><div>${tile(shown)}</div></figure>
        <figure class="okey"><figcaption>${say.okey}</figcaption>
          <div>${tile(outcome?.okey)}${playsAs}${tile("J")}</div></figure>
        <figure class="false-joker"><figcaption>${say.falseJoker}</figcaption>
          <div>${tile("F")}${playsAs}${tile(outcome?.false_joker.replace("wild", "J"))}</div></figure>
      </div>
      ${verdictView(html`${outcome?.message ?? "…"} ${outcome?.false_joker_message}`)}
      <p class="muted">${say.choose}</p>
      ${pickerView(
        words.indicator,
        (code) =>
          tileButton(code, language, { pressed: code === shown, click: () => this.#turnUp(code) }),
        [],
      )}`;
  }
}

define(OkeyIndicator, "indicator", FIELDS, [STYLES]);
