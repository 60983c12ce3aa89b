// <okey-meld>: build a meld, and learn what it is or why it is none.

import { css, html, nothing } from "lit";
import { state } from "lit/decorators/state.js";
import type { MeldReply } from "#ops";
import strings from "#strings/meld";
import { FIELDS } from "#widgets/meld";
import { buttonView, verdictView } from "../../base/views.ts";
import { bare, plainCodes } from "../../board/codes.ts";
import { codesOf, draw, type Held, hold } from "../../board/rack.ts";
import { Selection } from "../../board/selection.ts";
import { indicatorView, rackView, tileButton } from "../../board/tiles.ts";
import { OnDemand } from "../../element/on-demand.ts";
import { define } from "../../element/widget.ts";
import type { Reply } from "../../engine/protocol.ts";
import { pickerView } from "../../entering/picker.ts";
import type { TileInput } from "../../entering/tile-input.ts";
import { ComparingWidget } from "../../house/comparing.ts";
import type { Values } from "../../links/link.ts";

const STYLES = css`
  .okey-felt { min-height: 98px; }
  .okey-felt[data-over] { box-shadow: inset 0 0 0 3px var(--gold); }
  @container (width < 440px) { .okey-felt { min-height: 84px; } }
`;

export class OkeyMeld extends ComparingWidget {
  private readonly say = this.translated(strings);
  /** In the order put down, which decides what an okey stands for. */
  @state() private tiles: string[] = [];
  /** All that there is to build from, when there is a rack. */
  @state() private pool: Held[] = [];
  /** The rack's tiles that were last put down, which tells twins apart. */
  #laid: Held[] = [];
  @state() private verdict: Reply<MeldReply> | undefined;

  readonly #typing: OnDemand<TileInput> = new OnDemand(this, async () => {
    const { TileInput } = await import("../../entering/tile-input.ts");
    const input = new TileInput(this, {
      name: "tiles",
      label: () => this.say.yourMeld,
      change: (groups) => this.#typed(groups),
    });
    void input.fill([this.tiles]);
    return input;
  });

  readonly #selection = new Selection(this, {
    tap: (pick) => this.#move(pick),
    drop: (target, [pick]) => pick && !pick.startsWith(target) && this.#move(pick),
  });

  protected override async load(): Promise<void> {
    super.load();
    const tiles = this.field("tiles");
    const rack = this.field("rack");
    this.verdict = undefined;
    this.#start(plainCodes(tiles).flat(), plainCodes(rack).flat());
    const [verdict, position] = await Promise.all([
      tiles ? this.need({ op: "meld", tiles }, this.latest.renew()) : undefined,
      rack ? this.need({ op: "position", rack }) : undefined,
    ]);
    // The reader may have moved while the engine started: then these tiles are theirs.
    const unread = verdict && this.tiles.length === 0;
    this.#start(
      unread ? verdict.tiles.map(bare) : this.tiles,
      position?.rack ?? plainCodes(rack).flat(),
    );
    if (verdict) this.verdict = { ok: true, ...verdict };
  }

  #start(tiles: string[], rack: string[]): void {
    this.tiles = tiles;
    this.#laid = [];
    const extra = tiles.map(hold);
    draw(extra, rack);
    this.pool = rack.length > 0 ? [...rack.map(hold), ...extra] : [];
    void this.#typing.panel?.fill([tiles]);
  }

  protected async judge(): Promise<void> {
    const wanted = this.latest.renew();
    this.verdict = undefined;
    if (this.tiles.length === 0) return;
    const verdict = await this.ask({ op: "meld", tiles: this.tiles.join(" ") }, wanted);
    if (!verdict) return;
    this.verdict = verdict;
    this.announce(verdict.ok ? verdict.message : verdict.error.message);
  }

  protected override position(): Values {
    return { ...super.position(), tiles: this.tiles.join(" "), rules: this.rules };
  }

  #set(tiles: string[]): Promise<void> {
    this.tiles = tiles;
    this.emit("change", { tiles: tiles.join(" ") });
    return this.judge();
  }

  async #typed(groups: string[][]): Promise<string | undefined> {
    await this.#set(groups.flat());
    return this.verdict?.ok === false ? this.verdict.error.message : undefined;
  }

  /** A pick is `meld:<code>:<place>` or `rack:<code>`, by where the tile is. Its id may follow. */
  #move(pick: string): void {
    const [place, code, index] = pick.split(":");
    const shown = this.#shown.map(bare);
    const isPicked = ({ id }: Held): boolean => pick.endsWith(`:${id}`);
    const others = this.#laid.filter((tile) => !isPicked(tile));
    this.#laid = place === "meld" ? others : [...others, ...this.pool.filter(isPicked)];
    const at = index === "tile" ? shown.lastIndexOf(code) : Number(index);
    this.#put(place === "meld" ? shown.filter((_, other) => other !== at) : [...this.tiles, code]);
  }

  get #shown(): string[] {
    return this.verdict?.ok ? this.verdict.tiles : this.tiles;
  }

  #put(tiles: string[]): void {
    void this.#set(tiles);
    void this.#typing.panel?.fill([tiles]);
  }

  protected view(): unknown {
    const { say, language, words } = this;
    const shown = this.#shown;
    const heading = this.flag("compare") || this.indicator;
    return this.#selection.around(html`
      ${heading ? html`<div class="row">${this.compareView()}${indicatorView(this.indicator, language)}</div>` : nothing}
      <div class="okey-felt" role="group" aria-label=${say.yourMeld} data-drop="meld" data-roving>${
        shown.length === 0
          ? say.empty
          : html`<span class="okey-meld">${shown.map((code, index) =>
              tileButton(code, language, {
                pick: `meld:${code}:${index}`,
                note: words.remove,
                meld: shown,
              }),
            )}</span>`
      }</div>
      ${this.#verdictView()}
      <div data-drop="rack">${this.#sourceView()}</div>
      <div class="row">
        ${buttonView(words.clear, () => this.#put([]))}
        <span class="push">${this.#typing.button(say.type)}</span>
      </div>
      ${this.#typing.view((input) => input.textView())}`);
  }

  #verdictView(): unknown {
    const verdict = this.verdict;
    if (this.#typing.open && this.#typing.panel?.unread && this.#typing.panel.error)
      return verdictView(this.words.mendFirst);
    if (!verdict) return verdictView(this.tiles.length > 0 ? "…" : this.say.howTo);
    if (!verdict.ok) return verdictView(verdict.error.message, "bad");
    // A meld that is only unfinished is no mistake.
    if (verdict.reason === "too-short") return verdictView(verdict.message);
    return verdictView(verdict.message, verdict.legal ? "good" : "bad");
  }

  #sourceView(): unknown {
    const { language, words } = this;
    if (this.pool.length === 0) {
      return pickerView(words.allTiles, (code) =>
        tileButton(code, language, { pick: `rack:${code}` }),
      );
    }
    this.#laid = draw([...new Set([...this.#laid, ...this.pool])], this.#shown);
    return rackView(codesOf(this.pool), language, (code, index) => {
      const tile = this.pool[index];
      const back = { pick: `meld:${code}:${tile.id}`, note: words.remove, classes: "faded" };
      const look = this.#laid.includes(tile) ? back : { pick: `rack:${code}:${tile.id}` };
      return tileButton(code, language, look);
    });
  }
}

define(OkeyMeld, "meld", FIELDS, [STYLES]);
