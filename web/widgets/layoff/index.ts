// <okey-layoff>: the lay-off and exchange tables, live, for every tile or for the reader's rack.

import { html, nothing } from "lit";
import { state } from "lit/decorators/state.js";
import { repeat } from "lit/directives/repeat.js";
import type { FitsReply, FitsRequest } from "#ops";
import strings from "#strings/layoff";
import { DEFAULT_TABLE, FIELDS } from "#widgets/layoff";
import { buttonView, choiceView, outdatedView, toggleView } from "../../base/views.ts";
import { plainCodes, tableText } from "../../board/codes.ts";
import { indicatorView, inlineView, rackView, tileButton } from "../../board/tiles.ts";
import { define, OkeyWidget, type Rules } from "../../element/widget.ts";
import { Latest } from "../../engine/latest.ts";
import type { Reply } from "../../engine/protocol.ts";
import { pickerView } from "../../entering/picker.ts";
import { TileInput } from "../../entering/tile-input.ts";
import { openedView } from "../../house/choices.ts";
import { TableRules } from "../../house/table-rules.ts";
import { asFields, type Fields, structured, type Values } from "../../links/link.ts";
import { firstFormat, isSame } from "../../storage/format.ts";
import * as is from "../../storage/shapes.ts";
import { Store } from "../../storage/store.ts";
import { replacedView, troubleView } from "../../storage/views.ts";
import layoffCss from "./layoff.css";
import { markOf, Row, reasonView, summaryView } from "./rows.ts";

/** The reader's rows and rack as attributes; null until they change the page's own. */
const layoffFormat = firstFormat("layoff", is.orNull(is.tableOf(is.text)), null);

export class OkeyLayoff extends OkeyWidget {
  private readonly say = this.translated(strings);
  #store!: Store<Fields | null>;
  /** What this tab last read from the store or wrote to it. */
  #kept: Fields | null = null;
  @state() private rows: Row[] = [];
  /** The rack as it plays under the indicator, and as it is printed. */
  @state() private rack: string[] = [];
  @state() private printed: string[] = [];
  @state() private opened: FitsRequest["opened"];
  @state() private onlyRack = false;
  @state() private open: Row | undefined;
  @state() private editing = false;
  @state() private asked: { code: string; at?: number } | undefined;
  @state() private turnedUp: string | undefined;
  readonly #turning = new Latest();

