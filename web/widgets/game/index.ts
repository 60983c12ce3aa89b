// <okey-game>: a whole game against three bots. It shows the lobby or the table.

import { state } from "lit/decorators/state.js";
import { DEFAULT_RULES, FIELDS } from "#widgets/game";
import { OnDemand } from "../../element/on-demand.ts";
import { define, Problem, type Rules } from "../../element/widget.ts";
import { Address } from "../../links/address.ts";
import type { Values } from "../../links/link.ts";
import { GameHost } from "./host.ts";
import lobbyCss from "./lobby.css";
import { GAMES, lobbyView } from "./lobby.ts";
import { LEVELS, type Opening, readLineup } from "./protocol.ts";
import type { TableView } from "./table/view.ts";

function wasReloaded(): boolean {
  const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return visit?.type === "reload" || visit?.type === "back_forward";
}

const FRONT_FIRST = ".sheet h2, .card .primary, .rack .arrived, .rack [data-pick], .bar button";

export class OkeyGame extends GameHost {
  protected override defaultRules = DEFAULT_RULES;
  protected override refuges = FRONT_FIRST.split(", ");

  readonly historyPanel: GameHost["historyPanel"] = new OnDemand(this, async () => {
    const { HistoryPanel } = await this.#fetchTable();
    return new HistoryPanel(this);
  });
  /** Absent in the lobby. */
  @state() private table: TableView | undefined;
  #madeTable: TableView | undefined;
  readonly #address = new Address(this, () => this.#followLink());

  override connectedCallback(): void {
    super.connectedCallback();
    void this.table?.refresh();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.table?.halt();
  }

  protected async load(): Promise<void> {
    const [given, record] = [this.field("level"), this.field("record")];
    const level = readLineup(given);
    if (given !== undefined && !level)
      throw new Problem(this.say.badLevel(LEVELS.join(this.words.comma)));
    const asked = {
      rules: this.field<Rules>("rules"),
      deals: this.field("deals"),
      seed: this.field("seed"),
      level,
    };
    this.asked = Object.fromEntries(Object.entries(asked).filter(([, value]) => value));
    this.#leave();
    if (this.#followLink()) return;
    if (record) await this.watch(record, level, false);
    else if (!this.hasUpdated && wasReloaded()) await this.resume(this.flag("sync-url"));
  }

  protected override async relabel(): Promise<void> {
    this.notice = undefined;
    await this.table?.refresh();
  }

  protected override position(): Values {
    const { table } = this;
    const fields = table ? { record: table.record, level: table.match.level } : this.setup;
    return { ...fields, title: this.getAttribute("title") };
  }

  /** Gives whether the page's address holds a link. */
  #followLink(): boolean {
    const { link } = this.#address;
    if (!link) return false;
    const { record, level, rules, racks } = link.fields ?? {};
    if (record) void this.watch(record, level, true, racks === "open");
    else if (GAMES.some(([preset]) => preset === rules)) {
      // Such a link names a game to begin, and no position.
      this.asked = { ...this.asked, rules: this.house.rulesOf(rules) };
      this.#leave();
    } else this.#refuse(this.words[link.fault ?? "damagedLink"]);
    return true;
  }

  /** Once the reader has moved on from a link, a reload must not bring it back. */
  #dropLink(): void {
    if (this.#address.link) this.#address.show(undefined);
  }

  async #fetchTable(): Promise<typeof import("./table/view.ts")> {
    const module = await import("./table/view.ts");
    this.addStyles(module.tableStyles);
    return module;
  }

  async open(opening: Opening, byReader = false): Promise<boolean> {
    const { request, claim } = opening;
    const signal = this.latest.renew();
    this.table?.halt();
    this.opening = opening;
    this.notice = undefined;
    const [module, reply] = await Promise.all([
      this.#fetchTable().catch(() => undefined),
      this.ask({ op: "game", guide: true, ...request }, signal),
    ]);
    if (!reply || signal.aborted) return false;
    this.opening = undefined;
    if (!module) return this.#refuse(this.words.notLoaded);
    if (!reply.ok) return this.#refuse(reply.error.message, claim !== "saved");
    if (claim) {
      this.saves.claim(claim === "new");
      this.#dropLink();
    }
    this.#madeTable ??= new module.TableView(this);
    this.table = this.#madeTable;
    this.table.start(reply, opening);
    if (byReader) void this.screen.present();
    return true;
  }

  #refuse(cause: string, savedIsSound = true): false {
    this.#leave();
    this.notice = savedIsSound && this.saves.value ? `${cause} ${this.say.savedIsSafe}` : cause;
    return false;
  }

  #leave(): void {
    this.table?.halt();
    this.table = this.opening = undefined;
    this.latest.renew();
    this.screen.isFull = false;
  }

  async toLobby(): Promise<void> {
    this.#leave();
    this.#dropLink();
    await this.focusOn(".games [aria-pressed=true]");
  }

  protected view(): unknown {
    return this.table?.view() ?? lobbyView(this);
  }

  protected override render(): unknown {
    return this.screen.around(super.render(), this.say.game);
  }
}

define(OkeyGame, "game", FIELDS, [lobbyCss]);
