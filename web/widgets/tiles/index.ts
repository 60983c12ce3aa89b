// <okey-tiles>: tiles to look at, loose, as a table and a rack, or the whole box.
import { css, html, nothing } from "lit";
import { state } from "lit/decorators/state.js";
import { FIELDS } from "#widgets/tiles";
import { plainCodes } from "../../board/codes.ts";
import { groupedRackView } from "../../board/grouped.ts";
import {
  indicatorView,
  inlineView,
  meldView,
  rackView,
  tableView,
  tileView,
} from "../../board/tiles.ts";
import { define, OkeyWidget } from "../../element/widget.ts";
import { pickerView } from "../../entering/picker.ts";
import compactCss from "./compact.css";

const STYLES = css`
  .twins { position: relative; display: flex; margin-top: 5px; }
  .twins > :first-child { position: absolute; top: -5px; filter: brightness(0.88); }
  .picker > .extras { justify-content: center; }
  :host([inline]:not([inline="false"])) { display: inline; margin: 0; }
`;

export class OkeyTiles extends OkeyWidget {
  protected override interactive = false;
  @state() private tiles: string[][] = [];
  @state() private table: string[][] = [];
  /** In groups, where `|` asks for gaps. */
  @state() private rack: string[][] = [];

  protected async load(): Promise<void> {
    const [tiles, table, rack] = ["tiles", "table", "rack"].map((name) => this.field(name));
    this.tiles = plainCodes(tiles);
    this.table = plainCodes(table);
    this.rack = plainCodes(rack);
    // Loose tiles in plain codes need no engine, so a picture costs no download.
    const plain = [tiles, this.indicator].every((value) => !value || plainCodes(value).length > 0);
    if (plain && !table && !rack) return;
    const read = await this.need({ op: "position", tiles, table, rack });
    if (!read) return;
    if (!plain) this.tiles = read.tiles;
    const played = [...read.rack];
    const groups = this.rack.map((group) => played.splice(0, group.length));
    this.rack = [...groups, played].filter((group) => group.length > 0);
    this.table = read.table;
  }

  protected override render(): unknown {
    if (!this.flag("inline")) return super.render();
    const groups = [...this.tiles, ...this.table, this.rack.flat()].filter(
      (group) => group.length > 0,
    );
    return (
      this.problem ?? groups.map((group, at) => [at ? " " : "", inlineView(group, this.language)])
    );
  }

  protected view(): unknown {
    const { language, indicator } = this;
    const twins = (code: string): unknown => html`<span class="twins"
      >${tileView(code, language)}${tileView(code, language)}</span>`;
    return html`
      ${indicator ? html`<div class="row">${indicatorView(indicator, language)}</div>` : nothing}
      ${this.flag("all") ? pickerView(this.words.allTiles, twins, ["F"]) : nothing}
      ${
        this.tiles.length > 0
          ? html`<div class="okey-felt">${this.tiles.map((group) => meldView(group, language))}</div>`
          : nothing
      }
      ${this.table.length > 0 ? tableView(this.table, language) : nothing}
      ${this.rack.length === 1 ? rackView(this.rack[0], language) : nothing}
      ${this.rack.length > 1 ? groupedRackView(this.rack, language) : nothing}`;
  }
}

define(OkeyTiles, "tiles", FIELDS, [compactCss, STYLES]);