  readonly #form = { fields: (): TileInput[] => [this.#rackInput, this.#indicatorInput] };
  readonly #rackInput: TileInput = new TileInput(this, {
    name: "rack",
    label: () => this.words.rack,
    form: this.#form,
    change: (groups) => this.#setRack(groups.flat()),
  });
  readonly #meldInput: TileInput = new TileInput(this, {
    name: "meld",
    holds: "melds",
    label: () => this.say.thisMeld,
    form: { fields: () => (this.editing ? [this.#meldInput] : []) },
    change: (groups) => this.#setMeld(groups.flat()),
  });

  readonly #indicatorInput: TileInput = new TileInput(this, {
    name: "indicator",
    holds: "tile",
    label: () => this.words.indicator,
    form: this.#form,
    change: (groups) => this.#setIndicator(groups.flat()[0]),
  });

  readonly #table = new TableRules(this, () => this.hasUpdated && this.#judgeAll());

  override get rules(): Rules {
    return this.#table.table ? this.#table.rulesOf("101") : super.rules;
  }

  override get indicator(): string | undefined {
    return this.turnedUp;
  }

  protected load(): Promise<void> {
    this.#store = new Store(layoffFormat, this.field("save-as") ?? null);
    this.#store.subscribe(() => {
      if (!isSame(this.#store.value, this.#kept)) void this.#read();
    });
    return this.#read();
  }

  async #read(): Promise<void> {
    const kept = this.#store.value;
    const table = this.field("table") ?? DEFAULT_TABLE;
    const rack = kept ? kept.rack : this.field("rack");
    this.#kept = kept;
    this.opened = kept ? structured(kept.opened) : this.field("opened");
    this.turnedUp = kept ? kept.indicator : super.indicator;
    void this.#indicatorInput.fillFrom(this.indicator);
    // One by one, since the reader's rows may hold more tiles than a box.
    const melds = kept ? (kept.table ?? "").split("|").flatMap(plainCodes) : plainCodes(table);
    this.#show(melds, plainCodes(rack).flat());
    // A fault in the reader's own rows is shown at its row, where they can mend it.
    if (kept) return this.relabel();
    // The rows are separate examples, so they are not checked together as one position.
    const isDrawn = this.rows.length > 0 && (!rack || this.rack.length > 0);
    if (!isDrawn || rack) {
      const read = await this.need({
        op: "position",
        tiles: isDrawn ? undefined : table,
        rack,
      });
      if (!read) return;
      if (isDrawn) this.rack = read.rack;
      else this.#show(read.tiles, read.rack);
      this.printed = read.printed;
    }
    const rows = this.rows;
    const untouched = this.rack;
    void this.#rackInput.fill([this.printed]);
    await this.#judgeAll();
    const fault = rows.map((row) => row.fits).find((fits) => fits?.ok === false);
    if (fault?.ok === false && untouched === this.rack) this.problem = fault.error.message;
  }

  protected override relabel(): Promise<void> {
    void this.#rackInput.fill([this.printed]);
    void this.#indicatorInput.fillFrom(this.indicator);
    return this.#judgeAll();
  }

  protected override position(): Values {
    const rules = this.#table.table && { rules: this.rules };
    return { ...super.position(), indicator: undefined, ...rules, ...this.#fields };
  }

  get #fields(): Fields {
    const table = tableText(this.rows.map((row) => row.tiles).filter((tiles) => tiles.length > 0));
    return asFields({
      table,
      rack: this.printed.join(" "),
      opened: this.opened,
      indicator: this.indicator,
    });
  }

  #show(melds: string[][], rack: string[]): void {
    this.rows = melds.map((tiles) => new Row(tiles));
    this.rack = this.printed = rack;
    this.onlyRack = rack.length > 0;
    this.#choose(this.rows[0]);
  }

  async #fits(
    tiles: string[],
    wanted: AbortSignal,
    onlyRack = this.onlyRack,
  ): Promise<Reply<FitsReply> | undefined> {
    const request = { op: "fits", meld: tiles.join(" "), opened: this.opened } as const;
    const rack = onlyRack ? this.rack : undefined;
    const reply = await this.ask({ ...request, rack: rack?.join(" ") }, wanted);
    if (!rack || reply?.ok !== false || reply.error.code !== "too-many-copies") return reply;
    // A row is only an example, so it may use up tiles that the rack holds: judge each tile alone.
    const all = await this.ask(request, wanted);
    return all?.ok
      ? {
          ...all,
          verdicts: rack.flatMap((code) => all.verdicts.filter((fit) => fit.tile === code)),
        }
      : all;
  }

  async #judgeAll(): Promise<void> {
    await Promise.all(
      this.rows.map(async (row) => {
        if (row.tiles.length > 0)
          row.fits = (await this.#fits(row.tiles, row.latest.renew())) ?? row.fits;
      }),
    );
  }

  #changed(how: "update" | "replace" = "update"): Promise<void> {
    const fields = this.#fields;
    this.#kept = fields;
    this.#store[how](() => fields);
    this.emit("change", fields);
    return this.#judgeAll();
  }

  async #setRack(tiles: string[]): Promise<string | undefined> {
    const reply = await this.ask({ op: "position", rack: tiles });
    if (!reply?.ok) return reply?.error.message;
    this.rack = reply.rack;
    this.printed = reply.printed;
    this.onlyRack = tiles.length > 0;
    await this.#changed();
    return undefined;
  }

  async #setIndicator(indicator: string | undefined): Promise<string | undefined> {
    const reply = await this.ask({ op: "position", indicator }, this.#turning.renew());
    if (!reply?.ok) return reply?.error.message;
    this.turnedUp = indicator;
    if (this.editing) void this.#meldInput.read();
    await this.#rackInput.read();
    return undefined;
  }

  async #setMeld(tiles: string[]): Promise<string | undefined> {
    const row = this.open;
    if (!row || tiles.length === 0) return undefined;
    const reply = await this.#fits(tiles, this.latest.renew(), false);
    if (!reply?.ok) return reply?.error.message;
    row.tiles = tiles;
    await this.#changed();
    return undefined;
  }

  #choose(row: Row | undefined, editing = false): void {
    this.rows = this.rows.filter((other) => other === row || other.tiles.length > 0);
    this.open = row;
    this.editing = editing;
    if (editing) void this.#meldInput.fill([row?.tiles ?? []]);
    else this.asked = undefined;
  }

  #addRow(): void {
    const row = new Row([]);
    this.rows = [...this.rows, row];
    this.#choose(row, true);
    void this.#meldInput.pick();
  }

  #removeRow(row: Row): void {
    row.tiles = [];
    this.#choose(undefined);
    void this.#changed("replace");
  }

  protected view(): unknown {
    const { say, language, words } = this;
    const sources = [
      [false, words.allTiles],
      [true, words.rack],
    ] as const;
    const source = choiceView(say.tryWith, sources, this.onlyRack, (onlyRack) => {
      this.onlyRack = onlyRack;
      void this.#judgeAll();
    });
    const standing = openedView(this, this.opened ?? "melds", (opened) => {
      this.opened = opened as FitsRequest["opened"];
      void this.#changed();
    });
    const isOutdated = Boolean(this.#rackInput.error || this.#indicatorInput.error);
    const rows = html`<ul class="rows">${repeat(
      this.rows,
      (row) => row,
      (row) => this.#rowView(row),
    )}</ul>`;
    const store = this.#store;
    const describe = (old: Fields | null): unknown =>
      inlineView(
        plainCodes(old?.rack || old?.table)
          .flat()
          .slice(0, 8),
        language,
      );
    const reset = buttonView(say.reset, () => store.replace(() => null), "quiet");
    return html`${troubleView(store.trouble, language)} ${this.#table.view(this.rules)}
      ${this.#rackInput.view()} ${this.#indicatorInput.view()}
      ${this.rack.length > 0 ? source : nothing}
      <div class="row legend muted">
        <span><span class="tile good" aria-hidden="true"></span>${say.layOff}</span>
        <span><span class="tile swap" aria-hidden="true"></span>${say.exchange}</span>
        ${indicatorView(this.indicator, language)}
      </div>
      ${outdatedView(isOutdated, words.mendFirst, rows)}
      <div class="row">${standing}
        ${buttonView(say.addMeld, () => this.#addRow(), "quiet push add")}
        ${store.value ? reset : nothing}</div>
      ${replacedView(say.earlier, store.replaced, language, describe, (old) => store.restore(old))}`;
  }

  #rowView(row: Row): unknown {
    const open = row === this.open;
    return html`<li><button type="button" class="row summary" aria-expanded=${open}
      @click=${() => this.#choose(open ? undefined : row)}
      >${summaryView(row, this.language, this.onlyRack ? this.say.nothingOfYours : this.say.nothing)}</button>
      ${open ? this.#detailView(row) : nothing}</li>`;
  }

  #detailView(row: Row): unknown {
    const { say, language, words } = this;
    const fitOf = (code?: string) => row.verdicts.find((fit) => fit.tile === code);
    const explain = (code: string, at?: number): void => {
      this.asked = { code, at };
      this.announce(fitOf(code)?.message ?? "");
    };
    const draw = (code: string, at?: number): unknown =>
      tileButton(code, language, {
        ...markOf(fitOf(code), language),
        pressed: code === this.asked?.code && at === this.asked.at,
        click: () => explain(code, at),
      });
    const jokers = ["J", "F"].filter((code) => code === "J" || fitOf(code));
    const tiles = this.onlyRack
      ? rackView(this.rack, language, draw)
      : pickerView(words.allTiles, draw, jokers);
    const remove = buttonView(say.removeMeld, () => this.#removeRow(row), "quiet push");
    return html`<div class="stack detail">
      ${row.tiles.length > 0 ? html`${tiles}${reasonView(fitOf(this.asked?.code), language)}` : nothing}
      <div class="row">${toggleView(say.editMeld, this.editing, () => this.#choose(row, !this.editing), "quiet")}
        ${this.editing ? remove : nothing}</div>
      ${this.editing ? this.#meldInput.view() : nothing}
    </div>`;
  }
}

define(OkeyLayoff, "layoff", FIELDS, [layoffCss]);
